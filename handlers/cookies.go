package handlers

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

// Cookie lifetimes, in seconds.
const (
	lasting     = 400 * 24 * 60 * 60 // the most that browsers allow
	untilClosed = 0
	expired     = -1
)

// A cookieJar keeps each value in a signed, encrypted session of its own, so
// that a request rewrites only what it changed. docs/cookies.md lists them.
type cookieJar struct {
	// store writes with its first codec, and reads with any.
	store *sessions.CookieStore
	// alwaysSecure holds when the site is known to be HTTPS, whatever a proxy says.
	alwaysSecure bool
}

func newCookieJar(config Config) (*cookieJar, error) {
	store := &sessions.CookieStore{Options: &sessions.Options{}}
	for _, secret := range append([]string{config.Secret}, config.OldSecrets...) {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "hex cookies 1", 64)
		if err != nil {
			return nil, fmt.Errorf("make cookie keys: %w", err)
		}
		// No age limit of our own: how long a cookie lasts is the browser's business.
		store.Codecs = append(store.Codecs, securecookie.New(keys[:32], keys[32:]).MaxAge(0).SetSerializer(payloadSerializer{}))
	}
	return &cookieJar{store: store, alwaysSecure: strings.HasPrefix(config.BaseURL, "https:")}, nil
}

// load reads a cookie into value. It returns http.ErrNoCookie if there is none,
// and another error if it is unreadable.
func (j *cookieJar) load(c echo.Context, name string, value encoding.BinaryUnmarshaler) error {
	if !slices.ContainsFunc(c.Request().Header["Cookie"], func(line string) bool { return strings.Contains(line, name) }) {
		return http.ErrNoCookie // most are absent, and the store would parse the whole header for each
	}
	session, err := j.store.New(c.Request(), name)
	if err != nil {
		return err
	}
	if session.IsNew {
		return http.ErrNoCookie
	}
	return value.UnmarshalBinary(payloadOf(session.Values))
}

func isDamaged(loadErr error) bool { return loadErr != nil && !errors.Is(loadErr, http.ErrNoCookie) }

func (j *cookieJar) save(c echo.Context, name string, value encoding.BinaryMarshaler, maxAge int) error {
	payload, err := value.MarshalBinary()
	if err != nil {
		return fmt.Errorf("save cookie %s: %w", name, err)
	}
	session := sessions.NewSession(j.store, name)
	session.Values[payloadKey{}], session.Options = payload, j.options(c, maxAge)
	return session.Save(c.Request(), c.Response())
}

func (j *cookieJar) remove(c echo.Context, name string) {
	c.SetCookie(sessions.NewCookie(name, "", j.options(c, expired)))
}

// options replaces the library's defaults, which browsers drop on a plain-HTTP LAN address.
func (j *cookieJar) options(c echo.Context, maxAge int) *sessions.Options {
	return &sessions.Options{Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: j.alwaysSecure || c.Scheme() == "https"}
}

// seal makes text unreadable and unforgeable, for a trip through the browser outside a cookie.
func (j *cookieJar) seal(purpose, text string) (string, error) {
	return j.store.Codecs[0].Encode(purpose, map[any]any{payloadKey{}: []byte(text)})
}

func (j *cookieJar) unseal(purpose, sealed string) (string, error) {
	values := map[any]any{}
	err := securecookie.DecodeMulti(purpose, sealed, &values, j.store.Codecs...)
	return string(payloadOf(values)), err
}

// payloadSerializer stores a session's one value as it is. Gob, the default,
// would cost more time and space than the value itself.
type payloadSerializer struct{}

type payloadKey struct{}

func payloadOf(values map[any]any) []byte {
	payload, _ := values[payloadKey{}].([]byte)
	return payload
}

func (payloadSerializer) Serialize(values any) ([]byte, error) {
	return payloadOf(values.(map[any]any)), nil
}

func (payloadSerializer) Deserialize(payload []byte, values any) error {
	(*values.(*map[any]any))[payloadKey{}] = payload
	return nil
}
