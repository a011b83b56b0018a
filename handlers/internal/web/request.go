package web

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"hex/internal/words"
	"hex/views"
)

// A Request is one request, with what its address, headers and cookies say of the visitor.
type Request struct {
	Query       *Query
	Preferences Preferences
	// Language is the one in which to answer.
	Language *words.Language
	// FromScript says that our script sent the request, and wants fragments.
	FromScript bool

	site *Site
	c    echo.Context
	// cookies are those sent, and slots say under which name each one that was loaded is to be saved.
	cookies []*http.Cookie
	slots   map[string]string
	recent  *Recent
	// flashTaken says that TakeFlash has looked, and flash is what it found.
	flashTaken bool
	flash      *Flash
	// skipsAlerts says that they have been looked for, or are not wanted. pageAlerts is what was found.
	skipsAlerts bool
	pageAlerts  *views.Alerts

	// These are for a stream. conn is set once it has left the HTTP server.
	conn       net.Conn
	pingsOften bool
	lastEvent  time.Time
}

func (s *Site) newRequest(c echo.Context) *Request {
	r := &Request{site: s, c: c, cookies: c.Cookies(), FromScript: IsFromScript(c.Request())}
	r.Query = ParseQuery(c.QueryString(), nil)
	r.Language = r.chooseLanguage()
	r.Query.language = r.Language
	r.Preferences = r.loadPreferences()
	return r
}

// IsFromScript reports whether our script sent a request, rather than the browser itself.
func IsFromScript(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

// Context ends when the visitor leaves.
func (r *Request) Context() context.Context { return r.c.Request().Context() }

// HTTP returns the request as it arrived.
func (r *Request) HTTP() *http.Request { return r.c.Request() }

// Param returns a part of the path, such as the id in "/rooms/:id".
func (r *Request) Param(name string) string { return r.c.Param(name) }

// Origin returns the scheme and host by which the visitor came.
func (r *Request) Origin() string { return r.c.Scheme() + "://" + r.c.Request().Host }

// Text returns a fixed text in the request's language.
func (r *Request) Text(m words.Message) string { return r.Language.Text(m) }

// Frame returns what a page has around its content. The address is the page's own, if one can come back to it.
// It shows the note of a flash, unless the page has taken the flash already.
func (r *Request) Frame(title, address string) views.Frame {
	return views.Frame{
		Switch:   r.languageSwitch(),
		Language: r.Language, Title: title, Address: address, PlayAddress: r.Recent().playAddress(),
		Theme: r.Preferences["theme"], Sound: r.Preferences["sound"] == "on", Notify: r.Preferences["notify"] == "on",
		WholeBoard: r.Preferences["boards"] == "whole", Note: r.untakenNote(), Alerts: r.alerts(),
	}
}

// Network names the visitor's address. One IPv6 household holds a whole /64.
func Network(c echo.Context) string {
	address := c.RealIP()
	if ip, err := netip.ParseAddr(address); err == nil && ip.Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

// Network is [Network] for this request.
func (r *Request) Network() string { return Network(r.c) }

// LimitedNetwork names the visitor for the caps on rooms and streams. It is empty if those are off.
func (r *Request) LimitedNetwork() string {
	if !r.site.LimitsByAddress {
		return ""
	}
	return r.Network()
}
