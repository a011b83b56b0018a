package gtp

import (
	"os"
	"testing"
	"time"
)

func TestLoadSGFTakesGamesAndSetUpPositions(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"game.sgf":  "(;GM[11]SZ[3];B[b1];W[swap-pieces];B[b2](;W[c1])(;W[a3]))",
		"setup.sgf": "(;GM[11]SZ[3];AB[b1][b2]AW[a3]PL[W])",
		"bad.sgf":   "(;GM[11]SZ[3];B[a1];W[a1])",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	converse(t, hard(), `
		loadsgf game.sgf
		showboard -> = .*1\\\.  \.  W.*2\\W  B  \..*3\\\.  \.  \..*
		undo
		play w c1
		loadsgf game.sgf 1
		showboard -> = [^W]*1\\\.  B  \.[^W]*
		genmove w -> = [a-c]\d
		loadsgf setup.sgf 0
		loadsgf bad.sgf -> \? cannot load file.*a1.*
		loadsgf absent.sgf -> \? cannot load file.*
		loadsgf game.sgf -1 -> \? .*moves
		dfpn-solve-state -> = white
		dfpn-solve-state black -> = black
		genmove w -> = b3`)
}

func TestSolveStateNamesTheWinnerOrSaysUnknown(t *testing.T) {
	var now time.Time
	config := hard()
	config.Options.Now = func() time.Time { now = now.Add(time.Millisecond); return now }
	converse(t, config, `
		boardsize 4 4
		play b a1
		dfpn-solve-state white -> = white
		dfpn-solve-state -> = white
		play w pass
		dfpn-solve-state -> = black
		undo
		dfpn-solve-state green -> \? colour.*
		play b a2
		play b a3
		play b a4
		dfpn-solve-state white -> = black
		boardsize 11
		param_dfpn timelimit 0 -> \? .*above 0
		param_dfpn timelimit 0.005
		param_dfpn -> = \n\[string\] timelimit 0.005
		dfpn-solve-state black -> = unknown`)
}

func TestAnInterruptEndsOnlyTheRunningCommand(t *testing.T) {
	// The clock stands still, so nothing else would end the first search.
	got := serve(t, hard(), "dfpn-solve-state black\n# interrupt\nboardsize 3\ndfpn-solve-state black\n")
	if want := "= unknown\n\n= \n\n= black\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
