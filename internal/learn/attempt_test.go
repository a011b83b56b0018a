package learn

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestATrapIsASlipThatUndoAndRetryRemove(t *testing.T) {
	a := answered(t, stepOf(t, "ladders", 3).Begin(), "b5 c5 d5 e5")
	if turn, _, ok := a.Trap(); !ok || turn != 2 || a.Slip != 5 || a.Solved() {
		t.Fatalf("after %v the slip is %d", a.Moves(), a.Slip)
	}
	once := must(a.Undo())
	if once.Slip != 5 || fmt.Sprint(once.Moves()) != "[b5 b6 c5 c6 d5 d6]" {
		t.Errorf("one undo leaves %v, slip %d", once.Moves(), once.Slip)
	}
	for _, back := range []Attempt{must(once.Undo()), a.Retry()} {
		if back.Slip != 0 || back.Played() != 4 || !back.OnLine() {
			t.Errorf("back at %v, slip %d", back.Moves(), back.Slip)
		}
	}
	if _, err := a.Begin().Undo(); !errors.Is(err, hexgame.ErrNoMoves) {
		t.Errorf("undo at the start: %v", err)
	}
}

func TestAnotherWayToWinSolvesAStepToo(t *testing.T) {
	a := playOut(t, answered(t, stepOf(t, "templates", 1).Begin(), "c5"))
	if !a.JustSolved() || a.OnLine() || a.Slip != 0 {
		t.Errorf("%v did not solve it", a.Moves())
	}
}

func TestASolvedStepWaitsAndCanBePlayedOut(t *testing.T) {
	a := answered(t, stepOf(t, "bridge", 2).Begin(), "d4")
	if _, err := a.Play(hexgame.Place(hextest.Cell(t, "a1"))); !errors.Is(err, ErrSolved) {
		t.Errorf("a move after solving: %v", err)
	}
	a = must(coach.Reply(t.Context(), a))
	gaps, _ := Bridged(a.Game.At(a.Game.Ply()-1).Position(), a.Learner())
	if !a.Solved() || a.JustSolved() || !slices.Contains(gaps, a.Game.LastStone()) {
		t.Errorf("the computer played %v, and not one of %v", a.Game.LastMove(), gaps)
	}
}

func TestResumeRefusesWhatCannotHaveHappened(t *testing.T) {
	e := &stepOf(t, "bridge", 1).Exercise
	for _, c := range []struct {
		moves string
		slip  int
		want  error
	}{
		{"b3 c1 e5 d1", 3, nil}, {"c4 b3", 0, nil}, {"c4 b3", 1, nil},
		{"c2", 0, hexgame.ErrOccupied}, {"f6", 0, hexgame.ErrOffBoard}, {"swap", 0, hexgame.ErrNoSwap},
		{"b3 c1", 1, ErrSlip}, {"e5 b3", 2, ErrSlip}, {"e5 b3", 3, ErrSlip},
		{"e5 b3", -1, ErrSlip}, {"c4 b3 e5 e4", 3, ErrSlip},
	} {
		if _, err := e.Resume(hextest.Moves(t, c.moves), c.slip); !errors.Is(err, c.want) {
			t.Errorf("%q, slip %d: got %v, want %v", c.moves, c.slip, err, c.want)
		}
	}
}

func TestBridgedAgreesWithTheSolver(t *testing.T) {
	rng, found := seeded(), 0
	for range 600 {
		pos := hextest.RandomGame(t, rng, 5, 6+rng.IntN(10)).Position()
		side := pos.Turn().Other()
		gaps, ok := Bridged(pos, side)
		if !ok || pos.Winner() != hexgame.Nobody {
			continue
		}
		found++
		// The gaps alone must do: give the opponent every other cell, and the move.
		for _, c := range pos.Owned(hexgame.Nobody) {
			if !slices.Contains(gaps, c) {
				pos = must(pos.With(side.Other(), c))
			}
		}
		if prove(t, pos, false).Winner != side {
			t.Fatalf("%v is not safe by %v", pos.Owned(side), gaps)
		}
	}
	if _, ok := Bridged(stepOf(t, "bridge", 3).Start.Position(), hexgame.Second); ok || found < 20 {
		t.Errorf("overlapping bridges count: %v; bridged positions: %d", ok, found)
	}
}
