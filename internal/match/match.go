// Package match referees games between two GTP engines, or two players within this
// process. Each opening is played twice, with the sides exchanged, and there is no swap.
//
// A game that an engine forfeits or crashes in says nothing about strength, so
// it is counted apart and left out of the score.
package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
)

// An Engine is a running GTP engine, such as a gtp.Client.
type Engine interface {
	Send(ctx context.Context, command string) (string, error)
	Close()
}

// A Player is one of the two contestants.
type Player struct {
	Name string
	// Start is called before the first game, and again after a fault.
	Start func() (Engine, error)
}

// Config describes a match.
type Config struct {
	Players [2]Player
	Games   int
	// Openings are the games to play on from, in turn and over again if need be.
	Openings []hexgame.Game
	// Timeout is how long an engine may take over a command before it forfeits.
	Timeout time.Duration
	Now     func() time.Time
	// Finished is called after each game. An error from it ends the match.
	Finished func(record.Record, Score) error
}

// Run plays the match. With an error, it also returns the score so far.
func Run(ctx context.Context, config Config) (Score, error) {
	if err := checkPairs(config.Games, config.Openings); err != nil {
		return Score{}, err
	}
	if config.Timeout <= 0 {
		return Score{}, errors.New("the timeout must be above zero")
	}
	r := &referee{Config: config}
	defer r.dismiss(0)
	defer r.dismiss(1)
	for i := range config.Games {
		game, err := r.play(ctx, config.Openings[i/2%len(config.Openings)], i%2)
		if err == nil {
			err = config.Finished(game, r.score)
		}
		if err != nil {
			return r.score, err
		}
	}
	return r.score, nil
}

func checkPairs(games int, openings []hexgame.Game) error {
	switch {
	case games < 2 || games%2 != 0:
		return fmt.Errorf("games are played in pairs, so their number must be 2, 4, 6 and so on, not %d", games)
	case len(openings) == 0:
		return errors.New("there are no openings")
	}
	return nil
}
