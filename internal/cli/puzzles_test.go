package cli

import (
	"context"
	"strings"
	"testing"
)

func TestPuzzlesWritesNothingUnlessItFinishes(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for want, args := range map[string][]string{"--each": {"puzzles", "--each", "0"}, "stopped early": {"puzzles"}} {
		var out, errs strings.Builder
		status := Main(stopped, args, Streams{Out: &out, Err: &errs}, nil)
		if status == 0 || out.Len() > 0 || !strings.Contains(errs.String(), want) {
			t.Errorf("%v: status %d, %q, %q", args, status, &out, &errs)
		}
	}
}
