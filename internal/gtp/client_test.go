package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"testing"
)

// TestMain lets the test binary stand in for an engine.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "be-an-engine":
		_ = Serve(context.Background(), os.Stdin, os.Stdout, hard())
	case "be-dead":
	case "be-chatty":
		fmt.Print("Welcome!\n\n")
		fallthrough
	case "be-silent":
		_, _ = io.Copy(io.Discard, os.Stdin)
	default:
		m.Run()
	}
}

func start(t *testing.T, role string) *Client {
	t.Helper()
	c, err := Start([]string{os.Args[0], role}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func TestAClientGetsRepliesAndRefusals(t *testing.T) {
	c := start(t, "be-an-engine")
	if _, err := c.Send(t.Context(), "undo"); !errors.Is(err, ErrRefused) {
		t.Errorf("undo on an empty board: %v", err)
	}
	if got, err := c.Send(t.Context(), "name"); got != "Hex hard" || err != nil {
		t.Errorf("name: %q, %v", got, err)
	}
}

func TestAnEngineThatExitsOrBabblesIsGone(t *testing.T) {
	for _, role := range []string{"be-dead", "be-chatty"} {
		if _, err := start(t, role).Send(t.Context(), "name"); !errors.Is(err, ErrGone) {
			t.Errorf("%s: %v", role, err)
		}
	}
}

func TestAClientStopsWaitingWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := start(t, "be-silent").Send(ctx, "name"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
