package webtest

import (
	"bufio"
	"io"
	"iter"
	"net/http"
	"strings"
	"time"
)

// streamTimeout only turns a hang into a failure.
const streamTimeout = time.Minute

// A Stream is an open connection for server-sent events.
type Stream struct {
	io.Closer
	client *Client
	lines  *bufio.Reader
}

// StreamAddress returns where the page's script would listen.
func (p *Page) StreamAddress() string {
	revision := p.Find("#board").AttrOr("data-revision", "0")
	return p.Find("[data-stream]").AttrOr("data-stream", "") + "&revision=" + revision
}

// Listen opens the page's stream until the test ends.
func (p *Page) Listen() *Stream {
	p.client.T.Helper()
	return p.client.Listen(p.StreamAddress())
}

// Listen opens a stream until the test ends.
func (c *Client) Listen(address string) *Stream {
	t := c.T
	t.Helper()
	response, err := c.Do(http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	if got := response.Header.Get("Content-Type"); got != "text/event-stream" || response.Uncompressed {
		t.Fatalf("the stream answered %s with %q, compressed: %v", response.Status, got, response.Uncompressed)
	}
	return &Stream{Closer: response.Body, client: c, lines: bufio.NewReader(response.Body)}
}

// Next returns the next event.
func (s *Stream) Next() (name, data string, err error) {
	for {
		line, err := s.lines.ReadString('\n')
		if line = strings.TrimSuffix(line, "\n"); err != nil || line == "" {
			return name, data, err
		}
		if value, ok := strings.CutPrefix(line, "event: "); ok {
			name = value
		} else if data += strings.TrimPrefix(line, "data: "); name == "" {
			return "", data, io.ErrUnexpectedEOF
		}
	}
}

// Lines yields the stream as it comes. A line is good only until the next.
func (s *Stream) Lines() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for lines := bufio.NewScanner(s.lines); lines.Scan() && yield(lines.Bytes()); {
		}
	}
}

// Until returns the first event with the given name whose data has the given text.
func (s *Stream) Until(name, text string) *Page {
	s.client.T.Helper()
	defer time.AfterFunc(streamTimeout, func() { s.Close() }).Stop()
	for {
		got, data, err := s.Next()
		if err != nil {
			s.client.T.Fatalf("no %s event with %q came: %v", name, text, err)
		}
		if got == name && strings.Contains(data, text) {
			return s.client.parse(data)
		}
	}
}
