// Package web is what every page of the site needs: cookies, the query string,
// forms, the flash, rendering, event streams and errors. It knows no page.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"hex/internal/words"
)

// A Site is what all requests share.
type Site struct {
	Echo      *echo.Echo
	Cookies   *CookieJar
	Catalogue *words.Catalogue
	Streams   *StreamLimiter
	Logger    *slog.Logger
	Now       func() time.Time
	// Closing ends when the server is about to stop.
	Closing context.Context
	// LimitsByAddress turns on the caps on what one address may hold open.
	LimitsByAddress bool
	// Alerts tells each page of the visitor's online games.
	Alerts AlertSource
}

// A Handler answers a request, or returns an error for [Site.ShowError].
type Handler func(*Request) error

// Get routes GET and HEAD.
func (s *Site) Get(path string, h Handler) {
	s.Echo.Match([]string{http.MethodGet, http.MethodHead}, path, s.adapt(h))
}

// GetStream routes GET alone, for an answer that stays open.
func (s *Site) GetStream(path string, h Handler) { s.Echo.GET(path, s.adapt(h)) }

// Post routes a small form, which is read before h is called.
func (s *Site) Post(path string, h Handler) {
	s.PostUpload(path, func(r *Request) error {
		if err := r.ReadForm(MaxFormBytes); err != nil {
			return err
		}
		return h(r)
	})
}

// PostUpload routes a form that h reads itself, with [Request.ReadForm].
func (s *Site) PostUpload(path string, h Handler) { s.Echo.POST(path, s.adapt(h)) }

func (s *Site) adapt(h Handler) echo.HandlerFunc {
	return func(c echo.Context) error { return h(s.newRequest(c)) }
}
