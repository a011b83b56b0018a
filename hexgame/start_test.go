package hexgame_test

import (
	"errors"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestAPassGivesTheTurnAwayAndPlacesNothing(t *testing.T) {
	g := hextest.Game(t, 5, "c3 PASS")
	if g.Ply() != 2 || g.Turn() != hexgame.First || g.Position().Stones() != 1 || g.LastStone() != (hexgame.Cell{}) {
		t.Errorf("after c3 pass: ply %d, %v to move, last stone %v", g.Ply(), g.Turn(), g.LastStone())
	}
	if m := g.LastMove(); !m.IsPass() || m.IsStone() || m.IsSwap() || m.String() != "pass" {
		t.Errorf("the last move is %#v", m)
	}
	if _, err := hextest.Game(t, 3, "b1 pass b2 pass a3").Play(hexgame.Pass()); !errors.Is(err, hexgame.ErrGameOver) {
		t.Errorf("a pass after the end: %v", err)
	}
	if _, err := (hexgame.Game{}).Play(hexgame.Pass()); err == nil {
		t.Error("the zero game took a pass")
	}
}

func TestOnlyTheSecondMoveCanBeTheSwapWhateverWasPassed(t *testing.T) {
	for _, moves := range []string{"c2 pass", "c2 pass pass", "pass c2", "pass pass c2"} {
		if hextest.GameWith(t, hexgame.Rules{Size: 5, Swap: true}, moves).CanSwap() {
			t.Errorf("the swap is offered after %s", moves)
		}
	}
}

func TestAGameKeepsItsStartingPosition(t *testing.T) {
	start := hextest.Position(t, 3, "b1 b2", "a1", hexgame.Second)
	g, err := hexgame.NewFrom(start, hextest.Moves(t, "a3 pass c1 b3")...)
	if err != nil {
		t.Fatal(err)
	}
	if g.Winner() != hexgame.First || !g.HasSetup() || g.Start() != start || g.At(0).Position() != start {
		t.Errorf("winner %v, set-up %v", g.Winner(), g.HasSetup())
	}
	var movers []hexgame.Side
	for ply := range 6 {
		movers = append(movers, g.Mover(ply))
	}
	first, second, nobody := hexgame.First, hexgame.Second, hexgame.Nobody
	if want := []hexgame.Side{nobody, second, first, second, first, nobody}; !slices.Equal(movers, want) {
		t.Errorf("movers %v, want %v", movers, want)
	}
	if g.LastPlyBy(second) != 3 || g.At(1).LastPlyBy(first) != 0 {
		t.Errorf("latest moves: %d and %d", g.LastPlyBy(second), g.At(1).LastPlyBy(first))
	}
	if undone, _ := g.Undo(); undone.Position().Stones() != 5 || undone.Start() != start {
		t.Errorf("undo left %d stones", undone.Position().Stones())
	}
}

func TestAGameMayStartWithTheSwapOnOffer(t *testing.T) {
	start := hextest.GameWith(t, hexgame.Rules{Size: 5, Swap: true}, "c2").Position()
	g, err := hexgame.NewFrom(start, hexgame.Swap())
	if err != nil || g.LastStone() != hextest.Cell(t, "b3") || g.LastMover() != hexgame.Second {
		t.Errorf("the swap left %v for %v: %v", g.LastStone(), g.LastMover(), err)
	}
}

func TestTheEmptyBoardIsNoSetupAndTheZeroPositionNoStart(t *testing.T) {
	if g, _ := hexgame.NewFrom(hextest.Game(t, 5, "").Position()); g.HasSetup() {
		t.Error("the empty board counts as a set-up")
	}
	if _, err := hexgame.NewFrom(hexgame.Position{}); !errors.Is(err, hexgame.ErrSize) {
		t.Errorf("a game from the zero position: %v", err)
	}
}

func TestTakingAStoneAwayBreaksItsChain(t *testing.T) {
	won := hextest.Position(t, 3, "a1 a2 a3", "c1", hexgame.Second)
	got := won.Without(hextest.Cell(t, "a2"), hextest.Cell(t, "b2"), hexgame.Cell{})
	if want := hextest.Position(t, 3, "a1 a3", "c1", hexgame.Second); got != want {
		t.Errorf("first owns %v, and the winner is %v", got.Owned(hexgame.First), got.Winner())
	}
}
