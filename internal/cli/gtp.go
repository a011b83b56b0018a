package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"hex/bot"
	"hex/internal/gtp"
)

type gtpCommand struct {
	Level       string        `default:"master" help:"One of easy, medium, hard, expert and master, or a place on the ladder, from 1."`
	Time        time.Duration `placeholder:"400ms" help:"Time for a move. Master uses it all, and for other levels it is a cap. The default is to play as on the web."`
	Evaluations int           `placeholder:"N" help:"Times that Master may run its net for a move."`
	Threads     int           `default:"1" help:"Threads for Master's search."`
	Seed        *uint64       `placeholder:"N" help:"Seed for the engine's choices. The default is a random one."`
	Weights     string        `type:"existingfile" placeholder:"FILE" help:"Play with this net from \"hex train\", not the one built in."`
	SwapDialect string        `default:"pieces" enum:"pieces,sides" help:"What swap-pieces means. pieces: the stone is mirrored. sides: the board stays, as in MoHex and older HexGui."`
}

func (c gtpCommand) Run(ctx context.Context, streams Streams) error {
	opts, err := c.options()
	if err != nil {
		return err
	}
	config := gtp.Config{Options: opts, Version: version(), SwapMeansSides: c.SwapDialect == "sides"}
	return gtp.Serve(ctx, streams.In, streams.Out, config)
}

func (c gtpCommand) options() (opts bot.Options, err error) {
	opts = bot.Options{Time: c.Time, Evaluations: c.Evaluations, Threads: c.Threads, Seed: rand.Uint64()}
	switch {
	case c.Time < 0 || c.Evaluations < 0 || c.Threads < 0:
		return opts, errors.New("--time, --evaluations and --threads cannot be negative")
	case c.Threads > bot.MaxThreads:
		return opts, fmt.Errorf("--threads is at most %d", bot.MaxThreads)
	case c.Time > 0 && c.Evaluations == 0:
		opts.Evaluations = math.MaxInt
	case c.Time == 0 && c.Evaluations > 0:
		opts.Time = noTimeLimit
	}
	if c.Seed != nil {
		opts.Seed = *c.Seed
	}
	if opts.Level, err = bot.ParseLevel(c.Level); err != nil {
		return opts, err
	}
	opts.Net, err = readNet(c.Weights)
	return opts, err
}

// noTimeLimit is a time limit that leaves a search to its count of evaluations.
const noTimeLimit = 24 * time.Hour
