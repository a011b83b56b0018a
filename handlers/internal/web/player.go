package web

import (
	"strings"

	"hex/internal/player"
)

const playerCookie = "hex_player"

// A Player is whose seats, games and studies a browser has.
type Player struct {
	ID player.ID
	// Name is the one last given, to offer again.
	Name string
	// Linked says that other devices may have the same ID.
	Linked bool
	// Shared is a digest of the progress as it was when last exchanged with those devices.
	Shared string
	// Former are earlier ids that still have a seat, opposite one of ID's, with spaces between them.
	Former string
}

// Player returns the zero Player for a browser that has none.
func (r *Request) Player() Player {
	stored := r.loadFields(playerCookie)
	return Player{
		ID: player.ID(stored.get("id")), Name: stored.get("name"),
		Linked: stored.get("linked") != "", Shared: stored.get("shared"), Former: stored.get("former"),
	}
}

// OtherPlayers returns the browser's further ids. Besides the Former ones, it has one if
// it was used under a secret that could not read its own, and both secrets are now known.
func (r *Request) OtherPlayers(own Player) []player.ID {
	var others []player.ID
	for former := range strings.FieldsSeq(own.Former) {
		others = append(others, player.ID(former))
	}
	if names := r.storedAs(playerCookie); len(names) > 1 {
		for _, name := range names {
			var stored fields
			if r.readCookie(name, &stored) == nil && player.ID(stored.get("id")) != own.ID {
				others = append(others, player.ID(stored.get("id")))
			}
		}
	}
	return others
}

// EnsurePlayer gives a new browser an id. Pages do it before any form is sent,
// so that both halves of a double click come from the same player.
func (r *Request) EnsurePlayer() (Player, error) {
	p := r.Player()
	if p.ID != "" {
		return p, nil
	}
	p.ID = player.NewID()
	return p, r.SavePlayer(p)
}

// SavePlayer writes the player's cookie.
func (r *Request) SavePlayer(p Player) error {
	stored := fields{"id": {string(p.ID)}, "name": {p.Name}}
	if p.Linked {
		stored["linked"], stored["shared"], stored["former"] = []string{"1"}, []string{p.Shared}, []string{p.Former}
	}
	return r.SaveCookie(playerCookie, stored)
}
