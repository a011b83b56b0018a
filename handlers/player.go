package handlers

import (
	"github.com/labstack/echo/v4"

	players "hex/internal/player"
)

const playerCookie = "hex_player"

// A player is who a browser is online.
type player struct {
	id players.ID
	// name is the one last given, to offer again.
	name string
}

// player returns the zero player for a browser that has none.
func (s *server) player(c echo.Context) player {
	var stored fields
	_ = s.cookies.load(c, playerCookie, &stored) // absent or unreadable, the visitor is a stranger
	return player{id: players.ID(stored.get("id")), name: stored.get("name")}
}

// ensurePlayer gives a stranger an id. Pages do it before any form is sent, so
// that both halves of a double click come from the same player.
func (s *server) ensurePlayer(c echo.Context) (player, error) {
	p := s.player(c)
	if p.id != "" {
		return p, nil
	}
	p.id = players.NewID()
	return p, s.savePlayer(c, p)
}

func (s *server) savePlayer(c echo.Context, p player) error {
	return s.cookies.save(c, playerCookie, fields{"id": {string(p.id)}, "name": {p.name}}, lasting)
}
