package board_test

import (
	"os"
	"testing"

	"pgregory.net/rapid"

	"hex/bot/internal/board"
	"hex/bot/internal/boardtest"
	"hex/internal/testkit/hextest"
)

func TestMain(m *testing.M) {
	hextest.SeedRapid()
	os.Exit(m.Run())
}

func TestSettlingFillsTheClassicPatterns(t *testing.T) {
	for name, c := range map[string]struct{ first, second, captured, dead string }{
		"a bridge to the edge":     {"d2", "", "d1 e1", ""},
		"a bridge in the open":     {"d3 c5", "", "", ""},
		"four stones around":       {"c4 d3 e3 e4", "", "", "d4"},
		"two facing two":           {"d3 e3", "c5 d5", "", "d4"},
		"three facing one":         {"c4 d3 e3", "d5", "", "d4"},
		"a lone stone in the open": {"d4", "", "", ""},
	} {
		var a board.Analysis
		b := boardtest.Stones(t, 7, c.first, c.second)
		captured := a.Settle(b)
		dead, left := b.Empty(), a.Board.Empty()
		dead.RemoveAll(&left)
		dead.RemoveAll(&captured[board.First])
		if captured != [2]board.Set{boardtest.Cells(t, 7, c.captured)} || dead != boardtest.Cells(t, 7, c.dead) {
			t.Errorf("%s: captured %v, dead %v", name, captured, dead)
		}
	}
}

func TestSettlingNeverChangesTheWinner(t *testing.T) {
	var filled, capturedCells int
	rapid.Check(t, func(t *rapid.T) {
		b, oracle := boardtest.Position(t), boardtest.Oracle{}
		var a board.Analysis
		captured := a.Settle(b)
		filled += a.Board.StoneCount() - b.StoneCount()
		capturedCells += captured[board.First].Len() + captured[board.Second].Len()
		for turn := range board.Side(2) {
			b.Turn, a.Board.Turn = turn, turn
			winner := oracle.Winner(b)
			needed := a.Board.Empty()
			needed.AddAll(&captured[winner])
			if oracle.Winner(a.Board) != winner || oracle.Winner(boardtest.Confined(b, winner, needed)) != winner {
				t.Fatalf("%+v became %+v", b, a.Board)
			}
		}
	})
	if capturedCells < 50 || filled < capturedCells+50 {
		t.Errorf("only %d cells were filled, %d of them captured", filled, capturedCells)
	}
}
