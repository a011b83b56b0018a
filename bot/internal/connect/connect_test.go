package connect

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hex/bot/internal/board"
	"hex/bot/internal/boardtest"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestMain(m *testing.M) {
	hextest.SeedRapid()
	os.Exit(m.Run())
}

// mustPlay returns the cells in which side's opponent must play, and the threats.
func mustPlay(f *Finder, b board.Board, side board.Side) (board.Set, []Threat) {
	var g board.Groups
	g.Read(&b, side)
	region, threats := b.Empty(), f.Threats(&g, false)
	for _, threat := range threats {
		if region.Keep(&threat.Carrier); threat.Key == NoKey {
			region = board.Set{}
		}
	}
	return region, threats
}

// First's stones hang from the top edge, so each case is about the bottom one.
func TestTemplatesAndLaddersReachTheEdge(t *testing.T) {
	const stem = "e1 e2 e3 e4 e5 "
	for name, c := range map[string]struct {
		first, second string
		connected     bool
	}{
		"a bridge":                   {stem + "e6 e7 e8", "d8 f8", true},
		"the ziggurat":               {stem + "e6 e7", "d7 g7 g8 g9 b9 c8 f6 g6 d6", true},
		"the ziggurat less a corner": {stem + "e6 e7", "d7 g7 g8 g9 b9 c8 f6 g6 d6 f9", false},
		"the fourth row":             {stem + "e6", "", true},
		"a ladder to an escape":      {"b1 b2 b3 b4 b5 b6 b7 b8 h8", "a8 a9 b9 c7 d7 e7 f7 g7 h7 i7", false},
		"a ladder past its start":    {"b1 b2 b3 b4 b5 b6 b7 b8 h8", "a8 a9 c7 d7 e7 f7 g7 h7 i7", true},
		"a ladder with no escape":    {"b1 b2 b3 b4 b5 b6 b7 b8", "a8 a9 c7 d7 e7 f7 g7 h7 i7", false},
	} {
		region, _ := mustPlay(new(Finder), boardtest.Stones(t, 9, c.first, c.second), board.First)
		if got := region == (board.Set{}); got != c.connected {
			t.Errorf("%s: connected is %v", name, got)
		}
	}
}

func TestABoardOfMoreCellsThanACarrierHoldsIsSearched(t *testing.T) {
	b := boardtest.Stones(t, 19, "n3 m5 l7 k9 j11 i13 h15 g17", "")
	if region, _ := mustPlay(new(Finder), b, board.First); region != (board.Set{}) {
		t.Error("bridges and two ziggurats were missed")
	}
}

// Each board has a chain with a few gaps, so that its threats are small enough for brute force.
func TestThreatsAreRealWhenSomeCellsAreLeftOut(t *testing.T) {
	var f Finder
	rng, checked := rand.New(rand.NewPCG(1, 1)), 0
	for range 60 {
		b := board.Board{Size: 14 + rng.IntN(6), Turn: board.Second}
		letter, gaps := b.Size-1-rng.IntN(4), rng.Perm(b.Size)[:3]
		for row := range b.Size {
			if letter = max(1, letter-rng.IntN(2)); !slices.Contains(gaps, row) {
				b.Stones[board.First].Add(board.CellOf(hexgame.Cell{Letter: letter, Number: row + 1}, b.Size))
			}
		}
		for range 30 {
			if c := board.Cell(rng.IntN(b.Cells())); !b.Stones[board.First].Has(c) {
				b.Stones[board.Second].Add(c)
			}
		}
		_, threats := mustPlay(&f, b, board.First)
		for _, threat := range threats {
			if threat.Carrier.Len() > 7 {
				continue
			}
			carried := boardtest.Confined(b, board.First, threat.Carrier)
			if threat.Key != NoKey {
				carried.Stones[board.First].Add(threat.Key)
			}
			if checked++; (boardtest.Oracle{}).Winner(carried) != board.First {
				t.Fatalf("%+v: %+v does not win", b, threat)
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d threats were checked", checked)
	}
}

func TestThreatsAndTheMustPlayRegionAgreeWithBruteForce(t *testing.T) {
	var f Finder // reused across sizes, as in a search
	var threatCount, excluded int
	rapid.Check(t, func(t *rapid.T) {
		b, oracle := boardtest.Position(t), boardtest.Oracle{}
		side := b.Turn.Other()
		region, threats := mustPlay(&f, b, side)
		for _, threat := range threats {
			carried := boardtest.Confined(b, side, threat.Carrier)
			if threat.Key != NoKey {
				carried.Stones[side].Add(threat.Key)
			}
			if threatCount++; oracle.Winner(carried) != side || threat.Key != NoKey && !threat.Carrier.Has(threat.Key) {
				t.Fatalf("%+v: %+v does not win", b, threat)
			}
		}
		outside := b.Empty()
		outside.RemoveAll(&region)
		for c := range outside.All() {
			if excluded++; oracle.Winner(b.Play(c)) != side {
				t.Fatalf("%+v: %v defends, but is outside the region", b, c)
			}
		}
	})
	if threatCount < 50 || excluded < 200 {
		t.Errorf("only %d threats and %d cells were checked", threatCount, excluded)
	}
}
