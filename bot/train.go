package bot

import (
	"cmp"
	"context"
	"runtime"

	"hex/bot/internal/nn"
	"hex/bot/internal/train"
)

// TrainOptions describe a run of [Train]. All but Dir and Games have defaults.
type TrainOptions struct {
	// Dir is the folder for the run's state and for weights.bin, its result.
	// A run that is already there is resumed, with its own seed and net.
	Dir string
	// Games is the length of the whole run, over which the learning rate falls.
	Games int
	// Sizes are the boards to play on. Each game draws one, so repeats add weight.
	Sizes []int
	// Rate is the learning rate at the start. Zero means 0.014, or 0.0025 with From.
	Rate float64
	// Threads changes the speed of a run, but not its result.
	Threads int
	Seed    uint64
	// Blocks and Channels are the depth and width of a new net.
	Blocks, Channels int
	// From is a net to go on from, in place of a new one. It keeps its width,
	// and is deepened if Blocks is more than it has.
	From *Net
	// Progress, if set, is called at the start and every few games.
	Progress func(TrainProgress)
}

// TrainProgress is how far a run has come.
type TrainProgress struct {
	Games, Positions int
	// The losses are recent cross-entropies, in nats.
	PolicyLoss, ValueLoss float64
}

// Train makes a net for Expert and Master by self-play. If ctx ends first, it
// saves the run and returns the context's error.
func Train(ctx context.Context, opts TrainOptions) error {
	config := train.Config{
		Dir: opts.Dir, Games: opts.Games, Sizes: opts.Sizes, Seed: opts.Seed,
		Rate:    cmp.Or(opts.Rate, 0.014),
		Threads: cmp.Or(opts.Threads, runtime.GOMAXPROCS(0)),
		Shape:   nn.Shape{Blocks: cmp.Or(opts.Blocks, 4), Channels: cmp.Or(opts.Channels, 32)},
	}
	if len(config.Sizes) == 0 {
		config.Sizes = []int{5, 7, 7, 7, 8, 9, 9, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 13}
	}
	if opts.From != nil {
		config.From, config.Shape.Blocks = opts.From.model, opts.Blocks
		config.Rate = cmp.Or(opts.Rate, 0.0025) // a new net's rate would undo much of a trained one
	}
	return train.Run(ctx, config, func(p train.Progress) {
		if opts.Progress != nil {
			opts.Progress(TrainProgress{
				Games: p.Games, Positions: p.Positions,
				PolicyLoss: p.Loss.Policy, ValueLoss: p.Loss.Value,
			})
		}
	})
}
