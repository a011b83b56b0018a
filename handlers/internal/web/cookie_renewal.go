package web

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

// CookiesStayFresh is how long a request's cookies are taken to be the browser's
// current ones: less time than anybody needs to act in another tab.
const CookiesStayFresh = 100 * time.Millisecond

// RenewCookies is middleware. It writes again the cookies that only an old
// secret opens, so that after one visit a player no longer needs that secret.
func (s *Site) RenewCookies(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := s.Now()
		c.Response().Before(func() {
			// A slow answer could undo another tab's move, and a cached one would share the cookies.
			if s.Now().Sub(began) <= CookiesStayFresh && c.Response().Header().Get("Cache-Control") == "no-store" {
				s.Cookies.renew(c)
			}
		})
		return next(c)
	}
}

func (j *CookieJar) renew(c echo.Context) {
	current, old := j.store.Codecs[0], j.store.Codecs[1:]
	for _, cookie := range c.Cookies() {
		written := c.Response().Header().Values("Set-Cookie")
		setsIt := func(line string) bool { return strings.HasPrefix(line, cookie.Name+"=") }
		isWritten := slices.ContainsFunc(written, setsIt)
		fits := headerBytes(written)+len(cookie.Value) <= optionalCookieBytes
		if baseName(cookie.Name) == flashCookie || isWritten || !fits {
			continue
		}
		values := map[any]any{}
		if current.Decode(cookie.Name, cookie.Value, &values) == nil ||
			securecookie.DecodeMulti(cookie.Name, cookie.Value, &values, old...) != nil {
			continue
		}
		if value, err := current.Encode(cookie.Name, values); err == nil {
			http.SetCookie(c.Response(), sessions.NewCookie(cookie.Name, value, j.options(c, maxAge(cookie.Name))))
		}
	}
}
