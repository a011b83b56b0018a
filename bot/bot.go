// Package bot is the computer player.
//
// [Choose] picks a move at a given [Level]. The same position and seed give the
// same move unless the clock cuts the search short. A server should search
// through a [Pool], which bounds the CPU in use.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"hex/bot/internal/flat"
	"hex/bot/internal/search"
	"hex/hexgame"
)

const (
	mediumPlayouts = 500
	hardPlayouts   = 8000
	playoutTime    = 400 * time.Millisecond
)

// MaxThreads is the most that one search uses.
const MaxThreads = search.MaxThreads

// Options say how to choose a move.
type Options struct {
	Level Level
	Seed  uint64
	// Time is the longest that a search may take; zero means the level's own limit.
	Time time.Duration
	// Now reads the clock; nil means time.Now.
	Now func() time.Time
	// Evaluations is how many times Master may run its net; zero means 2,000.
	// Other levels ignore it.
	Evaluations int
	// Threads is how many search for Master, up to [MaxThreads]; zero means one.
	// With more, a seed no longer repeats its move. A [Pool] uses one.
	Threads int
	// Net is the net of Expert and Master; nil means the one built in.
	Net *Net
	// Memory, if set, makes Master stronger by keeping its search between moves.
	// Its choice then depends on the earlier ones too.
	Memory *Memory
	// Proved passes on [Choice.Proved] from this side's last move, so that
	// Master works to keep its proof. A Memory does that by itself.
	Proved bool
}

// A Choice is a move and what it cost to find.
type Choice struct {
	Move hexgame.Move
	// Playouts is the number of random fill-ins made.
	Playouts int
	// Evaluations is the number of times that the net was run.
	Evaluations int
	// Hurried says that time ran out before the level's work was done, so the move may be weaker.
	Hurried bool
	// Proved says that Master has proved the move to win.
	Proved bool
}

// Choose returns a move for the side to move. It never resigns. If ctx ends
// first, it returns the best move so far along with the context's error.
func Choose(ctx context.Context, pos hexgame.Position, opts Options) (Choice, error) {
	if !opts.Level.valid() {
		return Choice{}, fmt.Errorf("%w: %v", ErrLevel, opts.Level)
	}
	if err := checkPlayable(pos); err != nil {
		return Choice{}, err
	}
	rng := rand.New(rand.NewPCG(opts.Seed, uint64(pos.Stones())))
	choose, levelTime := chooseByChance, playoutTime
	if opts.Level == Expert || opts.Level == Master {
		choose, levelTime = chooseByNet, netTime
	}
	clock := startTimer(ctx, opts.Now, cmp.Or(opts.Time, levelTime))
	choice := choose(pos, opts, rng, clock)
	choice.Hurried = clock.rang
	return choice, ctx.Err()
}

func checkPlayable(pos hexgame.Position) error {
	switch {
	case pos.Size() < hexgame.MinSize:
		return hexgame.ErrSize
	case pos.Winner() != hexgame.Nobody:
		return hexgame.ErrGameOver
	}
	return nil
}

func isOpening(pos hexgame.Position) bool { return pos.Stones() == 0 && pos.Turn() == hexgame.First }

// chooseByChance plays Easy, Medium and Hard.
func chooseByChance(pos hexgame.Position, opts Options, rng *rand.Rand, clock *timer) Choice {
	switch {
	case pos.Stones() == 0:
		return Choice{Move: hexgame.Place(opening(pos.Rules(), rng))}
	case pos.CanSwap() && wantsSwap(pos, opts.Level, rng):
		return Choice{Move: hexgame.Swap()}
	case opts.Level == Easy:
		touching := flat.Near(pos, 1)
		return Choice{Move: hexgame.Place(touching[rng.IntN(len(touching))])}
	}
	budget := mediumPlayouts
	if opts.Level == Hard {
		budget = hardPlayouts
	}
	cell, playouts := flat.Search(pos, budget, rng, clock.isUp)
	return Choice{Move: hexgame.Place(cell), Playouts: playouts}
}
