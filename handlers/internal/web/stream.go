package web

import (
	"errors"
	"fmt"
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
		return r.follow(watch, update, r.waitInServer)
	}
	go func() {
		defer finish()
		defer r.holdConnection(watch)()
		if err := r.follow(watch, update, r.waitOnConnection); err != nil && r.Context().Err() == nil {
			r.site.Logger.Error("stream failed", "error", err)
		}
	}()
	return nil
}

// A waiter returns true when the watch yields, false at the given time, or errClientGone.
type waiter func(watch Watch, until time.Time) (changed bool, err error)

func (r *Request) follow(watch Watch, update func() error, wait waiter) error {
	for {
		pause := slowPing
		if r.pingsOften {
			pause = fastPing
		}
		changed, err := wait(watch, time.Now().Add(pause))
		switch {
		case changed:
			err = onAnotherStack(update)
		case err == nil:
			err = r.ping()
		}
		if err != nil {
			return ignoreClientGone(err)
		}
	}
}

func (r *Request) waitInServer(watch Watch, until time.Time) (bool, error) {
	select {
	case <-watch.Changed():
		return true, nil
	case <-time.After(time.Until(until)):
		return false, nil
	case <-r.Context().Done():
	case <-r.site.Closing.Done():
	}
	return false, errClientGone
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
