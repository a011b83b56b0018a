package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	looks "hex/internal/look"
)

const placeCookie = "hex_place"

// resumeGame leads to the game last played, so that the Play link of another
// page, or an icon on a home screen, does not seem to lose the game.
func (s *server) resumeGame(c echo.Context) error {
	return c.Redirect(http.StatusSeeOther, s.lastPlace(c))
}

func (s *server) storedPlace(c echo.Context) string {
	var stored fields
	_ = s.cookies.load(c, placeCookie, &stored) // absent or unreadable, the default game serves
	return stored.get("address")
}

func (s *server) lastPlace(c echo.Context) string { return placeAt(s.storedPlace(c)) }

func placeAt(address string) string {
	q := readQuery(address)
	return gameAddress(q.settings(), lookParameter.read(q))
}

// lastLook gives other pages the colours that the visitor plays with.
func (s *server) lastLook(c echo.Context) looks.Look {
	return lookParameter.read(readQuery(s.lastPlace(c)))
}

func (s *server) rememberPlace(c echo.Context, address string) error {
	if stored := s.storedPlace(c); stored == address || placeAt(stored) == address {
		return nil
	}
	return s.cookies.save(c, placeCookie, fields{"address": {address}}, lasting)
}
