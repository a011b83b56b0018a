package web

import (
	"bytes"
	"encoding"
	"slices"
	"strings"
)

// optionalCookieBytes is how far cookies that can wait for the next request may fill an answer. By default
// nginx refuses 4 KB of headers, and the rest is for the other headers and the cookies that cannot wait.
const optionalCookieBytes = 2500

const setCookie = "Set-Cookie"

// headerBytes returns the size of Set-Cookie lines as they are sent.
func headerBytes(lines []string) int { return totalLength(lines) + len(lines)*len(setCookie+": \r\n") }

// unsend takes a cookie out of the answer, so that one which is written twice is sent once.
func (r *Request) unsend(name string) {
	setsIt := func(line string) bool { return strings.HasPrefix(line, name+"=") }
	r.Header()[setCookie] = slices.DeleteFunc(r.Header()[setCookie], setsIt)
}

// SaveCookieIfRoom is SaveCookie for a value that a later request will bring
// again. It writes nothing if the cookie has that value, or the answer is full.
func (r *Request) SaveCookieIfRoom(name string, value encoding.BinaryMarshaler) error {
	payload, err := value.MarshalBinary()
	var present rawPayload
	if err != nil || r.LoadCookie(name, &present) == nil && bytes.Equal(present, payload) {
		return err
	}
	defer r.undoIfFull(slices.Clone(r.Header()[setCookie]))
	return r.SaveCookie(name, value)
}

// RemoveCookieIfRoom is RemoveCookie for a cookie that does no harm until a later request removes it.
func (r *Request) RemoveCookieIfRoom(name string) {
	defer r.undoIfFull(slices.Clone(r.Header()[setCookie]))
	r.RemoveCookie(name)
}

func (r *Request) undoIfFull(before []string) {
	if headerBytes(r.Header()[setCookie]) > optionalCookieBytes {
		r.Header()[setCookie] = before
	}
}

// A rawPayload is a cookie's value in any format.
type rawPayload []byte

func (p *rawPayload) UnmarshalBinary(data []byte) error {
	*p = data
	return nil
}
