package bot_test

import (
	"errors"
	"math"
	"os"
	"slices"
	"testing"

	"hex/bot"
	"hex/bot/internal/swapmap"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func openings(t *testing.T, size int) []bot.Opening {
	t.Helper()
	all, err := bot.Openings(size)
	if err != nil || len(all) != size*size {
		t.Fatalf("size %d has %d openings: %v", size, len(all), err)
	}
	return all
}

func TestTheStoredOpeningsAreThoseOfTheShippedNet(t *testing.T) {
	weights, err := os.ReadFile("weights.bin")
	text, err2 := os.ReadFile("openings.txt")
	table, err3 := swapmap.Parse(string(text))
	if err := errors.Join(err, err2, err3); err != nil {
		t.Fatal(err)
	}
	if table.Net != swapmap.Checksum(weights) {
		t.Error(`the net has changed: run "go generate ./bot"`)
	}
	if table.String() != string(text) {
		t.Error("the table is not written as it was read")
	}
}

func TestOpeningsAreExactWhereTheyAreKnown(t *testing.T) {
	for size := range winningOpenings {
		wins := winningOpening(t, size)
		for _, o := range openings(t, size) {
			want := map[bool]hexgame.Side{true: hexgame.First, false: hexgame.Second}[wins(o.Cell)]
			if o.Winner != want || (o.Standing() == bot.Strong) != wins(o.Cell) {
				t.Errorf("size %d: %+v is %v", size, o, o.Standing())
			}
		}
	}
}

func isClear(o bot.Opening) bool { return o.Standing() == bot.Weak || o.Standing() == bot.Strong }

// If a new net fails this, it needs a wider doubtMargin.
func TestNoOpeningIsCalledWeakOrStrongAgainstThePublishedEstimate(t *testing.T) {
	fairest := hextest.Moves(t, "c2 i2 b4 a6 a11") // by KataHex
	for _, o := range openings(t, 11) {
		isFair := slices.Contains(fairest, hexgame.Place(o.Cell))
		if isClear(o) && (isFair || (o.Standing() == bot.Strong) != worthSwappingOn11(o.Cell)) {
			t.Errorf("%v is called %v, at %.2f", o.Cell, o.Standing(), o.Chance)
		}
	}
}

func TestOnEveryLargerBoardTheCentreIsSwappedAndTheAcuteCornerIsNot(t *testing.T) {
	for size := 8; size <= hexgame.MaxSize; size++ {
		all := openings(t, size)
		corner, centre, fairest := all[0], all[size/2*size+(size-1)/2], bot.FairestOpenings(size)[0]
		standsWell := centre.Standing() > bot.Fair && centre.Winner == hexgame.Nobody
		if corner.Standing() >= bot.Fair || !standsWell || isClear(fairest) {
			t.Errorf("size %d: corner %+v, centre %+v, fairest %+v", size, corner, centre, fairest)
		}
	}
	if _, err := bot.Openings(hexgame.MaxSize + 1); !errors.Is(err, hexgame.ErrSize) {
		t.Errorf("too large a board: %v", err)
	}
}

func TestAssessAndAnalyseAgreeWithTheOpenings(t *testing.T) {
	for _, size := range []int{5, 9} {
		rules := hexgame.Rules{Size: size, Swap: true}
		best := 0.0
		for _, o := range openings(t, size)[:2*size] {
			chosen := max(o.Chance, 1-o.Chance)
			expectChance(t, hextest.GameWith(t, rules, o.Cell.String()), chosen)
			expectChance(t, hextest.GameWith(t, rules, o.Cell.String()+" swap"), 1-o.Chance)
			expectChance(t, hextest.Game(t, size, o.Cell.String()), 1-o.Chance)
		}
		for _, o := range openings(t, size) {
			best = max(best, min(o.Chance, 1-o.Chance))
		}
		expectChance(t, hextest.GameWith(t, rules, ""), best)
	}
}

func expectChance(t *testing.T, game hexgame.Game, want float64) {
	t.Helper()
	analysis := analysed(t, game.Position(), 12)
	opinion, err := bot.Assess(t.Context(), game.Position(), bot.AssessOptions{Evaluations: 12, Now: stoppedClock})
	if err != nil || math.Abs(opinion.Chance-want)+math.Abs(analysis.Chance-want) > 1e-9 ||
		opinion.Winner != analysis.Winner {
		t.Errorf("%v %v: want %v, not %+v and %+v: %v", game.Rules(), game.Moves(), want, opinion, analysis, err)
	}
}

func TestTheAnswerToALosingOpeningWins(t *testing.T) {
	for _, o := range openings(t, 5) {
		for _, moves := range []string{o.Cell.String(), o.Cell.String() + " swap"} {
			pos := hextest.GameWith(t, hexgame.Rules{Size: 5, Swap: true}, moves).Position()
			opinion, _ := bot.Assess(t.Context(), pos, bot.AssessOptions{Evaluations: 1, Now: stoppedClock})
			next, err := pos.Play(opinion.Best)
			solution, _ := bot.Solve(t.Context(), next, bot.SolveOptions{Now: stoppedClock})
			if err != nil || solution.Winner != opinion.Winner {
				t.Errorf("after %s, %+v leaves the win to %v: %v", moves, opinion, solution.Winner, err)
			}
		}
	}
}
