package web

import (
	"errors"
	"net/http"
	"os"

	"github.com/labstack/echo/v4"
)

// MaxFormBytes bounds every form but an upload.
const MaxFormBytes = 16 << 10

// ReadForm reads a posted form in either encoding, and keeps any file in memory.
// Echo's own reader would pass a garbled or cut form on as empty values.
func (r *Request) ReadForm(maxBytes int64) error {
	post := r.HTTP()
	if post.ContentLength > maxBytes {
		return echo.ErrStatusRequestEntityTooLarge
	}
	post.Body = http.MaxBytesReader(r.c.Response(), post.Body, maxBytes)

	// ParseForm would also read the query, and more strictly than we do.
	query := post.URL.RawQuery
	post.URL.RawQuery = ""
	err := post.ParseForm()
	if err == nil {
		err = post.ParseMultipartForm(maxBytes)
	}
	post.URL.RawQuery = query

	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil, errors.Is(err, http.ErrNotMultipart):
		return nil
	case tooLarge:
		return echo.ErrStatusRequestEntityTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return echo.ErrRequestTimeout
	}
	return echo.ErrBadRequest
}

// Field returns a field of the posted form, or "" if there is none.
func (r *Request) Field(name string) string { return r.HTTP().PostForm.Get(name) }

// HasField reports whether the posted form has the field, even empty.
func (r *Request) HasField(name string) bool { return r.HTTP().PostForm.Has(name) }
