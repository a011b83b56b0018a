package web

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"github.com/labstack/echo/v4"
)

// Each collection of garbage visits every goroutine and object of every idle stream, and moves
// queue up meanwhile. So a stream leaves the HTTP server, and keeps one goroutine and little else.

// takeConnection lets the request outlive its handler. HTTP/2 does not allow it.
func (r *Request) takeConnection() bool {
	conn, _, err := http.NewResponseController(r.c.Response().Writer).Hijack()
	if err != nil {
		return false
	}
	r.Recent() // while its cookie can be read
	request := (&http.Request{Host: r.HTTP().Host}).WithContext(r.site.Closing)
	r.conn, r.c = conn, &streamContext{request: request, scheme: r.c.Scheme()}
	r.Query, r.cookies = &Query{language: r.Language}, nil
	return true
}

// A streamContext stands in for Echo's, which Echo reuses for the next request.
type streamContext struct {
	echo.Context // nil
	request      *http.Request
	scheme       string
}

func (c *streamContext) Request() *http.Request { return c.request }
func (c *streamContext) Scheme() string         { return c.scheme }

// holdConnection makes a change, or the server's closing, end waitOnConnection.
func (r *Request) holdConnection(watch Watch) (release func()) {
	// These calls fail only on a closed connection, which the read finds too.
	watch.OnChange(func() { _ = r.conn.SetReadDeadline(time.Unix(1, 0)) })
	stop := context.AfterFunc(r.site.Closing, func() { _ = r.conn.Close() })
	return func() {
		stop()
		_ = r.conn.Close()
	}
}

// waitOnConnection waits in a read. A client sends nothing more, so only a deadline or a close ends it.
func (r *Request) waitOnConnection(watch Watch, until time.Time) (bool, error) {
	for {
		// The deadline is set first, so that it cannot undo the waking for a change that is not seen below.
		_ = r.conn.SetReadDeadline(until)
		select {
		case <-watch.Changed():
			return true, nil
		default:
		}
		if _, err := r.conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
			return false, errClientGone
		}
		if !time.Now().Before(until) {
			return false, nil
		}
	}
}
