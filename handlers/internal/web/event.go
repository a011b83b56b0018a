package web

import (
	"bytes"
	"errors"
	"net/http"
	"time"

	"github.com/a-h/templ"
)

const eventTimeout = 10 * time.Second

var errClientGone = errors.New("the stream cannot be written to")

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

	r.lastEvent = time.Now()
	if r.writeEvent(event.Bytes()) != nil {
		return errClientGone
	}
	return nil
}

func (r *Request) writeEvent(event []byte) error {
	if r.conn != nil {
		deadlineErr := r.conn.SetWriteDeadline(time.Now().Add(eventTimeout))
		_, err := r.conn.Write(event)
		return errors.Join(deadlineErr, err)
	}
	w := r.c.Response()
	if !w.Committed {
		r.sendUnbuffered("text/event-stream")
		if r.HTTP().ProtoMajor == 1 {
			r.Header().Set("Transfer-Encoding", "identity") // no chunks, so that takeConnection need not write any
		}
	}
	r.extendDeadline(eventTimeout)
	_, err := w.Write(event)
	return errors.Join(err, http.NewResponseController(w.Writer).Flush())
}

// extendDeadline lets a response outlast the server's own timeouts.
func (r *Request) extendDeadline(by time.Duration) {
	// It fails only for a writer that has no deadlines, or a connection that the next write will find dead.
	_ = http.NewResponseController(r.c.Response().Writer).SetWriteDeadline(time.Now().Add(by))
}
