package handlers

import (
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

// renewalBytes bounds an answer's cookies, since nginx by default refuses 4 KB of headers.
// Those that do not fit wait for the next request.
const renewalBytes = 2500

// renewCookies writes again the cookies that only an old secret opens, so that
// one visit frees a player from it.
func (s *server) renewCookies(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := s.Now()
		c.Response().Before(func() {
			// A slow answer could undo another tab's move, and a cached one would share the cookies.
			if s.Now().Sub(began) <= freshCookies && c.Response().Header().Get("Cache-Control") == "no-store" {
				s.cookies.renew(c)
			}
		})
		return next(c)
	}
}

func (j *cookieJar) renew(c echo.Context) {
	current, old := j.store.Codecs[0], j.store.Codecs[1:]
	for _, cookie := range c.Cookies() {
		written := c.Response().Header().Values("Set-Cookie")
		if cookie.Name == flashCookie || len(strings.Join(written, ""))+len(cookie.Value) > renewalBytes ||
			slices.ContainsFunc(written, func(line string) bool { return strings.HasPrefix(line, cookie.Name+"=") }) {
			continue
		}
		values := map[any]any{}
		if current.Decode(cookie.Name, cookie.Value, &values) == nil || securecookie.DecodeMulti(cookie.Name, cookie.Value, &values, old...) != nil {
			continue
		}
		maxAge := lasting
		if cookie.Name == tallyCookie {
			maxAge = untilClosed
		}
		if value, err := current.Encode(cookie.Name, values); err == nil {
			http.SetCookie(c.Response(), sessions.NewCookie(cookie.Name, value, j.options(c, maxAge)))
		}
	}
}
