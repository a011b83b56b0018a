package web

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"hex/internal/player"
)

const (
	// A page takes its stream for dead after the silence that the latest ping names, in milliseconds.
	slowPing, slowSilence = 15 * time.Second, "35000"
	fastPing, fastSilence = 3500 * time.Millisecond, "5500"
	// Pings fall on multiples of pingStep, so that one waking of the process serves many.
	pingStep = 20 * time.Millisecond
)

// A Watch says when to look again, until it is closed.
type Watch interface {
	Changed() <-chan struct{}
	// OnChange has wake called whenever Changed gets something to yield. It must not block.
	OnChange(wake func())
	Close()
}

// Stream sends server-sent events. It calls update whenever the watch yields, which
// must be once at the start, until the client leaves or the server closes. It closes the watch.
//
// It may return while the stream goes on. Of the request, update may then use the origin,
// the preferences and Recent, but not the query, the cookies or the headers.
func (r *Request) Stream(p player.ID, watch Watch, update func() error) error {
	r.skipsAlerts = true
	release, err := r.site.Streams.admit(p, r.LimitedNetwork())
	if err != nil {
		watch.Close()
		return err
	}
	s := &stream{r: r, watch: watch, update: update, release: release}
	<-watch.Changed()
	if err := withoutPanic(update); err != nil { // it may still be answered with a status
		s.finish()
		return ignoreClientGone(err)
	}
	if r.takeConnection() {
		s.start(func() { _ = r.conn.Close() }) // fails only if it is closed already
		go s.finishOnClose()
		return nil
	}
	ctx, cancel := context.WithCancel(r.Context())
	s.start(cancel)
	<-ctx.Done()
	s.finish()
	return nil
}

// A stream writes each event on a new goroutine, so that thousands of idle ones keep no deep stacks.
type stream struct {
	r       *Request
	watch   Watch
	update  func() error
	release func()

	mu sync.Mutex // held for each event
	// hangUp leads to finish. It may be called more than once.
	hangUp            func()
	stopAwaitingClose func() bool
	nextPing          *time.Timer
	running           bool // from start until finish
}

func (s *stream) start(hangUp func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hangUp, s.stopAwaitingClose = hangUp, context.AfterFunc(s.r.site.Closing, hangUp)
	s.running = true
	s.nextPing = time.AfterFunc(s.r.untilPing(), func() { s.send(s.r.ping) })
	s.watch.OnChange(func() { go s.sendChange() })
	if len(s.watch.Changed()) > 0 { // since the first event
		go s.sendChange()
	}
}

func (s *stream) sendChange() {
	s.send(func() error {
		select {
		case <-s.watch.Changed():
			return withoutPanic(s.update)
		default:
			return nil
		}
	})
}

func (s *stream) send(event func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.running {
		return
	}
	err := event()
	if err == nil {
		s.nextPing.Reset(s.r.untilPing())
		return
	}
	if ignoreClientGone(err) != nil && s.r.Context().Err() == nil {
		s.r.site.Logger.Error("stream failed", "error", err)
	}
	s.hangUp()
}

func (s *stream) finish() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running {
		s.running = false
		s.nextPing.Stop()
		s.stopAwaitingClose()
		s.hangUp()
	}
	s.watch.Close()
	s.release()
}

func ignoreClientGone(err error) error {
	if errors.Is(err, errClientGone) {
		return nil
	}
	return err
}

// PingOften lets the page notice within seconds that its stream has died, or goes back to the usual pace.
func (r *Request) PingOften(often bool) error {
	if often == r.pingsOften {
		return nil
	}
	r.pingsOften = often
	return r.ping()
}

// untilPing counts from the last event, as an update may send none.
func (r *Request) untilPing() time.Duration {
	pause := slowPing
	if r.pingsOften {
		pause = fastPing
	}
	return time.Until(r.lastEvent.Add(pause).Truncate(pingStep))
}

func (r *Request) ping() error {
	if r.pingsOften {
		return r.SendEvent("ping", []byte(fastSilence))
	}
	return r.SendEvent("ping", []byte(slowSilence))
}

// withoutPanic does for a stream's own goroutines what the middleware does for a request's.
func withoutPanic(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
