package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"hex/bot"
	"hex/hexgame"
)

type analyseCommand struct {
	positionFlags
	Candidates  int           `default:"5" help:"The most moves to list."`
	Evaluations int           `placeholder:"N" help:"Times that the net may run. The default is 2,000."`
	Time        time.Duration `placeholder:"10s" help:"Search for this long, instead of counting evaluations."`
	SwapMap     bool          `help:"Print how every first move stands on a board of --size."`
	JSON        bool          `name:"json" help:"Print the answer as JSON."`
}

func (c analyseCommand) Run(ctx context.Context, streams Streams) error {
	switch {
	case c.Candidates < 1:
		return errors.New("--candidates must be at least 1")
	case c.Time < 0 || c.Evaluations < 0:
		return errors.New("--time and --evaluations cannot be negative")
	case c.SwapMap && (c.File != "" || c.Moves != "" || c.Turn != ""):
		return errors.New("--swap-map is of the empty board, so it takes no file, --moves or --turn")
	case c.SwapMap:
		return writeSwapMap(streams.Out, c.size(), c.JSON)
	}
	pos, err := c.position(streams)
	if err != nil {
		return err
	}
	analysis, err := c.analyse(ctx, pos)
	if errors.Is(err, context.Canceled) {
		err = errors.New("stopped early")
	} else if err != nil {
		return err
	}
	if c.JSON {
		return errors.Join(err, writeAnalysisJSON(streams.Out, pos, analysis))
	}
	return errors.Join(err, writeAnalysis(streams.Out, pos, analysis))
}

func (c analyseCommand) analyse(ctx context.Context, pos hexgame.Position) (bot.Analysis, error) {
	switch pos.Winner() {
	case pos.Turn():
		return bot.Analysis{Winner: pos.Winner(), Chance: 1}, nil
	case pos.Turn().Other():
		return bot.Analysis{Winner: pos.Winner()}, nil
	}
	opts := bot.AnalyseOptions{Candidates: c.Candidates, Evaluations: c.Evaluations, Time: cmp.Or(c.Time, noTimeLimit)}
	if c.Time > 0 && c.Evaluations == 0 {
		opts.Evaluations = math.MaxInt32
	}
	return bot.Analyse(ctx, pos, opts)
}

func writeAnalysis(out io.Writer, pos hexgame.Position, a bot.Analysis) error {
	if pos.Winner() != hexgame.Nobody {
		_, err := fmt.Fprintf(out, "The %v player has won.\n", pos.Winner())
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "For the %v player, who is to move: %s\n", pos.Turn(), chanceText(a.Chance, a.Winner, pos.Turn()))
	fmt.Fprintln(w, "Move\tChance\tExpected line")
	for _, c := range a.Candidates {
		line := strings.Join(names(c.Line), " ")
		fmt.Fprintf(w, "%v\t%s\t%s\n", c.Move, chanceText(c.Chance, c.Winner, pos.Turn()), line)
	}
	return w.Flush()
}

// chanceText tells a proof from an opinion.
func chanceText(chance float64, winner, side hexgame.Side) string {
	switch winner {
	case hexgame.Nobody:
		return fmt.Sprintf("%d%%", percent(chance))
	case side:
		return "proved win"
	}
	return "proved loss"
}

// percent keeps 0 and 100 for proofs.
func percent(chance float64) int { return min(max(int(math.Round(100*chance)), 1), 99) }

func writeAnalysisJSON(out io.Writer, pos hexgame.Position, a bot.Analysis) error {
	type candidate struct {
		Move   string   `json:"move"`
		Chance float64  `json:"chance"`
		Winner string   `json:"winner"`
		Line   []string `json:"line"`
	}
	candidates := []candidate{}
	for _, c := range a.Candidates {
		candidates = append(candidates, candidate{c.Move.String(), c.Chance, winnerName(c.Winner), names(c.Line)})
	}
	return json.NewEncoder(out).Encode(struct {
		Turn        string      `json:"turn"`
		Chance      float64     `json:"chance"`
		Winner      string      `json:"winner"`
		Candidates  []candidate `json:"candidates"`
		Evaluations int         `json:"evaluations"`
	}{pos.Turn().String(), a.Chance, winnerName(a.Winner), candidates, a.Evaluations})
}

// winnerName is empty where nothing is proved.
func winnerName(side hexgame.Side) string {
	if side == hexgame.Nobody {
		return ""
	}
	return side.String()
}
