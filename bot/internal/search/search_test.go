package search

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/boardtest"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// ignorantSearch has a net of zeros, so whatever it finds is the search's doing.
func ignorantSearch() *Search {
	net := nn.NewModel(nn.Shape{Blocks: 1, Channels: 16}).Quantise()
	return New(net, kernel.Best(), rand.New(rand.NewPCG(1, 1)))
}

func position(t *testing.T, size int, moves string) board.Board {
	t.Helper()
	return board.FromPosition(hextest.Game(t, size, moves).Position())
}

func among(t *testing.T, c board.Cell, size int, cells string) bool {
	t.Helper()
	return slices.Contains(hextest.Moves(t, cells), hexgame.Place(c.Named(size)))
}

var ample = Limit{Evaluations: 30_000}

var winningOpenings = map[int]string{3: "c1 a2 b2 c2 a3", 4: "d1 c2 b3 a4"}

// proveOpenings checks that s proves the winner after every first move on a small board.
func proveOpenings(t *testing.T, s *Search, size int) {
	t.Helper()
	empty := board.Board{Size: size}
	for c := range board.Cell(size * size) {
		want := float32(1)
		if among(t, c, size, winningOpenings[size]) {
			want = -1
		}
		if got := s.Value(empty.Play(c), ample); got != want {
			t.Errorf("size %d, %d threads: after %v the value is %v, want %v", size, len(s.helpers)+1, c.Named(size), got, want)
		}
	}
}

func TestSearchProvesEveryOpeningOnSmallBoards(t *testing.T) {
	for size, winning := range winningOpenings {
		s := ignorantSearch()
		proveOpenings(t, s, size)
		if got := s.Best(board.Board{Size: size}, ample); !among(t, got, size, winning) {
			t.Errorf("size %d: opened at %v", size, got.Named(size))
		}
	}
}

func TestThreadsProveTheSameAndKeepToTheLimit(t *testing.T) {
	for _, threads := range []int{2, 16} {
		s := ignorantSearch()
		s.SetThreads(threads)
		proveOpenings(t, s, 4)
		s.Resume(s.rng)
		if s.Best(position(t, 9, "e5 d7"), Limit{Evaluations: 500}); s.Evaluations() != 500 {
			t.Errorf("%d threads made %d evaluations, want 500", threads, s.Evaluations())
		}
		for _, n := range s.known {
			if n.threadsBelow != 0 || slices.ContainsFunc(n.edges, func(e edge) bool { return e.child == pending }) {
				t.Fatalf("%d threads left work unfinished", threads)
			}
		}
	}
}

func TestTranspositionsShareANode(t *testing.T) {
	s := ignorantSearch()
	if s.find(position(t, 7, "a1 b1 c1 d1")) != s.find(position(t, 7, "c1 d1 a1 b1")) || s.Evaluations() != 1 {
		t.Errorf("two orders of the same moves took %d evaluations", s.Evaluations())
	}
}

func TestASearchKeepsToItsLimit(t *testing.T) {
	s, b := ignorantSearch(), position(t, 9, "e5 d7")
	if s.Best(b, Limit{Evaluations: 100}); s.Evaluations() != 100 {
		t.Errorf("%d evaluations, want 100", s.Evaluations())
	}
	s = ignorantSearch()
	got := s.Best(b, Limit{Evaluations: 100, Stop: func() bool { return true }})
	if empty := b.Empty(); s.Evaluations() != 1 || !empty.Has(got) {
		t.Errorf("stopped at once: %v after %d evaluations", got.Named(9), s.Evaluations())
	}
}

func TestJudgingTheSwapOrAnOpeningSharesOutTheTime(t *testing.T) {
	const evaluationsInTime = 1200
	timed := func(s *Search) Limit {
		elapsed := func() float64 { return float64(s.Evaluations()) / evaluationsInTime }
		return Limit{Evaluations: math.MaxInt, Elapsed: elapsed, Stop: func() bool { return elapsed() >= 1 }}
	}
	s := ignorantSearch()
	if s.WantsSwap(position(t, 9, "a1"), timed(s)); s.Evaluations() < 790 || s.Evaluations() > 810 {
		t.Errorf("the swap took the time of %d evaluations, want two thirds of %d", s.Evaluations(), evaluationsInTime)
	}
	s = ignorantSearch()
	s.Opening(9, true, timed(s))
	searched := 0
	for b, n := range s.known {
		if b.StoneCount() == 1 && n.visits > 1 {
			searched++
		}
	}
	if searched < 16 {
		t.Errorf("only %d openings were searched", searched)
	}
}

func TestAChainOfBridgesIsFilledWithoutDelay(t *testing.T) {
	// Second intrudes on the first bridge that is left, every time.
	g, s := hextest.Game(t, 7, "e2 a1 d4 a2 c6 a3"), ignorantSearch()
	for range 4 { // two bridges between the stones, and two to the edges
		b := board.FromPosition(g.Position())
		g, _ = g.Play(hexgame.Place(s.Best(b, ample).Named(7)))
		if _, way := g.Position().Remaining(hexgame.First); !g.Over() {
			g, _ = g.Play(hexgame.Place(way[0]))
		}
	}
	if g.Winner() != hexgame.First || s.Evaluations() != 0 {
		t.Errorf("%v, with %d evaluations", g.Moves(), s.Evaluations())
	}
}

func TestALostGameIsDefendedOnTheWinnersPath(t *testing.T) {
	g := hextest.Game(t, 7, "e2 a1 d4 a2 c6")
	_, way := g.Position().Remaining(hexgame.First)
	b := board.FromPosition(g.Position())
	for _, c := range []board.Cell{ignorantSearch().Best(b, ample), ignorantSearch().PolicyMove(b, 0.5)} {
		if !slices.Contains(way, c.Named(7)) {
			t.Errorf("played %v, want one of %v", c.Named(7), way)
		}
	}
}

func TestASideFarBehindFightsOnEarlyInTheGame(t *testing.T) {
	early, late := position(t, 4, "b2"), position(t, 4, "b2 a1 b3 a2 c1 a3 d4 d1 d3")
	behind, lost, ahead := node{value: -0.99}, node{value: -1, outcome: board.Loss}, node{value: 0.99}
	if behind.decided(&early) || !behind.decided(&late) || !lost.decided(&early) || !ahead.decided(&early) {
		t.Error("only an early deficit without a proof should count as undecided")
	}
}

func TestImproveMovesThePolicyToTheWinningMove(t *testing.T) {
	s := ignorantSearch()
	cell, example := s.Improve(board.Board{Size: 3}, Gumbel{Candidates: 9, Simulations: 200, ValueScale: 16})
	var total, winning float32
	for _, share := range example.Policy {
		if total += share.Share; among(t, share.Cell, 3, "c1 a2 b2 c2 a3") {
			winning += share.Share
		}
	}
	playedWin := among(t, cell, 3, "c1 a2 b2 c2 a3")
	if !playedWin || math.Abs(float64(total-1)) > 1e-5 || winning < 0.99 || example.Value < 0.9 {
		t.Errorf("played %v, with %+v", cell.Named(3), example)
	}
}

func TestPlayOutNamesTheWinnerAndItsPath(t *testing.T) {
	b := position(t, 5, "d2 a1 c4")
	end, winner, path := ignorantSearch().PlayOut(b)
	if want := boardtest.Cells(t, 5, "d1 e1 d2 c3 d3 c4 b5 c5"); end != b || winner != board.First || path != want {
		t.Errorf("side %d wins by %v, want First by %v", winner, path, want)
	}
	end, winner, _ = ignorantSearch().PlayOut(position(t, 5, "a1"))
	var a board.Analysis
	a.Read(end)
	if outcome, _ := a.Verdict(); outcome == board.Unknown || (outcome == board.Win) != (winner == end.Turn) {
		t.Errorf("side %d is said to win, but the outcome for side %d is %d", winner, end.Turn, outcome)
	}
}

func TestAWarmSearchAllocatesNothing(t *testing.T) {
	s, b := ignorantSearch(), position(t, 9, "e5 d7")
	for _, s.Tuning = range []Tuning{Calibrated, Keen} {
		allocations := testing.AllocsPerRun(3, func() {
			s.Forget()
			s.Value(b, Limit{Evaluations: 300})
		})
		if allocations != 0 {
			t.Errorf("%+v: %v allocations in 300 evaluations", s.Tuning, allocations)
		}
	}
}

// BenchmarkFullGraph reports the memory of a search that runs until it has no more.
// On 8x8 it fills both nodes and edges.
func BenchmarkFullGraph(b *testing.B) {
	liveMB := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	for name, size := range map[string]int{"8x8": 8, "11x11": 11, "19x19": 19} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before, s := liveMB(), ignorantSearch()
				s.Tuning = Keen // which holds the more
				s.Value(board.Board{Size: size}, Limit{Evaluations: math.MaxInt})
				b.ReportMetric(liveMB()-before, "MB")
				b.ReportMetric(float64(s.Evaluations()), "evaluations")
			}
		})
	}
}
