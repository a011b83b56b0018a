package match

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"hex/bot"
	"hex/hexgame"
)

// A Mover chooses moves within this process. Its seed is the same all through a game.
type Mover func(ctx context.Context, game hexgame.Game, seed uint64) (bot.Choice, error)

// AtLevel plays as the web does, but with no time limit, so that load changes no move. A nil net is the built-in one.
func AtLevel(level bot.Level, net *bot.Net) Mover {
	return func(ctx context.Context, game hexgame.Game, seed uint64) (bot.Choice, error) {
		return bot.Choose(ctx, game.Position(), bot.Options{Level: level, Net: net, Seed: seed, Now: stoppedClock})
	}
}

func stoppedClock() time.Time { return time.Time{} }

// A Duel is a match within this process. Its score depends on neither the threads nor the clock.
type Duel struct {
	Movers [2]Mover
	Games  int
	// Openings are the games to play on from, in turn and over again if need be.
	Openings []hexgame.Game
	Seed     uint64
	Threads  int
	// Finished, if set, is called after each game, by one thread at a time.
	Finished func(Score)
}

// Run plays the duel. With an error, it also returns the score so far.
func (d Duel) Run(ctx context.Context) (Score, error) {
	if err := checkPairs(d.Games, d.Openings); err != nil {
		return Score{}, err
	}
	var score Score
	var scoring sync.Mutex
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(max(d.Threads, 1))
	for i := 0; i < d.Games && playing.Err() == nil; i++ {
		group.Go(func() error {
			seats := seats{hexgame.First: i % 2, hexgame.Second: 1 - i%2}
			winner, err := d.play(playing, d.Openings[i/2%len(d.Openings)], seats, d.Seed<<32+uint64(i))
			if err != nil {
				return err
			}
			scoring.Lock()
			defer scoring.Unlock()
			score.addWin(seats, winner)
			if d.Finished != nil {
				d.Finished(score)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return score, err
	}
	return score, ctx.Err()
}

// play returns the winner of one game. A proved win ends it, which saves the costliest moves.
func (d Duel) play(ctx context.Context, game hexgame.Game, seats seats, seed uint64) (hexgame.Side, error) {
	for !game.Over() {
		choice, err := d.Movers[seats[game.Turn()]](ctx, game, seed)
		if err != nil {
			return hexgame.Nobody, err
		}
		if choice.Proved {
			return game.Turn(), nil
		}
		if game, err = game.Play(choice.Move); err != nil {
			return hexgame.Nobody, err
		}
	}
	return game.Winner(), nil
}
