package gtp

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"hex/bot"
)

func hard() Config {
	return Config{Options: bot.Options{Level: bot.Hard, Now: func() time.Time { return time.Time{} }}, Version: "1.2"}
}

func serve(t testing.TB, config Config, input string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(input), &out, config); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// converse runs a script with lines of "command -> pattern for the whole reply".
// A line without an arrow must succeed with an empty reply.
func converse(t *testing.T, config Config, script string) {
	t.Helper()
	var commands, patterns []string
	for line := range strings.Lines(strings.TrimSpace(script)) {
		command, pattern, found := strings.Cut(strings.TrimSpace(line), " -> ")
		if !found {
			pattern = "= "
		}
		commands, patterns = append(commands, command), append(patterns, pattern)
	}
	replies := strings.Split(serve(t, config, strings.Join(commands, "\n")), "\n\n")
	if len(replies) != len(commands)+1 {
		t.Fatalf("%d commands got the replies %q", len(commands), replies)
	}
	for i, pattern := range patterns {
		if !regexp.MustCompile("(?s)^(" + pattern + ")$").MatchString(replies[i]) {
			t.Errorf("line %d, %s: got %q, want %s", i+1, commands[i], replies[i], pattern)
		}
	}
}

func TestFraming(t *testing.T) {
	got := serve(t, hard(), "# hello\n\n7 protocol_version # why\r\n\tCLEAR_BOARD\n8 nonsense\n9\nquit\nname\n")
	if want := "=7 2\n\n= \n\n?8 unknown command\n\n?9 no command\n\n= \n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHexGuiAttachesAndPlays(t *testing.T) {
	converse(t, hard(), `
		name -> = Hex hard
		version -> = 1.2
		hexgui-analyze_commands -> = param/.*
		known_command time_left -> = true
		known_command dance -> = false
		list_commands -> = boardsize\n.*\nversion
		boardsize 3 3
		play W a3
		play Black B1
		play b b2
		showboard -> = \n  a  b  c\n 1\\\.  B  \.\\1\n  2\\\.  B  \.\\2\n   3\\W  \.  \.\\3\n      a  b  c
		genmove b -> = b3
		genmove w -> = resign
		play w resign
		undo
		genmove w -> = b3
		boardsize 3
		undo -> \? cannot undo`)
}

func TestABadCommandChangesNothingAndTheEngineGoesOn(t *testing.T) {
	converse(t, hard(), `
		boardsize 5
		play b c3
		boardsize 20 -> \? unacceptable size.*
		boardsize 5 6 -> \? unacceptable size.*
		boardsize five -> \? unacceptable size.*
		play w c3 -> \? illegal move.*taken
		play w f1 -> \? illegal move.*off the board
		play w 33 -> \? illegal move.*
		play green a1 -> \? colour.*
		play b -> \? usage: play COLOUR MOVE
		genmove b now -> \? usage: genmove COLOUR
		time_left b 5m -> \? .*seconds
		time_settings 60 soon 1 -> \? .*seconds
		time_left b NaN -> \? .*seconds
		time_left b 5 -1 -> \? .*moves
		param_game allow_swap maybe -> \? .*0 or 1
		`+strings.Repeat("x", 3*maxLine)+` -> \? line is too long
		undo
		undo -> \? cannot undo`)
}

func TestTheSwapIsOffUntilAllowed(t *testing.T) {
	converse(t, hard(), `
		play b f6
		play w swap-pieces -> \? .*allow_swap.*
		genmove w -> = [a-k]\d+
		undo
		param_game allow_swap 1
		param_game -> = \n\[bool\] allow_swap 1
		genmove b -> = [a-k]\d+
		undo
		genmove w -> = swap-pieces
		play w swap-pieces -> \? .*not on offer`)
}

func TestSwapDialects(t *testing.T) {
	const mirrored, unchanged = `= [^B]*\n +5\\\.  \.  \.  W[^B]*`, `= [^W]*\n +4\\\.  \.  \.  \.  B[^W]*`
	const opening = "boardsize 9\nparam_game allow_swap 1\nplay b e4\n"
	converse(t, hard(), opening+`genmove w -> = swap-pieces
		showboard -> `+mirrored+`
		undo
		play w swap-sides
		showboard -> `+unchanged+`
		genmove w -> = [a-i]\d`)

	sides := hard()
	sides.SwapMeansSides = true
	converse(t, sides, opening+`genmove w -> = swap-pieces
		showboard -> `+unchanged)
}

func TestOneWhiteStoneWithBlackToMoveIsNotSwappedAgain(t *testing.T) {
	converse(t, hard(), `
		param_game allow_swap 1
		play w f6
		genmove b -> = [a-k]\d+`)
}

func TestTimeLeftLimitsTheSearch(t *testing.T) {
	spent := func(ceiling time.Duration, commands string) time.Duration {
		var now time.Time
		tick := func() time.Time { now = now.Add(time.Millisecond); return now }
		config := Config{Options: bot.Options{Level: bot.Master, Time: ceiling, Now: tick}}
		serve(t, config, "play b c2\nplay w f6\n"+commands)
		return now.Sub(time.Time{})
	}
	const ms = time.Millisecond
	for _, tc := range []struct {
		commands      string
		ceiling, want time.Duration
	}{
		{"time_left b 2.9\ngenmove b", 0, 90 * ms}, // over 29 moves
		{"time_left b 0.2 2\ngenmove b", 0, 90 * ms},
		{"time_left b 0.1 2\ngenmove b\ngenmove b", 0, 92 * ms}, // the clock runs down by itself
		{"time_left b 600\ngenmove b", 50 * ms, 50 * ms},
		{"time_left w 0\ngenmove b", 50 * ms, 50 * ms},
		{"time_left b 0\ngenmove b", 0, 0},
		{"time_settings 2.9 0 0\ngenmove b", 0, 90 * ms},
		{"time_settings 0 0.1 2\ngenmove b\ngenmove b\ngenmove b", 0, 138 * ms}, // a period, and half the next
		{"time_settings 0 0.1 1\nclear_board\nplay b c2\nplay w f6\ngenmove b", 0, 90 * ms},
		{"time_settings 0 0.001 0\ngenmove b", 50 * ms, 50 * ms}, // no limit
	} {
		if got := spent(tc.ceiling, tc.commands); got < tc.want || got > tc.want+15*ms {
			t.Errorf("%q took %v, want just over %v", tc.commands, got, tc.want)
		}
	}
}

func TestServeEndsWithItsContextWhileWaitingForInput(t *testing.T) {
	in, silent := io.Pipe()
	defer silent.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Serve(ctx, in, io.Discard, hard()); err != nil {
		t.Error(err)
	}
}

func FuzzEveryReplyIsWellFormed(f *testing.F) {
	f.Add("boardsize 2\nparam_game allow_swap 1\n1 genmove b\nplay w swap\nundo\ntime_left w 1 1\ngenmove w\nshowboard")
	reply := regexp.MustCompile(`^([=?]\d* [^\n]*(\n[^\n]+)*\n\n)*$`)
	f.Fuzz(func(t *testing.T, input string) {
		if got := serve(t, Config{Options: bot.Options{Level: bot.Easy}}, input); !reply.MatchString(got) {
			t.Errorf("got %q", got)
		}
	})
}
