// Package gtp speaks the Go Text Protocol as Hex programs use it: as an engine
// for HexGui and referees, and as the client of another program.
//
// Black is the first player. Colours need not alternate.
package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// maxLine is the most bytes that a line may have, in either direction.
const maxLine = 1 << 16

var (
	errLongLine    = errors.New("line is too long")
	errInterrupted = errors.New("interrupted")
)

// interruptLine is the comment with which HexGui's Stop button ends the command that is running.
const interruptLine = "# interrupt"

// interrupted reports whether a command should answer now, with what it has.
func interrupted(ctx context.Context) bool { return errors.Is(context.Cause(ctx), errInterrupted) }

// Serve answers commands until it is told to quit, the input ends or ctx does.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	e, lines := newEngine(config), readLines(ctx, in)
	for !e.done {
		var l line
		select {
		case l = <-lines:
		case <-ctx.Done():
			return nil
		}
		var id, reply string
		err := l.err
		switch {
		case err == nil:
			var words []string
			if id, words = parse(l.text); id == "" && len(words) == 0 {
				continue
			}
			reply, err = e.run(l.ctx, words)
		case errors.Is(err, io.EOF):
			return nil
		case !errors.Is(err, errLongLine):
			return err
		}
		status := "="
		if err != nil {
			status, reply = "?", strings.Join(strings.Fields(err.Error()), " ") // a blank line would end the reply
		}
		if _, err := fmt.Fprintf(out, "%s%s %s\n\n", status, id, reply); err != nil {
			return err
		}
	}
	return nil
}

// parse splits a command into its optional number and its words.
func parse(text string) (id string, words []string) {
	text, _, _ = strings.Cut(text, "#")
	words = strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if len(words) > 0 && strings.Trim(words[0], "0123456789") == "" {
		return words[0], words[1:]
	}
	return "", words
}

type line struct {
	text string
	err  error
	ctx  context.Context // ends if the line's command is interrupted
}

// readLines reads on a goroutine of its own, since a read cannot be interrupted.
// That ends after any error but errLongLine, or at the first line after ctx ends.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		r := bufio.NewReaderSize(in, maxLine)
		endLast := func(error) {}
		for {
			l := readLine(r)
			if strings.TrimSpace(l.text) == interruptLine {
				endLast(errInterrupted)
				continue
			}
			var end context.CancelCauseFunc
			l.ctx, end = context.WithCancelCause(ctx)
			select {
			case lines <- l: // so the last command is over
				endLast(nil)
				endLast = end
			case <-ctx.Done():
				end(nil)
				return
			}
			if l.err != nil && !errors.Is(l.err, errLongLine) {
				return
			}
		}
	}()
	return lines
}

func readLine(r *bufio.Reader) line {
	text, more, err := r.ReadLine()
	if !more {
		return line{text: string(text), err: err}
	}
	for more {
		_, more, _ = r.ReadLine() // an error here comes again on the next read
	}
	return line{err: errLongLine}
}
