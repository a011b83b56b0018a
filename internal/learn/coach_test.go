package learn

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// playOut answers the computer with proved wins until the exercise is solved.
func playOut(t *testing.T, a Attempt) Attempt {
	t.Helper()
	for !a.Solved() {
		if a.Slip != 0 {
			t.Fatalf("%v is said to lose at %d", a.Moves(), a.Slip)
		}
		a = answered(t, a, must(coach.Hint(t.Context(), a)).String())
	}
	return a
}

// sample is a puzzle of every size and grade.
func sample() []*Puzzle {
	return slices.CompactFunc(slices.Clone(Puzzles()), func(a, b *Puzzle) bool {
		return a.Grade == b.Grade && a.Start.Rules() == b.Start.Rules()
	})
}

func TestHintsBeatTheBestDefence(t *testing.T) {
	for _, p := range sample() {
		if a := playOut(t, p.Begin()); a.Moves()[0] != p.key || a.Played() < 3 {
			t.Errorf("puzzle %d was solved by %v", p.Number, a.Moves())
		}
	}
}

func TestEveryWrongMoveIsRefuted(t *testing.T) {
	for _, p := range sample()[:2] {
		for _, c := range p.Start.Position().Owned(hexgame.Nobody) {
			if c == p.key.Cell() {
				continue
			}
			if a := answered(t, p.Begin(), c.String()); a.Slip != 1 || winner(t, a.Game) == a.Learner() {
				t.Errorf("puzzle %d: %v is no refutation", p.Number, a.Moves())
			}
		}
	}
}

func TestTheComputerFinishesWhatItRefuted(t *testing.T) {
	rng := seeded()
	for range 10 {
		a := answered(t, stepOf(t, "blocking", 2).Begin(), "f6")
		if _, err := coach.Hint(t.Context(), a); !errors.Is(err, ErrLost) || a.Slip != 1 {
			t.Fatalf("a hint in a lost position: %v", err)
		}
		for !a.Game.Over() {
			empty := a.Game.Position().Owned(hexgame.Nobody)
			a = answered(t, a, empty[rng.IntN(len(empty))].String())
		}
		if a.Game.Winner() == a.Learner() || a.Solved() || a.Slip != 1 {
			t.Fatalf("%v got away", a.Moves())
		}
	}
}

func TestTheDefenceLeavesTheFewestAnswers(t *testing.T) {
	for _, setup := range []string{"c2 d2 b4", "c1 a4 c2 b4 c3 d4 e3", "b3 c3 c2 a5 b4", "c3"} {
		game := hextest.Game(t, 5, setup)
		answers := func(m hexgame.Move) int { return len(prove(t, after(t, game, m).Position(), true).WinningMoves) }
		move, wins, err := coach.defend(t.Context(), game)
		if err != nil || wins {
			t.Fatalf("%s: wins %v, %v", setup, wins, err)
		}
		var counts []int
		for _, c := range game.Position().Owned(hexgame.Nobody) {
			counts = append(counts, answers(hexgame.Place(c)))
		}
		slices.Sort(counts)
		// Not the very fewest, since pokes are put last and the shortlist depends on the net.
		if got := answers(move); got > counts[len(counts)/4] {
			t.Errorf("%s: %v leaves %d answers, of %v", setup, move, got, counts)
		}
	}
}

func TestNothingIsCalledLosingWithoutAProof(t *testing.T) {
	undecided := Coach{Solve: func(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error) {
		return bot.Solution{}, nil
	}}
	a := must(stepOf(t, "blocking", 2).Begin().Play(hextest.Moves(t, "f6")[0]))
	a, err := undecided.Reply(t.Context(), a)
	if err != nil || a.Played() != 2 || a.Slip != 0 {
		t.Errorf("played %v, slip %d, %v", a.Moves(), a.Slip, err)
	}
	if _, err := undecided.Hint(t.Context(), a); !errors.Is(err, ErrUnproved) {
		t.Errorf("a hint: %v", err)
	}
}

// BenchmarkDefence times the computer's answer to each puzzle's winning move.
func BenchmarkDefence(b *testing.B) {
	for b.Loop() {
		var seconds []float64
		for _, p := range Puzzles() {
			a, start := must(p.Begin().Play(p.key)), time.Now()
			must(coach.Reply(b.Context(), a))
			seconds = append(seconds, time.Since(start).Seconds())
		}
		slices.Sort(seconds)
		b.ReportMetric(seconds[len(seconds)/2], "median-s")
		b.ReportMetric(slices.Max(seconds), "longest-s")
	}
}
