package study_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/testkit/hextest"
)

func read(t *testing.T, sgf string) study.Cursor {
	t.Helper()
	got, err := record.ReadTree(strings.NewReader(sgf), record.Options{})
	if err != nil {
		t.Fatalf("%s: %v", sgf, err)
	}
	return study.NewCursor(got.Tree)
}

func write(t *testing.T, c study.Cursor) string {
	t.Helper()
	var sgf strings.Builder
	if err := record.WriteTree(&sgf, c.Tree); err != nil {
		t.Fatal(err)
	}
	return sgf.String()
}

// randomAction steps or edits. One that is refused returns the cursor as it was.
func randomAction(c study.Cursor, rng *rand.Rand, kinds int) study.Cursor {
	cell := hexgame.Cell{Letter: 1 + rng.IntN(4), Number: 1 + rng.IntN(4)}
	side := hexgame.Side(rng.IntN(3))
	actions := []func() (study.Cursor, error){
		c.Back, c.Back, c.Forward, c.Promote, c.Delete,
		func() (study.Cursor, error) { return c.Play(hexgame.Place(cell)) },
		func() (study.Cursor, error) { return c.Play(hexgame.Place(cell)) },
		func() (study.Cursor, error) { return c.Try(hexgame.Place(cell)) },
		func() (study.Cursor, error) { return c.Play(hexgame.Pass()) },
		func() (study.Cursor, error) { return c.Play(hexgame.Swap()) },
		func() (study.Cursor, error) { return c.OtherVariation(1) },
		func() (study.Cursor, error) { return c.SetStone(cell, side) },
		func() (study.Cursor, error) { return c.SetTurn(max(side, hexgame.First)), nil },
		func() (study.Cursor, error) { return c.SetComment([]string{"", "a]\\b", "x\ny"}[side]) },
		func() (study.Cursor, error) { return c.SetLabel(cell, []string{"", ":", "]"}[side]) },
		func() (study.Cursor, error) { return c.ToggleMark(record.Mark{Cell: cell, Shape: record.Cross}) },
	}
	next, _ := actions[rng.IntN(min(kinds, len(actions)))]()
	return next
}

var starts = []string{
	"(;GM[11]SZ[4])",
	"(;GM[11]SZ[4]PB[Ann]RE[B+Resign];B[b1];W[swap-pieces];B[c2])",
	"(;GM[11]SZ[4]AB[a1][b2];W[c1];W[c2];B[d4];AE[a1];B[a4])",
}

func TestAnyEditsLeaveATreeThatCanBeStoredAndFoundAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 90 {
		c := read(t, starts[round%len(starts)])
		for range 40 {
			old, before := c, write(t, c)
			c = randomAction(c, rng, 100)
			if write(t, old) != before {
				t.Fatalf("an edit changed the shared tree %s", before)
			}
			sgf := write(t, c)
			again, err := read(t, sgf).Find(c.Place())
			if err != nil || again.Line().Position() != c.Line().Position() || write(t, again) != sgf {
				t.Fatalf("%s at %s reads back differently: %v", sgf, c.Place(), err)
			}
			if step := c.Step(); step.Number != c.Line().Ply() {
				t.Fatalf("%s at %s is move %d, and numbered %d", sgf, c.Place(), c.Line().Ply(), step.Number)
			}
		}
	}
}

func TestALineHoldsAllOfATreeThatFitsIt(t *testing.T) {
	const withoutNotes = 13
	rng, fitted := rand.New(rand.NewPCG(2, 2)), 0
	for round := range 200 {
		c := read(t, starts[round%2])
		for range 20 {
			next := randomAction(c, rng, withoutNotes)
			line, fits := next.AsLine()
			if !fits {
				continue
			}
			c, fitted = next, fitted+1
			again, err := line.Cursor().Find(c.Place())
			if err != nil || again.Step().Main != c.Step().Main || nodes(again) != nodes(c) ||
				again.Line().Position().Stones() != c.Line().Position().Stones() {
				t.Fatalf("%s at %s came back as %s: %v", write(t, c), c.Place(), write(t, again), err)
			}
		}
	}
	if fitted < 1000 {
		t.Errorf("only %d trees fitted", fitted)
	}
}

func nodes(c study.Cursor) (count int) {
	for range c.Tree.Root.All() {
		count++
	}
	return count
}

func TestAMoveAfterAGamesEndIsAVariationUntilPromoted(t *testing.T) {
	tried, _ := read(t, starts[1]).Play(hexgame.Place(hextest.Cell(t, "d4")))
	if game := tried.Game().Game; !tried.InVariation() || game.Ply() != 3 || game.Winner() != hexgame.First {
		t.Errorf("the game became %v, won by %v", game.Moves(), game.Winner())
	}
	if _, err := tried.Return().Forward(); !errors.Is(err, study.ErrAtEnd) {
		t.Errorf("Forward from the game's end: %v", err)
	}
	promoted, _ := tried.Promote()
	if game := promoted.Game().Game; promoted.InVariation() || game.Ply() != 4 || game.Over() {
		t.Errorf("the promoted game is %v, won by %v", game.Moves(), game.Winner())
	}
	if deleted, _ := tried.Delete(); write(t, deleted) != write(t, read(t, starts[1])) {
		t.Errorf("deleting the move leaves %s", write(t, deleted))
	}
}

func TestAPlaceThatIsGoneLeadsToTheNearest(t *testing.T) {
	c := read(t, "(;GM[11]SZ[4];B[a1](;W[a2])(;W[b2];B[c3]))")
	for place, want := range map[string]string{
		"9-2.1": "3-2.1", "3-2.2": "1", "2-2.x": "1", "1-5.1": "1", "": "2", "-1": "2", "3-2.-1": "1",
	} {
		if got, err := c.Find(place); got.Place() != want || !errors.Is(err, study.ErrNoSuchPlace) {
			t.Errorf("%q leads to %s, %v; want %s", place, got.Place(), err, want)
		}
	}
}

func TestAClockShowsItsLatestTime(t *testing.T) {
	c := read(t, "(;GM[11]SZ[4]TM[300];B[a1]BL[290];W[a2]WL[280];B[a3]BL[270])")
	for ply, want := range [][2]time.Duration{{300, 300}, {290, 300}, {290, 280}, {270, 280}} {
		at, _ := c.GoTo(ply)
		first, _ := at.TimeLeft(hexgame.First)
		second, known := at.TimeLeft(hexgame.Second)
		if got := [2]time.Duration{first / time.Second, second / time.Second}; got != want || !known {
			t.Errorf("after %d moves the clocks show %d, want %d", ply, got, want)
		}
	}
}

func TestHistoryUndoesEachEditAndForgetsTheOldest(t *testing.T) {
	texts := []string{"", "aa", "aaa", "aXa", "é", "è", "", "long text"}
	var history study.History
	for i := 1; i < len(texts); i++ {
		history = history.After([]byte(texts[i-1]), []byte(texts[i]), "0")
	}
	if few, small := history.Within(3, 100), history.Within(100, 0); len(few) != 3 || len(small) != 1 {
		t.Errorf("the limits leave %d and %d edits", len(few), len(small))
	}
	for i := len(texts) - 1; i > 0; i-- {
		before, _, rest, err := history.Undo([]byte(texts[i]))
		if history = rest; string(before) != texts[i-1] || err != nil {
			t.Fatalf("%q undoes to %q, %v", texts[i], before, err)
		}
	}
	for _, bad := range []study.History{nil, {{At: 9}}, {{At: -1}}, {{Length: 9}}, {{At: 1, Length: -1}}} {
		if _, _, _, err := bad.Undo([]byte("abc")); !errors.Is(err, study.ErrNothingToUndo) {
			t.Errorf("%v: %v", bad, err)
		}
	}
}
