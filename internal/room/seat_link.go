package room

import (
	"crypto/hkdf"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

const (
	secretVersion = "2" // the first byte of a link's secret; those of version 1 were 22 random characters
	maxSecret     = 256 // far above a real one, and within what HKDF can produce
)

// A SeatLink is what is stored of a seat's private link.
//
// The link's secret is the player's id, encrypted under Mask. The server checks
// one by decrypting it and comparing the result with the seat's player.Key. So
// the database alone cannot make a link, and a link alone does not reveal the id.
// A stored hash of the secret would not do: the link must be shown again, also
// for seats whose player's id the server has not seen, such as in a rematch.
type SeatLink struct {
	Mask    string // random, and replaced when the seat moves
	OldHash string // of the secret of version 1, if the seat had one
}

func newSeatLink(random rand.Source) SeatLink { return SeatLink{Mask: newToken(random)} }

// UpgradeSeatLink returns a new link that also accepts a secret of version 1, without holding it.
func UpgradeSeatLink(secret string) SeatLink {
	if secret == "" {
		return SeatLink{}
	}
	return SeatLink{Mask: newToken(secureSource{}), OldHash: digest(secret)}
}

// crypt both encrypts and decrypts. A mask is used with one id only.
func (l SeatLink) crypt(text []byte) []byte {
	stream, _ := hkdf.Key(sha256.New, []byte(l.Mask), nil, "hex seat link 2", len(text)) // see maxSecret
	subtle.XORBytes(stream, stream, text)
	return stream
}

// SeatSecret returns the URL-safe secret of the private link to p's seat, or "" if p has none.
// A tournament's seats have no link, since its organiser moves them. Show it to nobody but p.
func (r Room) SeatSecret(p player.ID) string {
	side := r.SideOf(p)
	if side == hexgame.Nobody || r.Tournament != "" {
		return ""
	}
	return secretVersion + base64.RawURLEncoding.EncodeToString(r.Seats.Of(side).Link.crypt([]byte(p)))
}

// SideWithSecret returns the side whose seat a private link would move, or Nobody.
func (r Room) SideWithSecret(secret string) hexgame.Side {
	for _, side := range sides {
		if r.Seats.Of(side).accepts(secret) {
			return side
		}
	}
	return hexgame.Nobody
}

// accepts compares only hashes, so its timing says nothing about a secret.
func (s Seat) accepts(secret string) bool {
	if secret == "" || len(secret) > maxSecret || s.Player == "" {
		return false
	}
	if digest(secret) == s.Link.OldHash {
		return true
	}
	encoded, known := strings.CutPrefix(secret, secretVersion)
	encrypted, err := base64.RawURLEncoding.Strict().DecodeString(encoded)
	return known && err == nil && player.ID(s.Link.crypt(encrypted)).Key() == s.Player
}

// Transfer returns the room after the seat with the given secret passes to p.
// The seat gets a new link, so each link works once.
func (r Room) Transfer(secret string, p player.ID, now time.Time, random rand.Source) (Room, error) {
	side := r.SideWithSecret(secret)
	switch {
	case p == "":
		return r, ErrNoPlayer
	case r.SideOf(p) != hexgame.Nobody:
		return r, ErrSeated
	case side == hexgame.Nobody:
		return r, ErrSecret
	}
	return r.reseated(side, p, newSeatLink(random), now), nil
}

func (r Room) reseated(side hexgame.Side, p player.ID, link SeatLink, now time.Time) Room {
	seat := r.Seats.at(side)
	seat.Player, seat.Link = p.Key(), link
	return r.changed(now, Event{Kind: Transferred, Side: side})
}
