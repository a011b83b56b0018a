package store

import (
	"context"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"hex/internal/room"
)

// ErrOtherSecret means that the database was used with another cookie key.
var ErrOtherSecret = errors.New("the cookie key is not the one that this database was used with")

const (
	selectFingerprint = `SELECT value FROM settings WHERE name = 'cookie_key'`
	insertFingerprint = `INSERT INTO settings (name, value) VALUES ('cookie_key', $1) ON CONFLICT DO NOTHING`
	updateFingerprint = `UPDATE settings SET value = $1 WHERE name = 'cookie_key'`

	fingerprintVersion = "1" // the first byte; a salt, a colon and the hash follow
	// Any visitor can test a guess at the secret against their own cookie. A test against
	// the fingerprint costs thousands of times as much, and is too short to be certain.
	fingerprintRounds = 10_000
	fingerprintBytes  = 3
)

// CheckSecret returns [ErrOtherSecret], and changes nothing, unless the database
// was last used with secret or one of the old ones, or with none yet.
// Otherwise secret becomes the one that it expects.
func (s *Store) CheckSecret(ctx context.Context, secret string, old []string) error {
	stored, err := read(ctx, s, oneColumn[string], selectFingerprint)
	if err != nil {
		return err
	}
	if len(stored) == 0 {
		if err := s.saveFingerprint(ctx, insertFingerprint, secret); err != nil {
			return err
		}
		return s.CheckSecret(ctx, secret, old) // another server may have saved its own first
	}
	salt, _, _ := strings.Cut(strings.TrimPrefix(stored[0], fingerprintVersion), ":")
	matches := func(secret string) bool { return fingerprint(secret, salt) == stored[0] }
	switch {
	case matches(secret):
		return nil
	case slices.ContainsFunc(old, matches):
		return s.saveFingerprint(ctx, updateFingerprint, secret)
	}
	return ErrOtherSecret
}

func (s *Store) saveFingerprint(ctx context.Context, statement, secret string) error {
	value := fingerprint(secret, rand.Text())
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		_, err := tx.ExecContext(ctx, statement, value)
		return nil, err
	})
}

func fingerprint(secret, salt string) string {
	// It fails only on a length that is out of range, and these are fixed.
	hash, _ := pbkdf2.Key(sha256.New, secret, []byte(salt), fingerprintRounds, sha256.Size)
	return fingerprintVersion + salt + ":" + hex.EncodeToString(hash[:fingerprintBytes])
}
