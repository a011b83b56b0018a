package web

import "hex/internal/player"

const playerCookie = "hex_player"

// A Player is who a browser is online.
type Player struct {
	ID player.ID
	// Name is the one last given, to offer again.
	Name string
}

// Player returns the zero Player for a browser that has none.
func (r *Request) Player() Player {
	stored := r.loadFields(playerCookie)
	return Player{ID: player.ID(stored.get("id")), Name: stored.get("name")}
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
	return r.SaveCookie(playerCookie, fields{"id": {string(p.ID)}, "name": {p.Name}})
}
