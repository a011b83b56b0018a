package web

import (
	"crypto/hkdf"
	"crypto/sha256"
	"encoding"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

// The cookies that do not last as long as browsers allow. docs/cookies.md lists them all.
const (
	// TallyCookie lasts until the browser closes.
	TallyCookie = "hex_tally"
	flashCookie = "hex_flash"
)

// maxAge returns a cookie's lifetime, in seconds.
func maxAge(name string) int {
	switch name {
	case TallyCookie:
		return 0
	case flashCookie:
		return 60
	}
	return 400 * 24 * 60 * 60
}

// A CookieJar keeps each value in a signed, encrypted session of its own, so
// that a request rewrites only what it changed.
type CookieJar struct {
	// store writes with its first codec, and reads with any.
	store *sessions.CookieStore
	// alwaysSecure holds when the site is known to be HTTPS, whatever a proxy says.
	alwaysSecure bool
}

// NewCookieJar returns a jar that writes with the first secret, and reads with any.
func NewCookieJar(secrets []string, alwaysSecure bool) (*CookieJar, error) {
	store := &sessions.CookieStore{Options: &sessions.Options{}}
	for _, secret := range secrets {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "hex cookies 1", 64)
		if err != nil {
			return nil, fmt.Errorf("make cookie keys: %w", err)
		}
		// No age limit of our own: the browser decides how long a cookie lasts.
		codec := securecookie.New(keys[:32], keys[32:]).MaxAge(0).SetSerializer(payloadSerializer{})
		store.Codecs = append(store.Codecs, codec)
	}
	return &CookieJar{store: store, alwaysSecure: alwaysSecure}, nil
}

// options replaces the library's defaults, which browsers drop on a plain-HTTP LAN address.
func (j *CookieJar) options(c echo.Context, maxAge int) *sessions.Options {
	return &sessions.Options{
		Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: j.alwaysSecure || c.Scheme() == "https",
	}
}

// LoadCookie reads a cookie into value. It returns http.ErrNoCookie if there is
// none, and another error if it is unreadable.
func (r *Request) LoadCookie(name string, value encoding.BinaryUnmarshaler) error {
	mentions := func(line string) bool { return strings.Contains(line, name) }
	if !slices.ContainsFunc(r.HTTP().Header["Cookie"], mentions) {
		return http.ErrNoCookie // most are absent, and the store would parse the whole header for each
	}
	session, err := r.site.Cookies.store.New(r.HTTP(), name)
	if err != nil {
		return err
	}
	if session.IsNew {
		return http.ErrNoCookie
	}
	return value.UnmarshalBinary(payloadOf(session.Values))
}

// IsUnreadable reports whether LoadCookie found a cookie that it could not read.
func IsUnreadable(loadErr error) bool { return loadErr != nil && !errors.Is(loadErr, http.ErrNoCookie) }

// SaveCookie writes a cookie. It must come before the body.
func (r *Request) SaveCookie(name string, value encoding.BinaryMarshaler) error {
	payload, err := value.MarshalBinary()
	if err != nil {
		return fmt.Errorf("save cookie %s: %w", name, err)
	}
	session := sessions.NewSession(r.site.Cookies.store, name)
	session.Values[payloadKey{}] = payload
	session.Options = r.site.Cookies.options(r.c, maxAge(name))
	return session.Save(r.HTTP(), r.c.Response())
}

// RemoveCookie deletes a cookie.
func (r *Request) RemoveCookie(name string) {
	r.c.SetCookie(sessions.NewCookie(name, "", r.site.Cookies.options(r.c, -1)))
}

// CookieNames returns the names of the request's cookies that start so.
func (r *Request) CookieNames(prefix string) []string {
	var names []string
	for _, cookie := range r.c.Cookies() {
		if strings.HasPrefix(cookie.Name, prefix) {
			names = append(names, cookie.Name)
		}
	}
	return names
}
