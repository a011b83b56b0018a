package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"hex/bot"
	"hex/internal/match"
)

type ladderCommand struct {
	Size    int    `default:"11" help:"Board size."`
	Games   int    `default:"200" help:"Games for each step. Each opening is played from both sides, so this is even."`
	Lowest  string `default:"easy" placeholder:"LEVEL" help:"The lowest level to play, by name or number."`
	Highest string `default:"master" placeholder:"LEVEL" help:"The highest level to play."`
	Weights string `type:"existingfile" placeholder:"FILE" help:"Play with this net from \"hex train\", not the one built in."`
	Seed    uint64 `default:"1" help:"Seed for the openings and the moves."`
	Threads int    `placeholder:"N" help:"Games to play at once. The default is one for each core."`
}

// fittedSize is the board on which the steps should be even. On others they need only keep their order.
const fittedSize = 11

// A pairing is one row of the report.
type pairing struct {
	names  [2]string
	movers [2]match.Mover
	// least and most bound the share of games that the first of the two should win.
	least, most float64
}

func (c ladderCommand) Run(ctx context.Context, streams Streams) error {
	const row = "%-9s  %-9s  %-10s  %-5s  %-12s  %s\n"
	if c.Threads < 0 {
		return errors.New("--threads cannot be negative")
	}
	pairings, err := c.pairings()
	if err != nil {
		return err
	}
	duel := match.Duel{Games: c.Games, Seed: c.Seed, Threads: cmp.Or(c.Threads, runtime.GOMAXPROCS(0))}
	if duel.Openings, err = match.FairOpenings(c.Size, c.Seed); err != nil {
		return err
	}
	for i, p := range pairings {
		score, err := playPairing(ctx, duel, p, streams)
		if errors.Is(err, context.Canceled) {
			return fmt.Errorf("stopped after %d of %d matches", i, len(pairings))
		} else if err != nil {
			return err
		}
		if i == 0 {
			fmt.Fprintf(streams.Out, row, "Level", "Against", "Wins", "Share", "95% interval", "Aim")
		}
		share, low, high := score.Share()
		if _, err := fmt.Fprintf(streams.Out, row, p.names[0], p.names[1],
			fmt.Sprintf("%d of %d", score.Players[0].Wins, score.Decided()), fmt.Sprintf("%.0f%%", 100*share),
			fmt.Sprintf("%.0f to %.0f%%", 100*low, 100*high), p.verdict(share)); err != nil {
			return err
		}
	}
	return nil
}

// pairings sets each level against the one below, and Expert against the scripts too.
func (c ladderCommand) pairings() ([]pairing, error) {
	lowest, err := bot.ParseLevel(c.Lowest)
	if err != nil {
		return nil, fmt.Errorf("--lowest: %w", err)
	}
	highest, err := bot.ParseLevel(c.Highest)
	if err != nil {
		return nil, fmt.Errorf("--highest: %w", err)
	}
	if lowest.Rank() >= highest.Rank() {
		return nil, errors.New("--lowest must be a level below --highest")
	}
	net, err := readNet(c.Weights)
	if err != nil {
		return nil, err
	}
	var pairings []pairing
	levels := bot.Levels()[lowest.Rank()-1 : highest.Rank()]
	for i, level := range levels[1:] {
		add := func(name string, opponent match.Mover, least, most float64) {
			if c.Size != fittedSize {
				least, most = 0.51, 1
			}
			movers := [2]match.Mover{match.AtLevel(level, net), opponent}
			pairings = append(pairings, pairing{[2]string{levelLabel(level), name}, movers, least, most})
		}
		add(levelLabel(levels[i]), match.AtLevel(levels[i], net), 0.65, 0.90)
		if level == bot.Expert {
			for _, script := range match.Scripts() {
				add(script.Name, script.Move, 0.981, 1) // it should lose under 2%
			}
		}
	}
	return pairings, nil
}

func levelLabel(level bot.Level) string {
	if level.Named() {
		return fmt.Sprintf("%d %v", level.Rank(), level)
	}
	return level.String()
}

func playPairing(ctx context.Context, duel match.Duel, p pairing, streams Streams) (match.Score, error) {
	bar := newGamesBar(streams.Err, 0, max(duel.Games, 1))
	defer fmt.Fprintln(streams.Err)
	duel.Movers = p.movers
	duel.Finished = func(score match.Score) {
		bar.Describe(fmt.Sprintf("%s: %d to %d", p.names[0], score.Players[0].Wins, score.Players[1].Wins))
		_ = bar.Set(score.Decided()) // a broken display must not end the match
	}
	return duel.Run(ctx)
}

func (p pairing) verdict(share float64) string {
	switch {
	case share < p.least:
		return fmt.Sprintf("missed: under %.3g%%", 100*p.least)
	case share > p.most:
		return fmt.Sprintf("missed: over %.0f%%", 100*p.most)
	}
	return "met"
}
