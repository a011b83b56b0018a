package learn

import (
	"context"
	"slices"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// untimed is the solver with no limit but the one on positions.
func untimed(ctx context.Context, pos hexgame.Position, opts bot.SolveOptions) (bot.Solution, error) {
	opts.Now = stoppedClock
	return bot.Solve(ctx, pos, opts)
}

var coach = Coach{Solve: untimed}

// prove has a budget that only turns a hang into a failure, so any net will do.
func prove(t *testing.T, pos hexgame.Position, all bool) bot.Solution {
	t.Helper()
	proof, err := untimed(t.Context(), pos, bot.SolveOptions{All: all, Positions: 1_000_000})
	if err != nil || proof.Winner == hexgame.Nobody || all && len(proof.Undecided) > 0 {
		t.Fatalf("no proof: %+v, %v", proof, err)
	}
	return proof
}

func winner(t *testing.T, game hexgame.Game) hexgame.Side {
	t.Helper()
	return prove(t, game.Position(), false).Winner
}

func after(t *testing.T, game hexgame.Game, moves ...hexgame.Move) hexgame.Game {
	t.Helper()
	next, err := hexgame.New(game.Rules(), append(game.Moves(), moves...)...)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func sameSet[T comparable](a, b []T) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(x T) bool { return !slices.Contains(b, x) })
}

func stepOf(t *testing.T, lesson string, number int) *Step {
	t.Helper()
	for _, step := range Steps() {
		if step.Lesson.Name == lesson && step.Number == number {
			return step
		}
	}
	t.Fatalf("no step %d in %s", number, lesson)
	return nil
}

// answered plays the learner's moves, each with the computer's reply unless it solves the exercise.
func answered(t *testing.T, a Attempt, moves string) Attempt {
	t.Helper()
	for _, m := range hextest.Moves(t, moves) {
		var err error
		if a, err = a.Play(m); err == nil && a.ComputerToMove() && !a.JustSolved() {
			a, err = coach.Reply(t.Context(), a)
		}
		if err != nil {
			t.Fatalf("%v after %v: %v", m, a.Moves(), err)
		}
	}
	return a
}
