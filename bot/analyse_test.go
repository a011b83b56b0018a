package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// analysed also checks what holds of every analysis.
func analysed(t *testing.T, pos hexgame.Position, evaluations int) bot.Analysis {
	t.Helper()
	a, err := bot.Analyse(t.Context(), pos, bot.AnalyseOptions{Evaluations: evaluations, Now: stoppedClock})
	if err != nil || len(a.Candidates) < 1 || len(a.Candidates) > 5 || a.Chance != a.Candidates[0].Chance {
		t.Fatalf("%+v, %v", a, err)
	}
	for i, c := range a.Candidates {
		_, err := hexgame.NewFrom(pos, c.Line...)
		repeated := slices.ContainsFunc(a.Candidates[:i], func(b bot.Candidate) bool { return b.Move == c.Move })
		if err != nil || repeated || c.Line[0] != c.Move || i > 0 && c.Chance > a.Candidates[i-1].Chance {
			t.Fatalf("candidate %d of %+v: %v", i, a, err)
		}
	}
	return a
}

// scattered returns a set-up position that nobody has won, in which either side may have most of the stones.
func scattered(rng *rand.Rand, size, stones int) hexgame.Position {
	sides := []hexgame.Side{hexgame.First, hexgame.Second}
	pos, _ := hexgame.NewPosition(hexgame.Rules{Size: size})
	for range stones {
		empty := pos.Owned(hexgame.Nobody)
		if next, _ := pos.With(sides[rng.IntN(2)], empty[rng.IntN(len(empty))]); next.Winner() == hexgame.Nobody {
			pos = next
		}
	}
	pos, _ = pos.WithTurn(sides[rng.IntN(2)])
	return pos
}

func winnerByTrying(pos hexgame.Position) hexgame.Side {
	if pos.Winner() != hexgame.Nobody {
		return pos.Winner()
	}
	for _, c := range pos.Owned(hexgame.Nobody) {
		if next, _ := pos.Play(hexgame.Place(c)); winnerByTrying(next) == pos.Turn() {
			return pos.Turn()
		}
	}
	return pos.Turn().Other()
}

func TestAnalyseProvesOnlyWhatIsTrue(t *testing.T) {
	rng, proofs := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for range 60 {
		pos := scattered(rng, 4, 7+rng.IntN(8))
		a := analysed(t, pos, 60)
		if a.Winner != hexgame.Nobody && a.Winner != winnerByTrying(pos) {
			t.Fatalf("%+v is wrong of %v against %v", a, pos.Owned(hexgame.First), pos.Owned(hexgame.Second))
		}
		for _, c := range a.Candidates {
			if next, _ := pos.Play(c.Move); c.Winner != hexgame.Nobody {
				if proofs[c.Winner == pos.Turn()]++; c.Winner != winnerByTrying(next) {
					t.Fatalf("%+v is wrong of %v against %v", c, pos.Owned(hexgame.First), pos.Owned(hexgame.Second))
				}
			}
		}
	}
	if proofs[true] < 40 || proofs[false] < 40 {
		t.Errorf("only %d wins and %d losses were proved", proofs[true], proofs[false])
	}
}

func TestAnalyseTakesAnyPositionAndRepeatsItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	positions := []hexgame.Position{scattered(rng, 19, 300), scattered(rng, 13, 12), scattered(rng, 3, 0)}
	for _, moves := range []string{"", "pass", "pass pass", "c3", "c2 swap", "c3 pass d4 pass"} {
		positions = append(positions, hextest.GameWith(t, hexgame.Rules{Size: 9, Swap: true}, moves).Position())
	}
	for _, pos := range positions {
		analysed(t, pos, 1)
		if a, again := analysed(t, pos, 40), analysed(t, pos, 40); !reflect.DeepEqual(a, again) {
			t.Errorf("first %+v, then %+v", a, again)
		}
	}
}

func TestAnalysePutsTheWinInOneFirst(t *testing.T) {
	best := analysed(t, hextest.Game(t, 4, "a1 d1 a2 d2 a3 d3").Position(), 40).Candidates[0]
	if best.Move.String() != "a4" || best.Winner != hexgame.First || best.Chance != 1 || len(best.Line) != 1 {
		t.Errorf("the best is %+v", best)
	}
}

func TestAnalyseSwapsTheCentreAndNotTheCorner(t *testing.T) {
	for opening, want := range map[string]bool{"e5": true, "a1": false} {
		a := analysed(t, hextest.GameWith(t, hexgame.Rules{Size: 9, Swap: true}, opening).Position(), 60)
		rank := slices.IndexFunc(a.Candidates, func(c bot.Candidate) bool { return c.Move.IsSwap() })
		if rank < 0 || (rank == 0) != want || a.Chance < 0.7 {
			t.Errorf("after %s: %+v", opening, a)
		}
	}
}

func TestAnalyseRefusesAWonGameAndAnswersWhenStopped(t *testing.T) {
	won := hextest.Game(t, 3, "a1 b1 a2 b2 a3").Position()
	if _, err := bot.Analyse(t.Context(), won, bot.AnalyseOptions{}); !errors.Is(err, hexgame.ErrGameOver) {
		t.Errorf("a won game: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a, err := bot.Analyse(ctx, hextest.Game(t, 11, "c2 f6").Position(), bot.AnalyseOptions{})
	if !errors.Is(err, context.Canceled) || len(a.Candidates) == 0 || a.Evaluations > 50 {
		t.Errorf("%+v, %v", a, err)
	}
}
