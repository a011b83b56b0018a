package handlers

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// A Monitor keeps figures of the app's work. It is called concurrently.
type Monitor interface {
	// Answered tells of a finished request. There are few methods and routes, and none holds a visitor's text.
	Answered(method, route string, status int, took time.Duration)
	// Streaming gives the number of event streams and long polls, whenever it changes.
	Streaming(open int)
}

type noMonitor struct{}

func (noMonitor) Answered(string, string, int, time.Duration) {}
func (noMonitor) Streaming(int)                               {}

// statusClientLeft is nginx's name for a request that nobody waited for.
const statusClientLeft = 499

// observe reports each request by its route, never by its address, which may be an invitation or a seat link.
func observe(monitor Monitor, logger *slog.Logger) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := time.Now()
			if err := next(c); err != nil {
				c.Error(err)
			}
			took := time.Since(began)
			method, route, status := c.Request().Method, cmp.Or(c.Path(), "other"), c.Response().Status
			if method != http.MethodGet && method != http.MethodHead && method != http.MethodPost {
				method = "other"
			}
			if !c.Response().Committed {
				status = statusClientLeft
			}
			monitor.Answered(method, route, status, took)
			logger.LogAttrs(c.Request().Context(), slog.LevelDebug, "request",
				slog.String("method", method), slog.String("route", route),
				slog.Int("status", status), slog.Duration("took", took))
			return nil
		}
	}
}
