package search

import (
	"math/rand/v2"
	"testing"

	"hex/bot/internal/board"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// Having proved a win, the search gets no more time, and meets every defence.
func TestAProvedWinIsNeverLost(t *testing.T) {
	s, noTime := ignorantSearch(), Limit{Stop: func() bool { return true }}
	seen := map[board.Board]bool{}
	var winsFrom func(g hexgame.Game)
	winsFrom = func(g hexgame.Game) {
		b := board.FromPosition(g.Position())
		if seen[b] {
			return
		}
		seen[b] = true
		g, _ = g.Play(hexgame.Place(s.Best(b, noTime).Named(4)))
		for _, c := range g.Position().Owned(hexgame.Nobody) {
			if next, err := g.Play(hexgame.Place(c)); err == nil && next.Over() {
				t.Fatalf("lost by %v", next.Moves())
			} else if err == nil {
				winsFrom(next)
			}
		}
	}
	if s.Value(board.Board{Size: 4}, ample) != 1 {
		t.Fatal("the empty board was not proved")
	}
	winsFrom(hextest.Game(t, 4, ""))
}

func TestTheSolverFindsWinsThatTheNetCannotSee(t *testing.T) {
	b, limit := position(t, 5, "c3 a1"), Limit{Evaluations: solverFrom}
	s := ignorantSearch()
	root := s.newRoot(b)
	if _, asked := s.provedWin(root, b, limit); asked {
		t.Error("the solver was asked though the net sees no lead")
	}
	root.value = provableValue
	proved, ok := s.provedWin(root, b, limit)
	if !ok || s.solve(b.Play(proved), 10_000, limit).Outcome != board.Loss {
		t.Fatalf("%v, proved: %v", proved.Named(5), ok)
	}

	// On the empty 4x4 board c2 (6) and b3 (9) win, and a1 (0) loses.
	empty := board.Board{Size: 4}
	if got := s.provedOr(0, 6, empty, limit); got != 6 {
		t.Errorf("it liked a losing move, and played %v", got.Named(4))
	}
	if got := s.provedOr(9, 6, empty, limit); got != 9 {
		t.Errorf("it liked a winning move, and played %v", got.Named(4))
	}
}

func TestTheSolversProofIsKeptThoughTheSearchTakesAllTheTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	s, start := ignorantSearch(), hextest.Game(t, 6, "f1 c4")
	brief := Limit{Evaluations: solverFrom, Stop: func() bool { return s.Evaluations() > 2 }}
	for range 30 {
		s.Forget()
		if s.solve(board.FromPosition(start.Position()), 10_000, ample).Outcome != board.Win {
			t.Fatal("the start was not proved")
		}
		s.Winning[board.First] = true
		g := start
		for !g.Over() {
			empty := g.Position().Owned(hexgame.Nobody)
			cell := empty[rng.IntN(len(empty))]
			if g.Turn() == hexgame.First {
				s.Resume(rng)
				b := board.FromPosition(g.Position())
				c := s.Best(b, brief)
				if !s.Winning[board.First] || ignorantSearch().solve(b.Play(c), 10_000, ample).Outcome != board.Loss {
					t.Fatalf("after %v, %v gives up the proof", g.Moves(), c.Named(6))
				}
				cell = c.Named(6)
			}
			g, _ = g.Play(hexgame.Place(cell))
		}
	}
}
