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

	"hex/bot/internal/search"
	"hex/hexgame"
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
	// Net is the net of every level but Easy, Medium and Hard; nil means the one built in.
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
	level, ok := opts.Level.spec()
	if !ok {
		return Choice{}, fmt.Errorf("%w: %v", ErrLevel, opts.Level)
	}
	if err := checkPlayable(pos); err != nil {
		return Choice{}, err
	}
	rng := rand.New(rand.NewPCG(opts.Seed, uint64(pos.Stones())))
	clock := startTimer(ctx, opts.Now, cmp.Or(opts.Time, level.time))
	choice := level.choose(pos, level, opts, rng, clock)
	choice.Hurried = clock.expired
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

// swapFollows reports whether the next stone could be swapped. The rules do not say, as a pass ends the offer.
func swapFollows(pos hexgame.Position) bool {
	next, err := pos.Play(hexgame.Place(hexgame.Cell{Letter: 1, Number: 1}))
	return err == nil && next.CanSwap()
}
