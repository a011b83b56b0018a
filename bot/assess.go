package bot

import (
	"cmp"
	"context"
	"math"
	"time"

	"hex/bot/internal/board"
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
	// Winner is set only for the first two moves on a board whose [Openings] are proved.
	// If it is the side to move, Best wins.
	Winner hexgame.Side
}

// Assess says who stands better, and what to play. If ctx ends first, it returns
// its opinion so far along with the context's error.
func Assess(ctx context.Context, pos hexgame.Position, opts AssessOptions) (Assessment, error) {
	if err := checkPlayable(pos); err != nil {
		return Assessment{}, err
	}
	if isOpening(pos) {
		best := firstStones(pos)[0]
		return Assessment{Chance: best.Chance, Best: best.Move, Winner: best.Winner}, ctx.Err()
	}
	limit := startTimer(ctx, opts.Now, cmp.Or(opts.Time, netTime)).limit(cmp.Or(opts.Evaluations, masterEvaluations))
	s, b := newSearch(), board.FromPosition(pos)
	cell := s.Best(b, limit)
	found := Assessment{Best: hexgame.Place(cell.Named(b.Size))}
	if o, ok := OpeningOf(pos); ok {
		answer := answerTo(o, pos)
		found = Assessment{Chance: answer.Chance, Best: cmp.Or(answer.Move, found.Best), Winner: answer.Winner}
	} else {
		// The search has mostly valued this move already, but not if it was the only one.
		limit.Evaluations = max(0, limit.Evaluations-s.Evaluations())
		found.Chance = chanceOf(-s.Value(b.Play(cell), limit))
	}
	if pos.CanSwap() && found.Chance < 0.5 {
		found = Assessment{Chance: 1 - found.Chance, Best: hexgame.Swap(), Winner: found.Winner.Other()}
	}
	return found, ctx.Err()
}

// oddsStretch corrects the net's log-odds, which are too timid, as it learns from games with deliberate slips.
// BenchmarkCalibration/fit and fit-large check it for a new net.
const oddsStretch = 1.73

// chanceOf turns a search's value, from -1 to 1, into a calibrated chance.
func chanceOf(value float32) float64 {
	return (1 + math.Tanh(oddsStretch*math.Atanh(max(-1, min(float64(value), 1))))) / 2
}
