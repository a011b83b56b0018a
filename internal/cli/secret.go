package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

const (
	minSecretLength = 32
	secretFile      = "secret"
	// secretPrefix versions the file. It is part of the secret, so that the
	// file's whole line can be passed to --secret when moving to PostgreSQL.
	secretPrefix = "hex1-"
)

// loadSecret returns the secret kept in dataDir, making it on first use.
func loadSecret(dataDir string) (string, error) {
	path := filepath.Join(dataDir, secretFile)
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createSecret(path); err != nil {
			return "", fmt.Errorf("cannot write the cookie key: %w", err)
		}
		content, err = os.ReadFile(path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the cookie key: %w", err)
	}
	secret := strings.TrimSpace(string(content))
	if utf8.RuneCountInString(secret) < minSecretLength {
		return "", fmt.Errorf("the cookie key in %s is damaged; "+
			"restore it, or delete it and players lose their saved games", path)
	}
	return secret, nil
}

// createSecret links a finished file into place, so that a crash leaves no
// half key, and two servers that start together agree on one.
func createSecret(path string) error {
	draft, err := os.CreateTemp(filepath.Dir(path), secretFile+"-*") // for its owner only
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = fmt.Fprintln(draft, secretPrefix+rand.Text()+rand.Text())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft.Name(), path) // some file systems have no links
	}
	return nil
}
