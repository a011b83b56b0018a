package hexgame_test

import (
	"fmt"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestHandicapGivesFirstMoreStonesBeforeSecondMoves(t *testing.T) {
	for handicap, want := range []string{"[c3 b2 d4 a1]", "[c3 pass b2 d4 a1]", "[c3 pass b2 pass d4 a1]"} {
		g, _ := hexgame.New(hexgame.Rules{Size: 5, Swap: true})
		stones, _ := hexgame.ParseMoves("c3 b2 d4 a1")
		for _, m := range stones {
			var err error
			if g, err = g.PlayWithHandicap(m, handicap); err != nil {
				t.Fatal(err)
			}
			if handicap > 0 && g.CanSwap() {
				t.Errorf("handicap %d: the swap is on offer after %v", handicap, g.Moves())
			}
		}
		if got := fmt.Sprint(g.Moves()); got != want || g.Handicap() != handicap {
			t.Errorf("handicap %d: moves %s and handicap %d, want %s", handicap, got, g.Handicap(), want)
		}
	}
}

func TestLargestHandicapCannotWinByItself(t *testing.T) {
	for size := hexgame.MinSize; size <= hexgame.MaxSize; size++ {
		g, _ := hexgame.New(hexgame.Rules{Size: size})
		handicap := hexgame.MaxHandicap(size)
		for number := 1; g.Turn() == hexgame.First; number++ {
			if left := g.HandicapLeft(handicap); handicap > 0 && left != handicap+2-number {
				t.Errorf("handicap %d: %d stones left after %v", handicap, left, g.Moves())
			}
			g, _ = g.PlayWithHandicap(hexgame.Place(hexgame.Cell{Letter: 1, Number: number}), handicap)
		}
		if g.Over() || g.Position().Stones() != handicap+1 || size >= 11 && handicap != 9 {
			t.Errorf("size %d, handicap %d: %v", size, handicap, g.Moves())
		}
	}
}

func TestLastPlacedLooksPastPasses(t *testing.T) {
	for moves, want := range map[string]hexgame.Cell{
		"pass":          {},
		"c3 pass":       hextest.Cell(t, "c3"),
		"c3 pass b2":    hextest.Cell(t, "b2"),
		"c2 swap pass":  hextest.Cell(t, "b3"),
		"c3 d4 pass a1": hextest.Cell(t, "a1"),
	} {
		if got := hextest.Game(t, 5, moves).LastPlaced(); got != want {
			t.Errorf("after %s it is %v, want %v", moves, got, want)
		}
	}
}
