package cli

import (
	"strings"
	"testing"
)

func TestConvertPrintsTheChosenGamesOrSaysWhyNot(t *testing.T) {
	const (
		sgf   = "(;GM[11]SZ[9]PB[Ann]RE[B+T];B[c2];W[swap-pieces])"
		study = "SZ[5]AB[d2]PL[W]XY[1]\n;W[c2]C[Good]TR[a1]\n(;B[pass])\n(;B[a1])"
		three = "(;SZ[5];B[a1])(;GM[1])(;SZ[7];B[b2];W[b2])"
	)
	for _, c := range []struct {
		in, args, out, errs string
		status              int
	}{
		{sgf, "-", "(;FF[4]GM[11]CA[UTF-8]AP[Hex:1]SZ[9]PB[Ann]RE[B+Time]\n;B[c2];W[swap-pieces])\n", "", 0},
		{sgf, "- --to hexworld", "https://hexworld.org/board/#9c1,c2:s:fw\n",
			"Left out: the players’ names. The loss on time is written as a forfeit.", 0},
		{sgf, "- --to json",
			`{"size":9,"moves":["c2","swap"],"first":"Ann","second":"","winner":"first","ending":"time"}` + "\n",
			"", 0},
		{"(;GM[11])", "- --to json",
			`{"size":11,"moves":[],"first":"","second":"","winner":"","ending":"none"}` + "\n", "", 0},
		{"1.C2 2.L1", "- --to moves", "c2 l1\n", "13×13 was assumed", 0},
		{"c2 l1", "- --size 9", "", "Move 2, “l1”, is off the board.\nGive --partial", 1},
		{"c2 l1", "- --size 9 --to moves --partial", "c2\n", "kept up to move 1", 0},
		{three, "-", "", "--game N, or give --all\nGame 1 · 5×5 · 1\u00a0move\nGame 2 · This is a game of Go", 1},
		{three, "- --to moves --game 1", "a1\n", "leaves out the size, 5×5", 0},
		{three, "- --game 4", "", "from 1 to 3", 1},
		{three, "- --all", "", "game 2: This is a game of Go", 1},
		{three, "- --to moves --all --partial", "5x5\na1\n\n7x7\nb2\n\n", "It was left out", 0},
		{sgf + sgf, "- --to moves --all", "9x9\nc2 swap\nB+Time\n\n9x9\nc2 swap\nB+Time\n\n", "game 2: Left out", 0},
		{"9x9\nc2 swap\nB+Time\n\n5x5\na1\n\n5x5\nb2\n\n", "- --to hexworld --all",
			"https://hexworld.org/board/#9c1,c2:s:fw\n" +
				"https://hexworld.org/board/#5c1,a1\nhttps://hexworld.org/board/#5c1,b2\n", "as a forfeit", 0},
		{"/review?size=5&moves=a1&try=b2", "- --to hexworld",
			"https://hexworld.org/board/#5c1,a1\n", "Left out: variations.", 0},
		{"(;GM[11]" + study + ")", "-", "(;FF[4]GM[11]CA[UTF-8]AP[Hex:1]" + study + ")\n", "", 0},
		{"(;GM[11]" + study + ")", "- --to json",
			`{"size":5,"setup":{"first":["d2"],"second":[]},"turn":"second","moves":["c2","pass"],` +
				`"first":"","second":"","winner":"","ending":"none"}` + "\n",
			"Left out: variations, comments, marks on cells and details", 0},
		{"", "-", "", "No game was found", 1},
		{"a1", "- --size 20", "", "--size 20", 1},
		{"a1", "- --to png", "", "--to", 2},
		{"", "absent.sgf", "", "absent.sgf", 1},
	} {
		out, errs, status := runCommand(t, c.in, strings.Fields("convert "+c.args)...)
		if out != c.out || status != c.status || !strings.Contains(errs, c.errs) || c.errs == "" && errs != "" {
			t.Errorf("%q %s: status %d, %q, %q", c.in, c.args, status, out, errs)
		}
	}
}
