package bot

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"time"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/search"
	"hex/hexgame"
)

// AssessOptions say how far [Assess] looks.
type AssessOptions struct {
	// Evaluations is how many times the net may run; zero means as for Master's move.
	Evaluations int
	// Time is the longest that the search may take; zero means 2 s.
	Time time.Duration
	// Now reads the clock; nil means time.Now.
	Now func() time.Time
}

// An Assessment is Master's opinion of a position. For certainty, see [Solve].
type Assessment struct {
	// Chance is that of the side to move to win, from 0 to 1. It is calibrated on
	// games in which both sides follow Best at 128 evaluations, as in a review.
	Chance float64
	Best   hexgame.Move
}

// Assess says who stands better, and what to play. If ctx ends first, it returns
// its opinion so far along with the context's error.
func Assess(ctx context.Context, pos hexgame.Position, opts AssessOptions) (Assessment, error) {
	if err := checkPlayable(pos); err != nil {
		return Assessment{}, err
	}
	limit := startTimer(ctx, opts.Now, cmp.Or(opts.Time, netTime)).limit(cmp.Or(opts.Evaluations, masterEvaluations))
	s, b := search.New(shippedNet().fixed, kernel.Best(), rand.New(rand.NewPCG(0, 0))), board.FromPosition(pos)
	if pos.Rules().Swap && isOpening(pos) {
		return Assessment{Chance: 0.5, Best: hexgame.Place(s.Opening(b.Size, true, limit).Named(b.Size))}, ctx.Err()
	}
	cell := s.Best(b, limit)
	// The search has mostly valued this move already, but not if it was the only one.
	limit.Evaluations = max(0, limit.Evaluations-s.Evaluations())
	best, value := hexgame.Place(cell.Named(b.Size)), -s.Value(b.Play(cell), limit)
	if pos.CanSwap() && value < 0 {
		best, value = hexgame.Swap(), -value
	}
	return Assessment{Chance: chanceOf(value), Best: best}, ctx.Err()
}

// oddsStretch corrects the net's log-odds, which are too timid, as it learns from
// games with deliberate slips. BenchmarkCalibration/fit finds it for a new net.
const oddsStretch = 1.8

// chanceOf turns a search's value, from -1 to 1, into a calibrated chance.
func chanceOf(value float32) float64 {
	return (1 + math.Tanh(oddsStretch*math.Atanh(max(-1, min(float64(value), 1))))) / 2
}
