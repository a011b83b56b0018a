package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"hex/bot"
	"hex/hexgame"
)

type solveCommand struct {
	positionFlags
	All  bool          `help:"Find every winning move, not just one."`
	JSON bool          `name:"json" help:"Print the answer as JSON."`
	Time time.Duration `default:"20s" help:"Give up after this long."`
}

func (c solveCommand) Run(ctx context.Context, streams Streams) error {
	if c.Time <= 0 {
		return errors.New("--time must be more than 0")
	}
	pos, err := c.position(streams)
	if err != nil {
		return err
	}

	bar := newSpinner(streams.Err)
	progress := func(s bot.Solution) {
		bar.Describe(fmt.Sprintf("%d winning moves, %d undecided; positions", len(s.WinningMoves), len(s.Undecided)))
		_ = bar.Set(s.Positions) // a broken display must not end the search
	}
	solution, err := bot.Solve(ctx, pos, bot.SolveOptions{All: c.All, Time: c.Time, Progress: progress})
	_ = bar.Clear()
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		err = errors.New("stopped early")
	}
	if c.JSON {
		return errors.Join(err, writeSolutionJSON(streams.Out, pos, solution))
	}
	return errors.Join(err, c.writeSolution(streams.Out, pos, solution, interrupted))
}

func (c solveCommand) writeSolution(out io.Writer, pos hexgame.Position, s bot.Solution, interrupted bool) error {
	var lines []string
	switch list := strings.Join(names(s.WinningMoves), " "); {
	case pos.Winner() != hexgame.Nobody:
		lines = append(lines, fmt.Sprintf("The %v player has won.", s.Winner))
	case s.Winner == hexgame.Nobody && interrupted:
		lines = append(lines, "Unknown: nothing was proved yet.")
	case s.Winner == hexgame.Nobody:
		lines = append(lines, "Unknown: nothing was proved in the time. Try a longer --time.")
	case s.Winner != pos.Turn():
		lines = append(lines, fmt.Sprintf("The %v player wins, whatever the %v plays now.", s.Winner, pos.Turn()))
	case c.All && len(s.Undecided) == 0:
		lines = append(lines, fmt.Sprintf("The %v player wins. Every winning move: %s", s.Winner, list))
	default:
		lines = append(lines, fmt.Sprintf("The %v player wins by: %s", s.Winner, list))
		if c.All {
			lines = append(lines, "Still undecided: "+strings.Join(names(s.Undecided), " "))
		}
	}
	_, err := fmt.Fprintf(out, "%s\nPositions examined: %d\n", strings.Join(lines, "\n"), s.Positions)
	return err
}

func writeSolutionJSON(out io.Writer, pos hexgame.Position, s bot.Solution) error {
	result := "loss"
	switch s.Winner {
	case hexgame.Nobody:
		result = "unknown"
	case pos.Turn():
		result = "win"
	}
	return json.NewEncoder(out).Encode(struct {
		Result         string   `json:"result"` // for the side to move
		Winner         string   `json:"winner"`
		WinningMoves   []string `json:"winning_moves"`
		UndecidedMoves []string `json:"undecided_moves"`
		Positions      int      `json:"positions"`
	}{result, winnerName(s.Winner), names(s.WinningMoves), names(s.Undecided), s.Positions})
}

// names returns those of cells or moves. It is never nil, so that JSON gets an empty list.
func names[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}
