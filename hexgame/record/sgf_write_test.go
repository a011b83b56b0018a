package record_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/testkit/hextest"
)

func ExampleWriteSGF() {
	moves, _ := hexgame.ParseMoves("c2 swap f6")
	game, _ := hexgame.New(hexgame.Rules{Size: 11, Swap: true}, moves...)
	game, _ = game.Resign(hexgame.Second)
	_ = record.WriteSGF(os.Stdout, record.Record{Game: game, First: "Ann", Second: "Bo"})
	// Output:
	// (;FF[4]GM[11]CA[UTF-8]AP[Hex:1]SZ[11]PB[Ann]PW[Bo]RE[B+Resign]
	// ;B[c2];W[swap-pieces];B[f6])
}

func sgf(t *testing.T, r record.Record) string {
	t.Helper()
	var out strings.Builder
	if err := record.WriteSGF(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestResultsNameTheWinnerAndTheEnding(t *testing.T) {
	open := hextest.Game(t, 3, "b1 a1")
	onTime, _ := open.Lose(hexgame.First, hexgame.ByTime)
	forfeited, _ := open.Lose(hexgame.Second, hexgame.ByForfeit)
	for want, game := range map[string]hexgame.Game{
		"SZ[3]\n":              open,
		"SZ[3]RE[W+Time]\n":    onTime,
		"SZ[3]RE[B+Forfeit]\n": forfeited,
		"SZ[3]RE[B+]\n":        hextest.Game(t, 3, "b1 a1 b2 a2 a3"),
	} {
		if got := sgf(t, record.Record{Game: game}); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestTextIsEscaped(t *testing.T) {
	got := sgf(t, record.Record{Game: hextest.Game(t, 3, ""), First: `[a]\`, Comment: "é\xff"})
	if want := `PB[[a\]\\]GC[é` + "\uFFFD]"; !strings.Contains(got, want) {
		t.Errorf("%q lacks %q", got, want)
	}
}

func TestARecordWithoutAGameIsRefused(t *testing.T) {
	if err := record.WriteSGF(io.Discard, record.Record{}); !errors.Is(err, hexgame.ErrSize) {
		t.Errorf("got %v", err)
	}
}
