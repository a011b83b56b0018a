package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/a-h/templ"

	"hex/internal/player"
)

const (
	// A page takes its stream for dead after the silence that the latest ping names, in milliseconds.
	slowPing, slowSilence = 15 * time.Second, "35000"
	fastPing, fastSilence = 3500 * time.Millisecond, "5500"
	eventTimeout          = 10 * time.Second
	// longestPoll stays under the minute after which proxies commonly give up.
	longestPoll = 50 * time.Second
)

var (
	errClientGone = errors.New("the stream cannot be written to")
	// ErrClosing ends a long poll.
	ErrClosing = errors.New("the server is about to stop")
)

// Stream sends server-sent events. It calls update whenever changed yields,
// until the client leaves or the server closes.
func (r *Request) Stream(p player.ID, changed <-chan struct{}, update func() error) error {
	release, err := r.site.Streams.admit(p, r.LimitedNetwork())
	if err != nil {
		return err
	}
	defer release()
	ping := time.NewTimer(slowPing)
	defer ping.Stop()
	for err == nil {
		select {
		case <-r.Context().Done():
			return nil
		case <-r.site.Closing:
			return nil
		case <-ping.C:
			err = r.ping()
		case <-changed:
			err = onAnotherStack(update)
		}
		ping.Reset(slowPing)
		if r.pingsOften {
			ping.Reset(fastPing)
		}
	}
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

// LongPoll is Stream for a browser without script. It calls isOver whenever changed
// yields, until that returns true. It returns false if the wait ends first.
func (r *Request) LongPoll(p player.ID, changed <-chan struct{}, isOver func() bool) (bool, error) {
	release, err := r.site.Streams.admit(p, r.LimitedNetwork())
	if err != nil {
		return false, err
	}
	defer release()
	r.extendDeadline(longestPoll + eventTimeout)
	timeout := time.After(longestPoll)
	for {
		select {
		case <-r.Context().Done():
			return false, r.Context().Err()
		case <-r.site.Closing:
			return false, ErrClosing
		case <-timeout:
			return false, nil
		case <-changed:
			if isOver() {
				return true, nil
			}
		}
	}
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

// SendFragments writes an event whose fragments the script patches into the page.
func (r *Request) SendFragments(fragments templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := fragments.Render(r.Context(), buffer); err != nil {
		return err
	}
	return r.SendEvent("patch", buffer.Bytes())
}

// SendEvent writes one event. Headers wait for the first, so that until then an error can have its status.
func (r *Request) SendEvent(name string, data []byte) error {
	w := r.c.Response()
	if !w.Committed {
		r.sendUnbuffered("text/event-stream")
	}
	event := templ.GetBuffer()
	defer templ.ReleaseBuffer(event)
	event.WriteString("event: " + name + "\ndata: ")
	// A line break in the data must not start a field of its own. IndexByte is far faster than IndexAny.
	for bytes.IndexByte(data, '\n') >= 0 || bytes.IndexByte(data, '\r') >= 0 {
		end := bytes.IndexAny(data, "\r\n")
		event.Write(data[:end])
		event.WriteString("\ndata: ")
		data = data[end+1:]
	}
	event.Write(data)
	event.WriteString("\n\n")

	r.extendDeadline(eventTimeout)
	_, err := w.Write(event.Bytes())
	if err != nil || http.NewResponseController(w.Writer).Flush() != nil {
		return errClientGone
	}
	return nil
}

// extendDeadline lets a response outlast the server's own timeouts.
func (r *Request) extendDeadline(by time.Duration) {
	// It fails only for a writer that has no deadlines, or a connection that the next write will find dead.
	_ = http.NewResponseController(r.c.Response().Writer).SetWriteDeadline(time.Now().Add(by))
}
