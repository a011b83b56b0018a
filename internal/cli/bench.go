package cli

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"time"

	"hex/bot"
	"hex/hexgame"
)

type benchCommand struct{}

// Each level plays itself on two boards: a small one to the end, for the swap
// and the endgame, and the opening of a large one, which is timed.
var (
	benchSmall = hexgame.Rules{Size: 6, Swap: true}
	benchLarge = hexgame.Rules{Size: 11}
)

const (
	benchPlies = 16
	// The small game's searches are long enough to ask the solver. The timed ones are not, so their time is the net's.
	smallEvaluations, largeEvaluations = 500, 350
)

func (benchCommand) Run(ctx context.Context, streams Streams) error {
	signature := crc32.NewIEEE()
	fmt.Fprintf(streams.Out, "kernel     %s\n", bot.Kernel())
	for _, level := range bot.Levels() {
		opts := bot.Options{Level: level, Seed: 1, Evaluations: smallEvaluations, Time: noTimeLimit}
		if _, err := benchGame(ctx, benchSmall, benchSmall.Size*benchSmall.Size+1, opts, signature); err != nil {
			return err
		}
		opts.Evaluations = largeEvaluations
		start := time.Now()
		work, err := benchGame(ctx, benchLarge, benchPlies, opts, signature)
		if err != nil {
			return err
		}
		seconds := time.Since(start).Seconds()
		switch level {
		case bot.Hard:
			fmt.Fprintf(streams.Out, "hard       %.0f playouts a second on 11x11\n", float64(work.Playouts)/seconds)
		case bot.Master:
			speed := float64(work.Evaluations) / seconds
			fmt.Fprintf(streams.Out, "master     %.0f evaluations a second on 11x11\n", speed)
		}
	}
	_, err := fmt.Fprintf(streams.Out, "signature  %08x\n", signature.Sum32())
	return err
}

// benchGame writes each choice to the signature, and returns the work of all.
func benchGame(
	ctx context.Context, rules hexgame.Rules, plies int, opts bot.Options, signature io.Writer,
) (work bot.Choice, err error) {
	game, err := hexgame.New(rules)
	for err == nil && !game.Over() && game.Ply() < plies {
		var choice bot.Choice
		if choice, err = bot.Choose(ctx, game.Position(), opts); err != nil {
			break
		}
		fmt.Fprintln(signature, choice.Move, choice.Playouts, choice.Evaluations)
		work.Playouts += choice.Playouts
		work.Evaluations += choice.Evaluations
		game, err = game.Play(choice.Move)
	}
	return work, err
}
