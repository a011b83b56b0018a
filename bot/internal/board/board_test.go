package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

var gameSides = [2]hexgame.Side{hexgame.First, hexgame.Second}

func analyse(pos hexgame.Position) *Analysis {
	a := new(Analysis)
	a.Read(FromPosition(pos))
	return a
}

func names(s Set, size int) (cells []hexgame.Move) {
	for c := range s.All() {
		cells = append(cells, hexgame.Place(c.Named(size)))
	}
	return cells
}

func TestWinnersAndShortestPathsAgreeWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var a Analysis // reused across sizes, as in a search
	var d Distances
	for range 600 {
		size := MinSize + rng.IntN(MaxSize-MinSize+1)
		g := hextest.RandomGame(t, rng, size, rng.IntN(size*size*5/4))
		a.Read(FromPosition(g.Position()))
		empty := a.Board.Empty()
		for side, gameSide := range gameSides {
			groups := &a.Sides[side]
			if got, want := groups.joined, g.Winner() == gameSide; got != want {
				t.Fatalf("size %d, %v: %v joined is %v", size, g.Moves(), gameSide, got)
			}
			if g.Over() {
				continue
			}
			d.Measure(groups, Shortest)
			var path []hexgame.Cell
			for c := range empty.All() {
				if d.Slack(c) == 0 {
					path = append(path, c.Named(size))
				}
			}
			stones, cells := g.Position().Remaining(gameSide)
			if int(d.Across) != stones || !slices.Equal(path, cells) {
				t.Fatalf("size %d, %v: %v needs %d of %v, want %d of %v",
					size, g.Moves(), gameSide, d.Across, path, stones, cells)
			}
		}
	}
}

func TestTheMostGroupsThatABoardCanHoldFit(t *testing.T) {
	b := Board{Size: MaxSize}
	for c := range Cell(MaxCells) {
		if (c/MaxSize+2*(c%MaxSize))%3 == 0 {
			b.Stones[First].Add(c)
		}
	}
	var g Groups
	g.Read(&b, First)
	if _, won := g.Chain(); !won || g.joined {
		t.Errorf("a board of bridges: won %v, joined %v", won, g.joined)
	}
}

func TestTwoDistanceNeedsTwoWaysOn(t *testing.T) {
	for _, tc := range []struct {
		moves, cell string
		want        uint8
	}{
		{"", "c1", 1},
		{"", "c2", 2},
		{"", "e2", 3},      // touches only e1 of the first row
		{"e5 c1", "c2", 3}, // has d1, and then only d2
		{"c2", "c3", 2},    // the stone passes on c1 and d1
		{"e5 c1", "c1", Far},
	} {
		a := analyse(hextest.Game(t, 5, tc.moves).Position())
		var d Distances
		d.Measure(&a.Sides[First], TwoDistance)
		if got := d.From[0][CellOf(hextest.Cell(t, tc.cell), 5)]; got != tc.want {
			t.Errorf("after %q, %s is %d from the first row, want %d", tc.moves, tc.cell, got, tc.want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, tc := range []struct {
		name, moves string
		want        Outcome
		mustPlay    string
	}{
		{"a chain of bridges", "d2 a1 c4", Loss, ""},
		{"one stone short of it", "d2 a1 c4 d3", Win, ""},
		{"a bridge intruded on", "d2 a1 c4 d3 a2", Unknown, ""},
		{"a threat to join", "c1 a1 c2 a2 c3 b5 c4", Unknown, "c5"},
		{"a threat with bridges", "d2 d3 c4", Unknown, "d1 e1 c3 b5 c5"},
	} {
		got, mustPlay := analyse(hextest.Game(t, 5, tc.moves).Position()).Verdict()
		if got != tc.want || tc.mustPlay != "" && !slices.Equal(names(mustPlay, 5), hextest.Moves(t, tc.mustPlay)) {
			t.Errorf("%s: outcome %d with %v, want %d with %s", tc.name, got, names(mustPlay, 5), tc.want, tc.mustPlay)
		}
	}
}

// moverWins searches every line by the rules alone.
func moverWins(pos hexgame.Position, known map[Board]bool) bool {
	if pos.Winner() != hexgame.Nobody {
		return false
	}
	key := FromPosition(pos)
	wins, ok := known[key]
	if !ok {
		wins = slices.ContainsFunc(pos.Owned(hexgame.Nobody), func(c hexgame.Cell) bool {
			next, _ := pos.Play(hexgame.Place(c))
			return !moverWins(next, known)
		})
		known[key] = wins
	}
	return wins
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	seen := map[Outcome]int{}
	for range 400 {
		size := 3 + rng.IntN(4)
		g := hextest.RandomGame(t, rng, size, size*size-9+rng.IntN(3))
		if g.Over() {
			continue
		}
		pos, known := g.Position(), map[Board]bool{}
		outcome, mustPlay := analyse(pos).Verdict()
		seen[outcome]++
		if outcome != Unknown && moverWins(pos, known) != (outcome == Win) {
			t.Fatalf("size %d, %v: outcome %d is wrong", size, g.Moves(), outcome)
		}
		for _, c := range pos.Owned(hexgame.Nobody) {
			next, _ := pos.Play(hexgame.Place(c))
			if !mustPlay.Has(CellOf(c, size)) && !moverWins(next, known) {
				t.Fatalf("size %d, %v: %v wins, but was ruled out", size, g.Moves(), c)
			}
		}
	}
	if min(seen[Win], seen[Loss], seen[Unknown]) < 20 {
		t.Errorf("too few of some outcome to trust the test: %v", seen)
	}
}
