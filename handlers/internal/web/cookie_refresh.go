package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"
)

// BeforePages has prepare called before the handler of every GET of a page whose route is wanted.
func (s *Site) BeforePages(wanted func(route string) bool, prepare func(*Request)) {
	s.Echo.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if get := c.Request(); get.Method == http.MethodGet && !IsFromScript(get) && wanted(c.Path()) {
				prepare(s.newRequest(c))
			}
			return next(c)
		}
	})
}

// RefreshCookies makes the rest of the request read the cookies as the answer so far will leave them.
func (r *Request) RefreshCookies() {
	written := r.Header().Values("Set-Cookie")
	if len(written) == 0 {
		return
	}
	for _, line := range written {
		cookie, _ := http.ParseSetCookie(line) // we wrote it
		r.cookies = slices.DeleteFunc(r.cookies, func(c *http.Cookie) bool { return c.Name == cookie.Name })
		if cookie.MaxAge >= 0 {
			r.cookies = append(r.cookies, cookie)
		}
	}
	r.HTTP().Header.Del("Cookie")
	for _, cookie := range r.cookies {
		r.HTTP().AddCookie(cookie)
	}
}
