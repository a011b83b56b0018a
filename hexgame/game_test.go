package hexgame_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestMain(m *testing.M) { hextest.SeedRapid(); m.Run() }

func Example() {
	moves, _ := hexgame.ParseMoves("b1 a1 b2 c1 a3")
	game, _ := hexgame.New(hexgame.Rules{Size: 3}, moves...)
	fmt.Println(game.Winner(), game.Position().Chain())
	// Output: first [b1 b2 a3]
}

func TestOnlyTouchingCellsMakeAChain(t *testing.T) {
	if g := hextest.Game(t, 3, "b1 a1 b2 c1 a3"); g.Winner() != hexgame.First || g.Ending() != hexgame.ByChain {
		t.Errorf("b1 b2 a3 is won by %v", g.Winner())
	}
	if g := hextest.Game(t, 3, "b1 a1 b2 c1 c3"); g.Over() {
		t.Errorf("b1 b2 c3 is won by %v", g.Winner())
	}
}

func TestSwapMirrorsTheFirstStone(t *testing.T) {
	for moves, stone := range map[string]string{"c3 swap": "c3", "c2 swap": "b3"} {
		g := hextest.Game(t, 5, moves)
		want := []hexgame.Cell{hextest.Cell(t, stone)}
		pos := g.Position()
		if !slices.Equal(pos.Owned(hexgame.Second), want) || pos.Stones() != 1 ||
			g.LastStone() != want[0] || g.Turn() != hexgame.First {
			t.Errorf("%s: Second has %v of %d stones, and %v is to move",
				moves, pos.Owned(hexgame.Second), pos.Stones(), g.Turn())
		}
	}
	if g := hextest.Game(t, 5, "c2 swap c2"); g.Position().At(hextest.Cell(t, "c2")) != hexgame.First || g.CanSwap() {
		t.Error("c2 should be First's, with no second swap on offer")
	}
}

func TestUndoingTheSwapOffersItAgain(t *testing.T) {
	g, err := hextest.Game(t, 5, "c2 swap").Undo()
	if err != nil || !g.CanSwap() || g.Turn() != hexgame.Second ||
		g.Position().At(hextest.Cell(t, "c2")) != hexgame.First {
		t.Errorf("after the undo: %v, moves %v, turn %v", err, g.Moves(), g.Turn())
	}
}

func TestIllegalMovesAreRefusedAndChangeNothing(t *testing.T) {
	for _, c := range []struct {
		swap        bool
		moves, move string
		want        error
	}{
		{false, "b2", "b2", hexgame.ErrOccupied},
		{false, "", "d1", hexgame.ErrOffBoard},
		{false, "b2", "swap", hexgame.ErrNoSwap},
		{true, "", "swap", hexgame.ErrNoSwap},
		{true, "b2 swap", "swap", hexgame.ErrNoSwap},
		{true, "b2 a1 a2", "swap", hexgame.ErrNoSwap},
		{false, "b1 a1 b2 c1 a3", "c3", hexgame.ErrGameOver},
	} {
		g := hextest.GameWith(t, hexgame.Rules{Size: 3, Swap: c.swap}, c.moves)
		got, err := g.Play(hextest.Moves(t, c.move)[0])
		if !errors.Is(err, c.want) || got.Position() != g.Position() || got.Ply() != g.Ply() {
			t.Errorf("%s after %q: %v, want %v", c.move, c.moves, err, c.want)
		}
	}
}

func TestSizesOutOfRangeAreRefused(t *testing.T) {
	for _, size := range []int{-1, 0, 1, 20} {
		if _, err := hexgame.New(hexgame.Rules{Size: size}); !errors.Is(err, hexgame.ErrSize) {
			t.Errorf("size %d: %v", size, err)
		}
	}
}

func TestResigningEndsTheGame(t *testing.T) {
	g, err := hextest.GameWith(t, hexgame.Rules{Size: 5, Swap: true}, "c3").Resign(hexgame.First)
	if err != nil || g.Winner() != hexgame.Second || g.Ending() != hexgame.ByResignation ||
		g.Turn() != hexgame.Nobody || g.CanSwap() {
		t.Fatalf("%v: won by %v through %v", err, g.Winner(), g.Ending())
	}
	if _, err := g.Play(hexgame.Swap()); !errors.Is(err, hexgame.ErrGameOver) {
		t.Errorf("a move after resigning: %v", err)
	}
	if _, err := g.Resign(hexgame.Second); !errors.Is(err, hexgame.ErrGameOver) {
		t.Errorf("a second resignation: %v", err)
	}
}

func TestGamesAreValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := hexgame.Rules{Size: rapid.IntRange(2, 8).Draw(t, "size"), Swap: rapid.Bool().Draw(t, "swap")}
		g, _ := hexgame.New(rules)
		var history []hexgame.Game
		for !g.Over() {
			var legal []hexgame.Move
			if g.CanSwap() {
				legal = append(legal, hexgame.Swap())
			}
			for _, c := range g.Position().Owned(hexgame.Nobody) {
				legal = append(legal, hexgame.Place(c))
			}
			if g.Turn() != hexgame.Mover(g.Ply()+1) {
				t.Fatalf("%v is to move after %v", g.Turn(), g.Moves())
			}
			move := rapid.SampledFrom(legal).Draw(t, "move")
			next, err := g.Play(move)
			_, siblingErr := g.Play(legal[len(legal)-1])
			if err != nil || siblingErr != nil || next.LastMove() != move {
				t.Fatalf("%v then %v: %v, %v, ending in %v", g.Moves(), move, err, siblingErr, next.LastMove())
			}
			if undone, _ := next.Undo(); undone.Position() != g.Position() {
				t.Fatalf("undo does not take back %v", move)
			}
			history, g = append(history, g), next
		}
		if g.Winner() != hexgame.Mover(g.Ply()) {
			t.Fatalf("%v won on the opponent's move", g.Winner())
		}
		for ply, was := range history {
			if at := g.At(ply); at.Position() != was.Position() || !slices.Equal(at.Moves(), was.Moves()) {
				t.Fatalf("ply %d of %v was changed by later moves", ply, g.Moves())
			}
		}
	})
}
