package web

import (
	"net/http"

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

// finishOnClose waits in a read. A client sends nothing more, so only a close at either end stops it.
func (s *stream) finishOnClose() {
	_, _ = s.r.conn.Read(make([]byte, 1))
	s.finish()
}
