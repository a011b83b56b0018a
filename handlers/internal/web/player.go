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

// OtherPlayers returns the browser's further ids. It has one if it was used under a
// secret that could not read its own, and both secrets are now known.
func (r *Request) OtherPlayers(own player.ID) []player.ID {
	var others []player.ID
	if names := r.storedAs(playerCookie); len(names) > 1 {
		for _, name := range names {
			var stored fields
			if r.readCookie(name, &stored) == nil && player.ID(stored.get("id")) != own {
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
	return r.SaveCookie(playerCookie, fields{"id": {string(p.ID)}, "name": {p.Name}})
}
