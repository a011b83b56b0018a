package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"hex/internal/player"
)

const (
	// A page takes its stream for dead after the silence that the latest ping names, in milliseconds.
	slowPing, slowSilence = 15 * time.Second, "35000"
	fastPing, fastSilence = 3500 * time.Millisecond, "5500"
)

// A Watch says when to look again, until it is closed.
type Watch interface {
	Changed() <-chan struct{}
	Close()
}

// Stream sends server-sent events. It calls update whenever the watch yields, which
// must be once at the start, until the client leaves or the server closes. It closes the watch.
//
// It may return while the stream goes on, and update may then use the request as before.
func (r *Request) Stream(p player.ID, watch Watch, update func() error) error {
	release, err := r.site.Streams.admit(p, r.LimitedNetwork())
	if err != nil {
		watch.Close()
		return err
	}
	finish := func() {
		watch.Close()
		release()
	}
	<-watch.Changed()
	if err := onAnotherStack(update); err != nil { // it may still be answered with a status
		finish()
		return ignoreClientGone(err)
	}
	if !r.takeConnection() {
		defer finish()
		return r.follow(watch, update)
	}
	go func() {
		defer finish()
		defer r.conn.Close()
		if err := r.follow(watch, update); err != nil && r.Context().Err() == nil {
			r.site.Logger.Error("stream failed", "error", err)
		}
	}()
	return nil
}

// takeConnection lets the request outlive its handler. An idle stream then holds a third of
// the memory, being free of the server's buffers and its deep stack. HTTP/2 does not allow it.
func (r *Request) takeConnection() bool {
	conn, _, err := http.NewResponseController(r.c.Response().Writer).Hijack()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer cancel()
		_, _ = conn.Read(make([]byte, 1)) // a client sends nothing more, so this ends when either side closes
	}()
	// Echo reuses its own context for the next request.
	r.conn, r.c = conn, r.site.Echo.NewContext(r.HTTP().WithContext(ctx), nil)
	return true
}

func (r *Request) follow(watch Watch, update func() error) (err error) {
	ping := time.NewTimer(slowPing)
	defer ping.Stop()
	for err == nil {
		ping.Reset(slowPing)
		if r.pingsOften {
			ping.Reset(fastPing)
		}
		select {
		case <-r.Context().Done():
			return nil
		case <-r.site.Closing:
			return nil
		case <-ping.C:
			err = r.ping()
		case <-watch.Changed():
			err = onAnotherStack(update)
		}
	}
	return ignoreClientGone(err)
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

func (r *Request) ping() error {
	if r.pingsOften {
		return r.SendEvent("ping", []byte(fastSilence))
	}
	return r.SendEvent("ping", []byte(slowSilence))
}

// onAnotherStack calls f and waits for it. Rendering needs a deep stack, which
// each of thousands of idle streams would otherwise keep.
func onAnotherStack(f func() error) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		done <- f()
	}()
	return <-done
}
