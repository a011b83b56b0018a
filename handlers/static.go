package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"hex/internal/room"
	"hex/public"
)

const (
	healthPath  = "/healthz"
	readyPath   = "/readyz"
	assetsRoute = public.Prefix + "*"
)

// mountChecksAndAssets adds the routes that are no page, and read no cookie.
func mountChecksAndAssets(e *echo.Echo, rooms *room.Service) {
	getOrHead := []string{http.MethodGet, http.MethodHead}
	e.Match(getOrHead, assetsRoute, serveAsset)
	e.Match(getOrHead, healthPath, showAlive)
	e.Match(getOrHead, readyPath, func(c echo.Context) error {
		if err := rooms.Ping(c.Request().Context()); err != nil {
			return c.String(http.StatusServiceUnavailable, "the database cannot be reached or written to\n")
		}
		return showAlive(c)
	})
}

func serveAsset(c echo.Context) error {
	if !public.Serve(c.Response(), c.Request()) {
		return echo.ErrNotFound
	}
	return nil
}

func showAlive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
