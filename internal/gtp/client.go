package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

var (
	// ErrRefused means that an engine answered a command with "?".
	ErrRefused = errors.New("refused")
	// ErrGone means that an engine has exited, or no longer speaks GTP.
	ErrGone = errors.New("the engine is gone")
)

// A Client sends commands to an engine that runs as another process.
type Client struct {
	process *exec.Cmd
	in      io.WriteCloser
	lines   <-chan line
	kill    context.CancelFunc
}

// Start runs a program with its arguments. Its standard error goes to log,
// which may be nil. The caller must Close the client.
func Start(command []string, log io.Writer) (*Client, error) {
	if len(command) == 0 {
		return nil, errors.New("the engine's command is empty")
	}
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = log
	process.WaitDelay = time.Second // for a child of the engine that keeps its output open
	in, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	ctx, stopReading := context.WithCancel(context.Background())
	kill := func() {
		stopReading()
		_ = process.Process.Kill() // fails only if it has exited already
	}
	return &Client{process: process, in: in, lines: readLines(ctx, out), kill: kill}, nil
}

// Send gives one command and returns its reply. After any error but
// [ErrRefused], the client is good only for closing.
func (c *Client) Send(ctx context.Context, command string) (string, error) {
	if _, err := fmt.Fprintln(c.in, command); err != nil {
		return "", fmt.Errorf("%w: %w", ErrGone, err)
	}
	reply, err := c.readReply(ctx)
	if err != nil {
		return "", err
	}
	switch text := strings.TrimSpace(reply[1:]); reply[0] {
	case '=':
		return text, nil
	case '?':
		return "", fmt.Errorf("%w: %s", ErrRefused, text)
	}
	return "", fmt.Errorf("%w: it wrote %.80q", ErrGone, reply)
}

// readReply returns the next lines up to a blank one. There is at least one.
func (c *Client) readReply(ctx context.Context) (string, error) {
	var reply strings.Builder
	for reply.Len() < maxLine {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case l := <-c.lines:
			switch {
			case l.err != nil:
				return "", fmt.Errorf("%w: %w", ErrGone, l.err)
			case strings.TrimSpace(l.text) != "":
				reply.WriteString(l.text + "\n")
			case reply.Len() > 0:
				return reply.String(), nil
			}
		}
	}
	return "", fmt.Errorf("%w: its reply does not end", ErrGone)
}

// Close asks the engine to quit, and ends it if it does not. How it exits no
// longer matters, so there is no error to return.
func (c *Client) Close() {
	_, _ = fmt.Fprintln(c.in, "quit")
	_ = c.in.Close()
	killTimer := time.AfterFunc(time.Second, c.kill)
	_ = c.process.Wait()
	killTimer.Stop()
	c.kill()
}
