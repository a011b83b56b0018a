// Package player says who a browser is: a secret id, the hash of it that is stored, and a name.
package player

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
)

// An ID is the secret that a browser keeps. The empty ID is a visitor who can only watch.
type ID string

// NewID returns an ID that nobody can guess.
func NewID() ID { return ID(rand.Text()) }

// A Key is the hash of an ID. It is all that a database holds of one, so a copy
// of the database lets nobody act as a player.
type Key string

const keyBytes = 16

// Key returns the hash of id, which is empty if id is.
func (id ID) Key() Key {
	if id == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(id))
	return Key(base64.RawURLEncoding.EncodeToString(sum[:keyBytes]))
}
