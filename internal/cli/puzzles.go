package cli

import (
	"context"
	"errors"
	"fmt"

	"hex/internal/learn"
)

type puzzlesCommand struct {
	Seed uint64 `default:"1" help:"Seed of the games."`
	Each int    `default:"14" help:"Puzzles for each of a grade's three board sizes."`
}

func (c puzzlesCommand) Run(ctx context.Context, streams Streams) error {
	if c.Each < 1 {
		return errors.New("--each must be at least 1")
	}
	order := learn.Order{Seed: c.Seed, Each: c.Each, Grades: learn.Grades()}
	bar := newGamesBar(streams.Err, 0, order.Total())
	order.Progress = func(games, puzzles int) {
		bar.Describe(fmt.Sprintf("%d games; puzzles", games))
		_ = bar.Set(puzzles) // a broken display must not end the search
	}
	puzzles, err := learn.Generate(ctx, order)
	fmt.Fprintln(streams.Err)
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped early, and wrote nothing")
	} else if err != nil {
		return err
	}
	return learn.WritePuzzles(streams.Out, fmt.Sprintf("hex puzzles --seed %d --each %d", c.Seed, c.Each), puzzles)
}
