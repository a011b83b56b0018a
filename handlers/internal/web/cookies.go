package web

import (
	"encoding"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/sessions"
)

// A cookie that we cannot read may be another server's on the same host, a later
// release's, or ours under a secret that will be restored. So it is never
// overwritten: ours goes beside it, as "NAME.TAG".

func baseName(name string) string {
	base, _, _ := strings.Cut(name, ".")
	return base
}

// LoadCookie reads a cookie into value. It returns http.ErrNoCookie if there is
// none, and another error if none is readable.
func (r *Request) LoadCookie(name string, value encoding.BinaryUnmarshaler) error {
	candidates := r.storedAs(name)
	slot, err := name, http.ErrNoCookie
	if slices.Contains(candidates, name) {
		slot = name + "." + r.site.Cookies.tag
	}
	for _, candidate := range candidates {
		if err = r.readCookie(candidate, value); err == nil {
			slot = candidate
			break
		}
	}
	if slot != name {
		if r.slots == nil {
			r.slots = map[string]string{}
		}
		r.slots[name] = slot
	}
	return err
}

// storedAs returns a cookie's names in the request. The plain one is first, as it is the oldest.
func (r *Request) storedAs(name string) []string {
	var names []string
	for _, cookie := range r.cookies {
		if baseName(cookie.Name) == name {
			names = append(names, cookie.Name)
		}
	}
	slices.Sort(names)
	return names
}

func (r *Request) readCookie(name string, value encoding.BinaryUnmarshaler) error {
	session, err := r.site.Cookies.store.New(r.HTTP(), name)
	if err != nil {
		return err
	}
	return value.UnmarshalBinary(payloadOf(session.Values))
}

// IsUnreadable reports whether LoadCookie found a cookie that it could not read.
func IsUnreadable(loadErr error) bool { return loadErr != nil && !errors.Is(loadErr, http.ErrNoCookie) }

// slot returns the name under which a cookie is saved, once it has been loaded.
func (r *Request) slot(name string) string {
	if slot, ok := r.slots[name]; ok {
		return slot
	}
	return name
}

// SaveCookie writes a cookie, before the body. Load it first, or one that cannot be read is lost.
func (r *Request) SaveCookie(name string, value encoding.BinaryMarshaler) error {
	payload, err := value.MarshalBinary()
	if err != nil {
		return fmt.Errorf("save cookie %s: %w", name, err)
	}
	session := sessions.NewSession(r.site.Cookies.store, r.slot(name))
	session.Values[payloadKey{}] = payload
	session.Options = r.site.Cookies.options(r.c, maxAge(name))
	r.unsend(session.Name())
	if err := session.Save(r.HTTP(), r.c.Response()); err != nil {
		return err
	}
	r.keepWithinBudget()
	return nil
}

// RemoveCookie deletes a cookie that was loaded.
func (r *Request) RemoveCookie(name string) { r.expire(r.slot(name)) }

// expire sends only the attributes that find the cookie, since one answer may remove dozens.
func (r *Request) expire(name string) {
	r.unsend(name)
	r.c.SetCookie(&http.Cookie{Name: name, Path: "/", MaxAge: -1})
}

// CookieNames returns the names of the request's cookies that start so.
func (r *Request) CookieNames(prefix string) []string {
	var names []string
	for _, cookie := range r.cookies {
		if name := baseName(cookie.Name); strings.HasPrefix(name, prefix) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
