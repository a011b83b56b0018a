package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func solveWith(t testing.TB, g hexgame.Game, opts bot.SolveOptions) bot.Solution {
	t.Helper()
	solution, err := bot.Solve(t.Context(), g.Position(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// solvesExactly reports whether every move was decided, and fails if any was decided wrongly.
func solvesExactly(t testing.TB, p solvedPosition, opts bot.SolveOptions) bool {
	t.Helper()
	g, want := p.game, p.winning
	got := solveWith(t, g, opts)
	for _, c := range g.Position().Owned(hexgame.Nobody) {
		m := hexgame.Place(c)
		if !slices.Contains(got.Undecided, m) && slices.Contains(got.WinningMoves, m) != slices.Contains(want, m) {
			t.Errorf("size %d, %v: wrong about %v", g.Rules().Size, g.Moves(), m)
		}
	}
	return got.Winner == g.Turn() && (!opts.All || len(got.Undecided) == 0)
}

var everyMove = bot.SolveOptions{All: true, Positions: 200_000, Now: stoppedClock}

func TestSolveFindsTheWinningOpeningsOfSmallBoards(t *testing.T) {
	for size := 2; size <= 6; size++ {
		empty := solvedPosition{hextest.Game(t, size, ""), hextest.Moves(t, winningOpenings[size])}
		if !solvesExactly(t, empty, everyMove) {
			t.Errorf("size %d is undecided", size)
		}
	}
}

func TestSolveKnowsTheSwapRuleAndFinishedGames(t *testing.T) {
	for moves, want := range map[string]string{
		"": "second []", "b2": "second [swap]", "a1": "second [b2]",
		"b2 swap": "second []", "b2 a1 b1 a2 b3": "first []",
	} {
		got := solveWith(t, hextest.GameWith(t, hexgame.Rules{Size: 3, Swap: true}, moves), everyMove)
		if fmt.Sprint(got.Winner, " ", got.WinningMoves) != want || len(got.Undecided) > 0 {
			t.Errorf("after %q: %+v, want %s", moves, got, want)
		}
	}
}

func TestSolveSaysUnknownWhenItsBudgetRunsOut(t *testing.T) {
	g := hextest.Game(t, 19, "c2")
	var now time.Time
	tick := func() time.Time { now = now.Add(time.Second); return now }
	budgets := []bot.SolveOptions{{Positions: 5, Now: stoppedClock}, {Time: 5 * time.Second, Now: tick, All: true}}
	for _, opts := range budgets {
		got := solveWith(t, g, opts)
		if got.Winner != hexgame.Nobody || len(got.WinningMoves) > 0 || len(got.Undecided) != 360 || got.Positions > 5 {
			t.Errorf("%+v", got)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got, err := bot.Solve(ctx, g.Position(), bot.SolveOptions{})
	if !errors.Is(err, context.Canceled) || got.Positions != 1 {
		t.Errorf("cancelled: %d positions, %v", got.Positions, err)
	}
}

// BenchmarkSolve gives each solved position 20 s to have all its moves decided.
func BenchmarkSolve(b *testing.B) {
	for _, size := range solvedSizes {
		positions := readSolved(b, size)
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			for b.Loop() {
				var solved int
				var longest time.Duration
				for _, p := range positions {
					start := time.Now()
					if solvesExactly(b, p, bot.SolveOptions{All: true}) {
						solved, longest = solved+1, max(longest, time.Since(start))
					}
				}
				b.ReportMetric(float64(solved), "solved")
				b.ReportMetric(float64(len(positions)), "positions")
				b.ReportMetric(longest.Seconds(), "longest-s")
			}
		})
	}
}
