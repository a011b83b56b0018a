package handlers

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	players "hex/internal/player"
	"hex/internal/room"
	"hex/internal/words"
)

const (
	pingInterval = 15 * time.Second // public/js/stream.js expects it
	eventTimeout = 10 * time.Second
)

// follow streams server-sent events: it calls update whenever changed yields,
// until the client leaves or the server closes.
func (s *server) follow(c echo.Context, p players.ID, changed <-chan struct{}, update func() error) error {
	release, err := s.streams.admit(p, s.limitedAddress(c))
	if err != nil {
		return err
	}
	defer release()
	ping := time.NewTicker(pingInterval)
	defer ping.Stop()
	for err == nil {
		select {
		case <-c.Request().Context().Done():
			return nil
		case <-s.Closing:
			return nil
		case <-ping.C:
			err = sendEvent(c, "ping", nil)
		case <-changed:
			if err = onAnotherStack(update); errors.Is(err, room.ErrUnavailable) {
				err = sendEvent(c, "away", []byte(english.Sentence(english.Problem(words.RoomsAway))))
			}
		}
	}
	if errors.Is(err, errClientGone) {
		return nil
	}
	return err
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

var errClientGone = errors.New("the stream cannot be written to")

func sendFragments(c echo.Context, fragments templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := fragments.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	return sendEvent(c, "patch", buffer.Bytes())
}

// sendEvent writes one event. Headers wait for the first, so that until then an error can have its status.
func sendEvent(c echo.Context, name string, data []byte) error {
	w := c.Response()
	if !w.Committed {
		w.Header().Set(echo.HeaderContentType, "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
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

	extendDeadline(c, eventTimeout)
	_, err := w.Write(event.Bytes())
	if err != nil || http.NewResponseController(w.Writer).Flush() != nil {
		return errClientGone
	}
	return nil
}

// extendDeadline lets a response outlast the server's own timeouts.
func extendDeadline(c echo.Context, by time.Duration) {
	// It fails only for a writer that has no deadlines, or a connection that the next write will find dead.
	_ = http.NewResponseController(c.Response().Writer).SetWriteDeadline(time.Now().Add(by))
}
