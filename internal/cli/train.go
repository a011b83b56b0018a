package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/schollz/progressbar/v3"

	"hex/bot"
)

type trainCommand struct {
	Dir      string  `required:"" type:"path" placeholder:"DIR" help:"Folder for the run and its result, weights.bin. A run that is already there is resumed, with its own seed and net."`
	Games    int     `default:"24000" help:"Games of self-play in the whole run."`
	Sizes    []int   `placeholder:"N" help:"Board sizes to draw from; repeat one to give it more games. The default is 5 to 13, mostly 11."`
	Rate     float64 `placeholder:"R" help:"Learning rate at the start: 0.014, or 0.0025 with --from."`
	Threads  int     `placeholder:"N" help:"Threads to use; the result is the same. The default is one for each core."`
	Seed     uint64  `default:"1" help:"Seed for the weights and the games."`
	Blocks   int     `placeholder:"N" help:"Residual blocks: 4 in a new net. With --from, more than it has deepens it."`
	Channels int     `default:"32" help:"Channels in a new net, a multiple of 16."`
	From     string  `type:"existingfile" placeholder:"FILE" help:"Start from this weights file, not from a new net."`
}

func (c trainCommand) Run(ctx context.Context, streams Streams) (err error) {
	opts := bot.TrainOptions{
		Dir: c.Dir, Games: c.Games, Sizes: c.Sizes, Rate: c.Rate,
		Threads: c.Threads, Seed: c.Seed, Blocks: c.Blocks, Channels: c.Channels,
	}
	if opts.From, err = readNet(c.From); err != nil {
		return err
	}
	var bar *progressbar.ProgressBar
	var last bot.TrainProgress
	opts.Progress = func(p bot.TrainProgress) {
		if bar == nil {
			if p.Games > 0 {
				fmt.Fprintf(streams.Err, "Resuming at %d games, with the run's own seed and net.\n", p.Games)
			}
			bar = newGamesBar(streams.Err, min(p.Games, c.Games), c.Games)
		}
		bar.Describe(fmt.Sprintf("loss: policy %.3f, value %.3f", p.PolicyLoss, p.ValueLoss))
		_ = bar.Set(min(p.Games, c.Games)) // a broken display must not end the run
		last = p
	}

	err = bot.Train(ctx, opts)
	if bar != nil {
		fmt.Fprintln(streams.Err)
	}
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped and saved after %d games; the same command resumes", last.Games)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "Trained on %d games and %d positions: %s\n",
		last.Games, last.Positions, filepath.Join(c.Dir, "weights.bin"))
	return err
}
