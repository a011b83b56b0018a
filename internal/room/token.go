package room

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
	"sync"
)

// An ID names a room: 128 random bits as 22 URL-safe characters.
type ID string

const tokenBytes = 16

func (id ID) wellFormed() bool {
	if len(id) != base64.RawURLEncoding.EncodedLen(tokenBytes) {
		return false
	}
	raw, err := base64.RawURLEncoding.DecodeString(string(id))
	return err == nil && len(raw) == tokenBytes
}

func digest(text string) string {
	if text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:tokenBytes])
}

func newToken(random rand.Source) string {
	raw := make([]byte, 0, tokenBytes)
	for len(raw) < tokenBytes {
		raw = binary.LittleEndian.AppendUint64(raw, random.Uint64())
	}
	return base64.RawURLEncoding.EncodeToString(raw)
}

// secureSource draws from the operating system.
type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var raw [8]byte
	cryptorand.Read(raw[:]) // documented never to fail
	return binary.LittleEndian.Uint64(raw[:])
}

// lockedSource lets concurrent requests share a seeded source.
type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (l *lockedSource) Uint64() uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.source.Uint64()
}
