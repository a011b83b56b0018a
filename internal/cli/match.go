package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"text/tabwriter"
	"time"

	"github.com/mattn/go-shellwords"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/gtp"
	"hex/internal/match"
)

type matchCommand struct {
	A        string        `arg:"" help:"Command that starts engine A, in quotes: \"hex gtp --level hard\"."`
	B        string        `arg:"" help:"Command that starts engine B."`
	Games    int           `default:"100" help:"Games to play. Each opening is played from both sides, so this is even."`
	Size     int           `default:"11" help:"Board size."`
	Openings string        `type:"existingfile" placeholder:"FILE" help:"File with an opening on each line, such as \"c2 f6\". The default is fair two-move openings."`
	Even     bool          `help:"Weigh two to four openings for each pair of games, and play those that Master finds nearest to even."`
	Seed     uint64        `default:"1" help:"Seed for the order of the default openings."`
	Timeout  time.Duration `default:"1m" help:"An engine that takes longer over a command forfeits the game."`
	SGFDir   string        `name:"sgf-dir" type:"path" placeholder:"DIR" help:"New or empty folder for the games. The default is match-DATE-TIME."`
	Verbose  bool          `help:"Show what the engines write to standard error."`
}

func (c matchCommand) Run(ctx context.Context, streams Streams) (err error) {
	config := match.Config{Games: c.Games, Timeout: c.Timeout, Now: time.Now}
	if config.Openings, err = c.openings(); err != nil {
		return err
	}
	for i, command := range [2]string{c.A, c.B} {
		if config.Players[i], err = c.player(command, streams); err != nil {
			return err
		}
	}
	if c.SGFDir == "" {
		c.SGFDir = time.Now().Format("match-20060102-150405")
	}
	if old, _ := os.ReadDir(c.SGFDir); len(old) > 0 {
		return fmt.Errorf("%s is not empty; name another folder with --sgf-dir", c.SGFDir)
	}

	if c.Even && c.Games >= 2 { // match.Run refuses fewer
		fmt.Fprintln(streams.Err, "Choosing even openings.")
		if config.Openings, err = match.EvenOpenings(ctx, config.Openings, c.Games/2); err != nil {
			return err
		}
	}

	played, bar := 0, newGamesBar(streams.Err, 0, max(c.Games, 1))
	config.Finished = func(game record.Record, score match.Score) error {
		played++
		if game.Comment != "" {
			fmt.Fprintf(streams.Err, "\ngame %d: %s\n", played, game.Comment)
		}
		bar.Describe(fmt.Sprintf("A %d, B %d", score.Players[0].Wins, score.Players[1].Wins))
		_ = bar.Set(played) // a broken display must not end the match
		return saveGame(c.SGFDir, played, game)
	}
	score, err := match.Run(ctx, config)
	fmt.Fprintln(streams.Err)
	if played > 0 {
		err = errors.Join(err, c.report(streams.Out, score))
	}
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped after %d of %d games", played, c.Games)
	}
	if errors.Is(err, gtp.ErrGone) && !c.Verbose {
		return fmt.Errorf("%w; --verbose shows what it wrote", err)
	}
	return err
}

func (c matchCommand) openings() ([]hexgame.Game, error) {
	if c.Openings == "" {
		return match.FairOpenings(c.Size, c.Seed)
	}
	text, err := readFileUpTo(c.Openings, maxOpeningsMiB)
	if err != nil {
		return nil, err
	}
	openings, err := match.ParseOpenings(c.Size, string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Openings, err)
	}
	return openings, nil
}

func (c matchCommand) player(command string, streams Streams) (match.Player, error) {
	words, err := shellwords.Parse(command)
	if err != nil {
		return match.Player{}, fmt.Errorf("%s: %w", command, err)
	}
	var log io.Writer
	if c.Verbose {
		log = streams.Err
	}
	return match.Player{Name: command, Start: func() (match.Engine, error) { return gtp.Start(words, log) }}, nil
}

func saveGame(dir string, number int, game record.Record) error {
	var sgf bytes.Buffer
	if err := errors.Join(record.WriteSGF(&sgf, game), os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, fmt.Sprintf("%04d.sgf", number)), sgf.Bytes(), 0o644)
}

func (c matchCommand) report(out io.Writer, score match.Score) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\tWins\tForfeits\tCrashes\tPer move\tLongest\tEngine")
	for i, command := range [2]string{c.A, c.B} {
		t := score.Players[i]
		fmt.Fprintf(w, "%c\t%d\t%d\t%d\t%.3f s\t%.3f s\t%s\n",
			'A'+i, t.Wins, t.Forfeits, t.Crashes, t.PerMove().Seconds(), t.Longest.Seconds(), command)
	}
	if score.Decided() == 0 {
		fmt.Fprintln(w, "No game was played out.")
	} else {
		share, low, high := score.Share()
		fmt.Fprintf(w, "A won %d of %d games played out: %.1f%% (95%% interval %.1f to %.1f), Elo %s.\n",
			score.Players[0].Wins, score.Decided(), 100*share, 100*low, 100*high, eloRange(share, low, high))
		fmt.Fprintf(w, "The first player won %d.\n", score.FirstWins)
	}
	fmt.Fprintf(w, "The games are in %s.\n", c.SGFDir)
	return w.Flush()
}

// eloRange gives only a bound for a clean sweep, whose Elo is infinite.
func eloRange(share, low, high float64) string {
	switch share {
	case 0:
		return fmt.Sprintf("at most %+.0f", match.Elo(high))
	case 1:
		return fmt.Sprintf("at least %+.0f", match.Elo(low))
	}
	return fmt.Sprintf("%+.0f (%+.0f to %+.0f)", match.Elo(share), match.Elo(low), match.Elo(high))
}
