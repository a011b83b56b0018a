package learn

import (
	"context"
	"slices"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// weakOpening is a mistake by Second, who could have beaten c1 with b4, c3 or d2.
func weakOpening(t *testing.T) *Mistake {
	return NewMistake(hextest.Game(t, 5, "c1 a1 c3"), 2, hextest.Moves(t, "c3")[0])
}

func TestAMistakeAcceptsEveryMoveThatIsProvedToWin(t *testing.T) {
	m := weakOpening(t)
	wins := map[string]bool{"b4": true, "c3": true, "d2": true}
	for _, cell := range m.Start.Position().Owned(hexgame.Nobody) {
		a, want := answered(t, m.Begin(), cell.String()), wins[cell.String()]
		if a.FirstMoveWins() != want || (a.Slip == 1) == want {
			t.Errorf("%v: wins is %v, and the slip %d", cell, a.FirstMoveWins(), a.Slip)
		}
		if want {
			playOut(t, a)
		}
		if must(a.Undo()).OtherWin {
			t.Errorf("the proof of %v outlasts an undo", cell)
		}
	}
}

func TestAMistakeOnALessonsBoardHasItsOwnID(t *testing.T) {
	m, step := NewMistake(hextest.Game(t, 5, "a1"), 1, hextest.Moves(t, "c3")[0]), stepOf(t, "swap", 1)
	if m.Start.Position() != step.Start.Position() || m.ID == step.ID {
		t.Errorf("the ids are %v and %v", m.ID, step.ID)
	}
}

func TestWithoutAProofOnlyAMistakesOwnTwoMovesAreJudged(t *testing.T) {
	unsure := Coach{Solve: func(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error) {
		return bot.Solution{}, nil
	}}
	for name, want := range map[string]struct {
		wins bool
		slip int
	}{"c3": {wins: true}, "a1": {slip: 1}, "b4": {}, "e5": {}} {
		a := must(unsure.Reply(t.Context(), must(weakOpening(t).Begin().Play(hextest.Moves(t, name)[0]))))
		if a.FirstMoveWins() != want.wins || a.Slip != want.slip {
			t.Errorf("%s: wins is %v, and the slip %d", name, a.FirstMoveWins(), a.Slip)
		}
	}
}

func TestOnALargeBoardTheCoachTriesFewDefencesAndTheyAreInTheWay(t *testing.T) {
	searches := 0
	counting := Coach{Solve: func(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error) {
		searches++
		return bot.Solution{}, nil
	}}
	centre := hextest.Moves(t, "j10")[0]
	a := must(NewMistake(hextest.Game(t, 19, "a1"), 1, centre).Begin().Play(centre))
	reply := must(counting.Reply(t.Context(), a)).Game.LastStone()
	if _, way := a.Game.Position().Remaining(hexgame.First); searches > 40 || !slices.Contains(way, reply) {
		t.Errorf("it played %v after %d searches", reply, searches)
	}
}
