// Package train makes a net by self-play. It works in rounds: a few games with
// the current net, then some steps of learning from recent games.
//
// Every game and step draws on its own random stream, so a run depends only on
// its settings: not on the number of threads, nor on where it was stopped.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/bot/internal/search"
)

const (
	gamesPerRound = 32
	// reuse is how many times a position is learnt from, on average.
	// Learning then takes about as long as play.
	reuse = 3
	// Learning draws on the newest positions: windowBase, and a share of all so far.
	windowBase  = 8000
	windowShare = 0.3
	// A trained net changes slowly, so its positions stay useful for longer.
	warmWindowBase = 80_000
	maxWindow      = 1_000_000
	// saveInterval bounds what a crash can lose.
	saveInterval = 5 * time.Minute
)

// Config describes a run. Seed, Shape and From matter only when Dir has no run to resume.
type Config struct {
	Dir     string
	Games   int     // in the whole run
	Sizes   []int   // each game draws one, so repeats add weight
	Rate    float64 // the learning rate at the start
	Threads int
	Seed    uint64
	Shape   nn.Shape
	From    *nn.Model // weights to start from, deepened to Shape's blocks; the early stages are skipped
}

func (c *Config) check() error {
	switch {
	case c.Dir == "":
		return errors.New("training needs a folder")
	case c.Games < 1:
		return fmt.Errorf("cannot train on %d games", c.Games)
	case c.Threads < 1:
		return fmt.Errorf("cannot train on %d threads", c.Threads)
	case !(c.Rate > 0 && c.Rate <= 1):
		return fmt.Errorf("the learning rate must be above 0 and at most 1, not %v", c.Rate)
	case len(c.Sizes) == 0:
		return errors.New("training needs a board size")
	}
	for _, size := range c.Sizes {
		if size < 3 || size > board.MaxSize {
			return fmt.Errorf("board sizes are from 3 to %d, not %d", board.MaxSize, size)
		}
	}
	if c.From != nil {
		return nn.Shape{Blocks: max(c.Shape.Blocks, c.From.Shape.Blocks), Channels: c.From.Shape.Channels}.Check()
	}
	return c.Shape.Check()
}

// Progress is how far a run has come.
type Progress struct {
	Games, Positions int
	Loss             nn.Loss // a running mean over recent steps
}

// A run is the whole state of training.
type run struct {
	Progress
	seed     uint64
	warm     bool // started from weights
	examples []nn.Example
	*learner
}

// Run trains until c.Games have been played or ctx ends, and either way saves
// the run and its weights in c.Dir. It reports at the start and after each round.
func Run(ctx context.Context, c Config, report func(Progress)) error {
	if err := c.check(); err != nil {
		return err
	}
	r, err := openRun(&c)
	if err != nil {
		return err
	}
	report(r.Progress)
	for saved := time.Now(); r.Games < c.Games && ctx.Err() == nil; {
		r.play(&c)
		r.study(&c)
		report(r.Progress)
		if time.Since(saved) > saveInterval {
			if err := r.save(c.Dir); err != nil {
				return err
			}
			saved = time.Now()
		}
	}
	if err := r.save(c.Dir); err != nil || r.Games >= c.Games {
		return err
	}
	return ctx.Err()
}

func newRun(c *Config) *run {
	r := &run{seed: c.Seed, warm: c.From != nil}
	var model *nn.Model
	if r.warm {
		model = c.From.Deepened(c.Shape.Blocks, r.stream(weightStream, 0))
	} else {
		model = nn.NewModel(c.Shape)
		model.Randomise(r.stream(weightStream, 0))
	}
	r.learner = newLearner(newOptimiser(model, kernel.Best()))
	return r
}

// play adds a round of games to the examples.
func (r *run) play(c *Config) {
	net, stage, base := r.average.Quantise(), stageAt(r.Games), windowBase
	if r.warm {
		stage, base = lastStage, warmWindowBase
	}
	type game struct {
		rng      *rand.Rand
		size     int
		examples []nn.Example
	}
	games := make([]*game, min(gamesPerRound, c.Games-r.Games))
	for i := range games {
		rng := r.stream(gameStream, r.Games+i)
		games[i] = &game{rng: rng, size: min(c.Sizes[rng.IntN(len(c.Sizes))], stage.maxSize)}
	}
	// Large boards go first, so that no thread is left to finish one alone.
	queue := slices.SortedFunc(slices.Values(games), func(a, b *game) int { return b.size - a.size })
	inParallel(len(queue), c.Threads, func(i int) {
		g := queue[i]
		s := search.New(net, r.isa, g.rng)
		g.examples = playGame(s, drawStart(s, g.size, g.rng), stage.search, g.rng)
	})
	for _, g := range games {
		r.examples = append(r.examples, g.examples...)
		r.Positions += len(g.examples)
	}
	r.Games += len(games)

	window := min(base+int(windowShare*float64(r.Positions)), maxWindow)
	r.examples = r.examples[max(0, len(r.examples)-window):]
}

// study takes the steps that the new positions have earned.
func (r *run) study(c *Config) {
	rate := float32(c.Rate * rateShare(float64(r.Games)/float64(c.Games)))
	if r.warm {
		// Trained weights would be spoilt by learning a few games by heart,
		// so learning waits, and its rate then rises as the window fills.
		if r.Positions < windowBase && r.Games < c.Games {
			return
		}
		rate *= min(1, float32(r.Positions)/warmWindowBase)
	}
	for r.steps < reuse*r.Positions/batchSize {
		loss := r.learn(r.examples, rate, c.Threads, r.stream(stepStream, r.steps))
		share := max(0.01, 1/float64(r.steps))
		r.Loss.Add(r.Loss, -share)
		r.Loss.Add(loss, share)
	}
}

// The kinds of random stream.
const (
	weightStream = iota
	gameStream
	stepStream
)

func (r *run) stream(kind uint64, index int) *rand.Rand {
	return rand.New(rand.NewPCG(r.seed, kind<<56|uint64(index)))
}

// inParallel calls work for each number below n, on up to so many threads.
func inParallel(n, threads int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(threads)
	for i := range n {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // work cannot fail
}
