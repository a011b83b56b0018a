package cli

import (
	"context"
	"strings"
	"testing"
)

func TestSolvePrintsWhatItProved(t *testing.T) {
	for want, args := range map[string][]string{
		"The first player wins. Every winning move: d1 c2 b3 a4\n": {"--size", "4", "--all"},
		"The first player wins, whatever the second plays now.":    {"--size", "5", "--moves", "C3"},
		"The second player wins by: swap\n":                        {"--size", "5", "--moves", "c3", "--swap"},
		"The first player wins by: ":                               {"--size", "3", "--moves", "pass pass", "--swap"},
		"The first player has won.":                                {"--size", "2", "--moves", "a1,b1,a2"},
		"Unknown":                                                  {"--time", "1ns"},
		`{"result":"win","winner":"second","winning_moves":["b2"],"undecided_moves":[],`: {
			"--size", "3", "--moves", "a1", "--all", "--json",
		},
		`{"result":"loss","winner":"second","winning_moves":[],"undecided_moves":[],`: {
			"--size", "3", "--moves", "b2 swap", "--json",
		},
		`{"result":"unknown","winner":"","winning_moves":[],"undecided_moves":["a1","b1","c1"`: {
			"--time", "1ns", "--json",
		},
	} {
		out, errs, status := runCommand(t, "", append([]string{"solve"}, args...)...)
		if status != 0 || !strings.HasPrefix(out, want) || strings.TrimSpace(errs) != "" {
			t.Errorf("%v: status %d, %q, %q", args, status, out, errs)
		}
	}
}

func TestSolveNamesWhatIsWrong(t *testing.T) {
	for want, args := range map[string][]string{
		"size":   {"--size", "20"},
		"d4":     {"--moves", "d4 d4"},
		"h8":     {"--size", "7", "--moves", "h8"},
		"banana": {"--moves", "banana"},
		"--time": {"--time", "0s"},
	} {
		out, errs, status := runCommand(t, "", append([]string{"solve"}, args...)...)
		if status == 0 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%v: status %d, %q", args, status, errs)
		}
	}
}

func TestAnInterruptedSolveDoesNotBlameTheTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	status := Main(ctx, []string{"solve"}, Streams{Out: &out, Err: &out}, nil)
	got := out.String()
	if status == 0 || !strings.Contains(got, "Unknown") || !strings.Contains(got, "stopped early") ||
		strings.Contains(got, "--time") {
		t.Errorf("status %d, %q", status, got)
	}
}
