package web

import (
	"bufio"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"

	"hex/internal/live"
	"hex/internal/words"
)

var news = live.Topic{Kind: "news"}

// A pipeWriter answers on a pipe, as HTTP/2 does.
type pipeWriter struct {
	*httptest.ResponseRecorder
	conn net.Conn
}

func (w pipeWriter) Write(p []byte) (int, error) { return w.conn.Write(p) }

// A hijackableWriter gives its pipe away, as HTTP/1 does.
type hijackableWriter struct{ pipeWriter }

func (w hijackableWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.conn, nil, nil }

// A listener is the browser's end of a stream, whose time is fake.
type listener struct {
	t                  *testing.T
	hub                *live.Hub
	leave, closeServer func()
	mu                 sync.Mutex
	heard              []string
	open               int
}

// onBothProtocols opens a stream that calls update, and runs a test on it.
func onBothProtocols(t *testing.T, update func(*listener, *Request) error, test func(*listener)) {
	for _, protocol := range []string{"HTTP1", "HTTP2"} {
		t.Run(protocol, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := listen(t, protocol == "HTTP1", update)
				defer l.leave()
				test(l)
			})
		})
	}
}

func listen(t *testing.T, hijacks bool, update func(*listener, *Request) error) *listener {
	client, server := net.Pipe()
	closing, closeServer := context.WithCancel(context.Background())
	visit, endVisit := context.WithCancel(context.Background())
	l := &listener{t: t, hub: live.NewHub(), closeServer: closeServer, leave: func() { endVisit(); client.Close() }}
	site := &Site{Closing: closing, Logger: slog.New(slog.DiscardHandler), Streams: NewStreamLimiter(func(open int) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.open = open
	})}
	var w http.ResponseWriter = pipeWriter{httptest.NewRecorder(), server}
	if hijacks {
		w = hijackableWriter{w.(pipeWriter)}
	}
	c := echo.New().NewContext(httptest.NewRequestWithContext(visit, http.MethodGet, "/", nil), w)
	r := &Request{site: site, c: c, Language: words.English()}
	go l.read(client)
	go func() {
		if err := r.Stream("ann", l.hub.Subscribe(news), func() error { return update(l, r) }); err != nil {
			t.Error(err)
		}
	}()
	return l
}

func (l *listener) read(conn net.Conn) {
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		if name, isEvent := strings.CutPrefix(lines.Text(), "event: "); isEvent {
			l.mu.Lock()
			l.heard = append(l.heard, name)
			l.mu.Unlock()
		}
	}
}

// after lets time pass, and checks the events since the last call and the number of open streams.
func (l *listener) after(wait time.Duration, open int, want ...string) {
	l.t.Helper()
	<-time.After(wait)
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Equal(l.heard, want) || l.open != open {
		l.t.Errorf("heard %v with %d streams open, want %v with %d", l.heard, l.open, want, open)
	}
	l.heard = nil
}

func sendPatch(_ *listener, r *Request) error { return r.SendEvent("patch", nil) }

func TestAStreamPingsAfterEachSilence(t *testing.T) {
	onBothProtocols(t, sendPatch, func(l *listener) {
		l.after(2*slowPing, 1, "patch", "ping", "ping")
		l.after(slowPing/2, 1)
		l.hub.Signal(news)
		l.after(slowPing-time.Second, 1, "patch")
		l.after(time.Second, 1, "ping")
	})
}

func TestAnUpdateThatSendsNothingDelaysNoPing(t *testing.T) {
	firstOnly := func(l *listener, r *Request) error {
		if !r.lastEvent.IsZero() {
			return nil
		}
		return sendPatch(l, r)
	}
	onBothProtocols(t, firstOnly, func(l *listener) {
		l.after(slowPing-time.Second, 1, "patch")
		l.hub.Signal(news)
		l.after(time.Second, 1, "ping")
	})
}

func TestAChangeDuringTheFirstEventIsSent(t *testing.T) {
	changesMeanwhile := func(l *listener, r *Request) error {
		if r.lastEvent.IsZero() {
			l.hub.Signal(news)
		}
		return sendPatch(l, r)
	}
	onBothProtocols(t, changesMeanwhile, func(l *listener) { l.after(0, 1, "patch", "patch") })
}

func TestAStreamEndsAndGivesUpItsPlace(t *testing.T) {
	panicsLater := func(l *listener, r *Request) error {
		if !r.lastEvent.IsZero() {
			panic("a bug")
		}
		return sendPatch(l, r)
	}
	for name, end := range map[string]func(*listener){
		"WhenTheClientLeaves": func(l *listener) { l.leave() },
		"WhenTheServerCloses": func(l *listener) { l.closeServer() },
		"WhenAnUpdatePanics":  func(l *listener) { l.hub.Signal(news) },
	} {
		t.Run(name, func(t *testing.T) {
			onBothProtocols(t, panicsLater, func(l *listener) {
				l.after(0, 1, "patch")
				end(l)
				l.after(2*slowPing, 0)
			})
		})
	}
}
