package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"hex/internal/words"
	"hex/public"
	"hex/views"
)

const (
	healthPath = "/healthz"
	readyPath  = "/readyz"
)

func serveAsset(c echo.Context) error {
	if !public.Serve(c.Response(), c.Request()) {
		return echo.ErrNotFound
	}
	return nil
}

func (s *server) showGuide(c echo.Context) error {
	page := views.GuidePage{Frame: s.preferences(c).frame(english.Text(words.GuideHeading), "/rules")}
	return render(c, http.StatusOK, views.Guide(page))
}

func showAlive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

func (s *server) showReady(c echo.Context) error {
	if err := s.Rooms.Ping(c.Request().Context()); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database cannot be reached\n")
	}
	return showAlive(c)
}
