package web

import (
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/labstack/echo/v4"
)

// slowPage is how long a page may take before its cookies could undo what was done in another tab.
const slowPage = time.Second

// BeforePages has prepare called before the handler of every GET of a page whose address is wanted.
// A slow page, such as a search or a long poll, leaves out the cookies that prepare wrote.
func (s *Site) BeforePages(wanted func(*url.URL) bool, prepare func(*Request)) {
	s.Echo.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if get := c.Request(); get.Method == http.MethodGet && !IsFromScript(get) && wanted(get.URL) {
				prepare(s.newRequest(c))
				s.unsendIfSlow(c.Response())
			}
			return next(c)
		}
	})
}

// unsendIfSlow takes back the cookies written so far, if the answer is long in coming.
func (s *Site) unsendIfSlow(response *echo.Response) {
	header := response.Header()
	if len(header[setCookie]) == 0 {
		return
	}
	began, early := s.Now(), slices.Clone(header[setCookie])
	response.Before(func() {
		if s.Now().Sub(began) > slowPage {
			isEarly := func(line string) bool { return slices.Contains(early, line) }
			header[setCookie] = slices.DeleteFunc(header[setCookie], isEarly)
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
