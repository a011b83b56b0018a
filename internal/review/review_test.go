package review_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/review"
	"hex/internal/testkit/hextest"
)

func stoppedClock() time.Time { return time.Time{} }

func analyse(t testing.TB, engine review.Engine, game hexgame.Game) review.Analysis {
	t.Helper()
	a, err := review.NewAnalyst(engine, stoppedClock).Analyse(t.Context(), game, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// bruteForce finds the winner by trying everything.
func bruteForce(pos hexgame.Position, known map[string]hexgame.Side) hexgame.Side {
	if pos.Winner() != hexgame.Nobody {
		return pos.Winner()
	}
	key := fmt.Sprint(pos.Owned(hexgame.First), pos.Owned(hexgame.Second), pos.Turn(), pos.CanSwap())
	if _, ok := known[key]; !ok {
		known[key] = pos.Turn().Other()
		for _, move := range legalMoves(pos) {
			if next, _ := pos.Play(move); bruteForce(next, known) == pos.Turn() {
				known[key] = pos.Turn()
				break
			}
		}
	}
	return known[key]
}

func legalMoves(pos hexgame.Position) (moves []hexgame.Move) {
	for c := range hexgame.Cells(pos.Size()) {
		if pos.At(c) == hexgame.Nobody {
			moves = append(moves, hexgame.Place(c))
		}
	}
	if pos.CanSwap() {
		moves = append(moves, hexgame.Swap())
	}
	return moves
}

func TestWhatIsCalledProvedAgreesWithBruteForce(t *testing.T) {
	rng, lost := rand.New(rand.NewPCG(1, 1)), 0
	known := map[bool]map[string]hexgame.Side{false: {}, true: {}}
	for i := range 40 {
		swap := i%2 == 0
		game := hextest.GameWith(t, hexgame.Rules{Size: 3, Swap: swap}, "")
		for !game.Over() {
			moves := legalMoves(game.Position())
			game, _ = game.Play(moves[rng.IntN(len(moves))])
		}
		a := analyse(t, bot.NewPool(1, 0), game)
		for ply, v := range a.Verdicts {
			pos := game.At(ply).Position()
			if v.Winner != hexgame.Nobody && v.Winner != bruteForce(pos, known[swap]) {
				t.Fatalf("%v after %d moves: %v is said to have a proved win", game.Moves(), ply, v.Winner)
			}
			if next, err := pos.Play(v.Best); ply < game.Ply() &&
				(err != nil || v.Winner == pos.Turn() && bruteForce(next, known[swap]) != v.Winner) {
				t.Fatalf("%v after %d moves: %v is said to be best: %v", game.Moves(), ply, v.Best, err)
			}
		}
		if miss, missed := a.MissAt(1); swap && missed {
			t.Errorf("%v: %v is said to be better, though every opening loses", game.Moves(), miss.Better)
		}
		if turn, found := a.TurningPoint(); found && turn.Lost {
			lost++
		}
	}
	if lost < 20 {
		t.Errorf("only %d of 40 random games have a move that was proved to lose", lost)
	}
}

// An opinionated engine gives the first player the listed chance after each move, and proves nothing.
type opinionated struct {
	chances []float64
	asked   int
	failAt  int
}

func (e *opinionated) Assess(_ context.Context, pos hexgame.Position, _ bot.AssessOptions) (bot.Assessment, error) {
	if e.asked++; e.asked == e.failAt {
		return bot.Assessment{}, bot.ErrBusy
	}
	chance := e.chances[pos.Stones()]
	if pos.Turn() == hexgame.Second {
		chance = 1 - chance
	}
	return bot.Assessment{Chance: chance, Best: hexgame.Place(hexgame.Cell{Letter: 5, Number: 5})}, nil
}

func (*opinionated) Solve(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error) {
	return bot.Solution{}, nil
}

const sixMoves = "a1 a2 a3 b1 b2 b3"

func TestTheTurningPointIsWhereTheLoserLastGaveUpTheLead(t *testing.T) {
	for _, c := range []struct {
		name    string
		chances []float64
		want    int
	}{
		{"the later of two", []float64{.9, .1, .7, .4, .4, .1, .1}, 3},
		{"the worst, if never ahead", []float64{.45, .3, .45, .1, .1, .05, .05}, 3},
		{"the second player's", []float64{.4, .4, .4, .4, .99, .99, .99}, 4},
		{"none in a slow slide", []float64{.5, .45, .45, .4, .4, .3, .3}, 0},
	} {
		turn, _ := analyse(t, &opinionated{chances: c.chances}, hextest.Game(t, 5, sixMoves)).TurningPoint()
		if turn.Ply != c.want || turn.Lost {
			t.Errorf("%s: %+v, want move %d and no proof", c.name, turn, c.want)
		}
	}
}

func TestResigningWhileAheadHasNoTurningPoint(t *testing.T) {
	game, _ := hextest.Game(t, 5, sixMoves).Resign(hexgame.First)
	a := analyse(t, &opinionated{chances: []float64{.9, .1, .9, .9, .9, .9, .9}}, game)
	if turn, found := a.TurningPoint(); found || !a.LostWhileAhead() {
		t.Errorf("the turning point is %+v", turn)
	}
}

func TestAnInterruptedAnalysisGoesOnAndIsThenKnown(t *testing.T) {
	engine := &opinionated{chances: slices.Repeat([]float64{.5}, 7), failAt: 4}
	analyst, game := review.NewAnalyst(engine, stoppedClock), hextest.Game(t, 5, sixMoves)
	var progress []int
	note := func(done int) { progress = append(progress, done) }
	if _, err := analyst.Analyse(t.Context(), game, note); !errors.Is(err, bot.ErrBusy) {
		t.Fatalf("with a busy engine: %v", err)
	}
	if _, known := analyst.Known(game); known {
		t.Error("half an analysis is known")
	}
	if _, err := analyst.Analyse(t.Context(), game, note); err != nil ||
		!slices.Equal(progress, []int{0, 1, 2, 3, 3, 4, 5, 6, 7}) {
		t.Errorf("progress %v, %v", progress, err)
	}
	if a, known := analyst.Known(game); !known || len(a.Verdicts) != 7 || engine.asked != 8 {
		t.Errorf("%d verdicts from %d searches", len(a.Verdicts), engine.asked)
	}
}

// BenchmarkAnalysis analyses sixty moves of Medium against itself, a game full of mistakes.
func BenchmarkAnalysis(b *testing.B) {
	var game hexgame.Game
	for seed := uint64(0); game.Ply() < 60; seed++ {
		for game = hextest.Game(b, 11, "c2"); !game.Over() && game.Ply() < 60; {
			choice, _ := bot.Choose(
				b.Context(),
				game.Position(),
				bot.Options{Level: bot.Medium, Seed: seed, Now: stoppedClock},
			)
			game, _ = game.Play(choice.Move)
		}
	}
	for b.Loop() {
		analyse(b, bot.NewPool(1, 0), game)
	}
}
