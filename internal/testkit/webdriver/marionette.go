package webdriver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"time"
)

// OverMarionette starts a session on a connection to Firefox. Each command may take as long as limit.
func OverMarionette(conn net.Conn, limit time.Duration) (*Session, error) {
	m := &marionette{conn: conn, in: bufio.NewReader(conn), limit: limit}
	var greeting Object
	if err := m.read(&greeting); err != nil {
		return nil, err
	}
	var answer newSessionAnswer
	if err := m.call("WebDriver:NewSession", Object{}, &answer); err != nil {
		return nil, err
	}
	send := func(c command, parameters Object) (json.RawMessage, error) {
		var result struct{ Value json.RawMessage }
		err := m.call(c.marionette, parameters, &result)
		return result.Value, err
	}
	return &Session{Browser: answer.browser(), send: send}, nil
}

// Marionette's messages are a length, a colon and JSON. A request is
// [0, id, name, parameters], and its answer is [1, id, failure, result].
type marionette struct {
	conn   net.Conn
	in     *bufio.Reader
	limit  time.Duration
	lastID int
}

func (m *marionette) call(name string, parameters Object, result any) error {
	m.lastID++
	request, err := json.Marshal([]any{0, m.lastID, name, parameters})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return err
	}
	var kind, id int
	var refusal *failure
	if err := m.read(&[]any{&kind, &id, &refusal, result}); err != nil {
		return err
	}
	if id != m.lastID {
		return fmt.Errorf("webdriver: got the answer to request %d, want %d", id, m.lastID)
	}
	if refusal != nil {
		return refusal
	}
	return nil
}

func (m *marionette) read(message any) error {
	if err := m.conn.SetReadDeadline(time.Now().Add(m.limit)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	body := make([]byte, length)
	if _, err := io.ReadFull(m.in, body); err != nil {
		return err
	}
	return json.Unmarshal(body, message)
}
