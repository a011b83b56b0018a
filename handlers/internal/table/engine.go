package table

import (
	"context"
	"errors"
	"time"

	"hex/bot"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/review"
	"hex/internal/words"
)

// searchTimeout is above the pool's longest wait and a search, and under the script's own timeout.
const searchTimeout = 18 * time.Second

// An Engine is the computer, as the pages use it.
type Engine struct {
	Pool    *bot.Pool
	Analyst *review.Analyst
	// Seed is called concurrently.
	Seed func() uint64
	// Clock times the searches; nil means time.Now.
	Clock func() time.Time
}

// Search runs work that uses the pool, in the visitor's share of its queues.
// Work that takes too long fails with bot.ErrBusy.
func Search[T any](r *web.Request, work func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(bot.WithClient(r.Context(), r.Network()), searchTimeout)
	defer cancel()
	found, err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = bot.ErrBusy
	}
	return found, err
}

// Choose returns the computer's move.
func (e Engine) Choose(r *web.Request, game hexgame.Game, opts bot.Options) (bot.Choice, error) {
	opts.Seed, opts.Now = e.Seed(), e.Clock
	return Search(r, func(ctx context.Context) (bot.Choice, error) { return e.Pool.Choose(ctx, game.Position(), opts) })
}

// A Verdict is what is known of a position.
type Verdict = review.Verdict

// Advise returns the best move, and who stands better.
func (e Engine) Advise(r *web.Request, game hexgame.Game) (Verdict, error) {
	return Search(r, func(ctx context.Context) (Verdict, error) { return e.Analyst.Advise(ctx, game) })
}

// NoteChoice tells the player if the computer had too little time.
func (o *Outcome) NoteChoice(say words.Voice, choice bot.Choice) {
	if choice.Hurried {
		o.Note = say.Join(say.Text(words.ComputerHurried), o.Note)
	}
}

// Advice gives a suggested move its reason.
func Advice(game hexgame.Game, move hexgame.Move, wins bool) words.Advice {
	return words.Advice{Move: move, Purpose: describe.PurposeOf(game, move), Wins: wins}
}
