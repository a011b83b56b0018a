package web

import (
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"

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
	switch baseName(name) {
	case TallyCookie, linkLanguageCookie:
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
	// tag differs from secret to secret. It ends the name of a cookie whose usual name is taken.
	tag string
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
	tag, err := hkdf.Key(sha256.New, []byte(secrets[0]), nil, "hex cookie tag 1", 3)
	return &CookieJar{store: store, alwaysSecure: alwaysSecure, tag: hex.EncodeToString(tag)}, err
}

// options replaces the library's defaults, which browsers drop on a plain-HTTP LAN address.
func (j *CookieJar) options(c echo.Context, maxAge int) *sessions.Options {
	return &sessions.Options{
		Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: j.alwaysSecure || c.Scheme() == "https",
	}
}
