package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/hexgame/record"
)

type solveCommand struct {
	Size  int           `default:"11" help:"Board size."`
	Moves string        `placeholder:"\"d4 c5\"" help:"The moves so far. The second may be swap."`
	Swap  bool          `help:"Play with the swap rule, as is taken for granted if the moves have a swap."`
	All   bool          `help:"Find every winning move, not just one."`
	JSON  bool          `name:"json" help:"Print the answer as JSON."`
	Time  time.Duration `default:"20s" help:"Give up after this long."`
}

func (c solveCommand) Run(ctx context.Context, streams Streams) error {
	if c.Time <= 0 {
		return errors.New("--time must be more than 0")
	}
	moves, err := hexgame.ParseMoves(c.Moves)
	if err != nil {
		return fmt.Errorf("--moves: %w", err)
	}
	if slices.Contains(moves, hexgame.Pass()) {
		return fmt.Errorf("--moves: %w", record.ErrPass)
	}
	rules := hexgame.Rules{Size: c.Size, Swap: c.Swap || slices.Contains(moves, hexgame.Swap())}
	game, err := hexgame.New(rules, moves...)
	if err != nil {
		return err
	}

	bar := newSpinner(streams.Err)
	progress := func(s bot.Solution) {
		bar.Describe(fmt.Sprintf("%d winning moves, %d undecided; positions", len(s.WinningMoves), len(s.Undecided)))
		_ = bar.Set(s.Positions) // a broken display must not end the search
	}
	solution, err := bot.Solve(ctx, game.Position(), bot.SolveOptions{All: c.All, Time: c.Time, Progress: progress})
	_ = bar.Clear()
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		err = errors.New("stopped early")
	}
	if c.JSON {
		return errors.Join(err, writeSolutionJSON(streams.Out, game, solution))
	}
	return errors.Join(err, c.writeSolution(streams.Out, game, solution, interrupted))
}

func (c solveCommand) writeSolution(out io.Writer, game hexgame.Game, s bot.Solution, interrupted bool) error {
	var lines []string
	switch list := strings.Join(names(s.WinningMoves), " "); {
	case game.Over():
		lines = append(lines, fmt.Sprintf("The %v player has won.", s.Winner))
	case s.Winner == hexgame.Nobody && interrupted:
		lines = append(lines, "Unknown: nothing was proved yet.")
	case s.Winner == hexgame.Nobody:
		lines = append(lines, "Unknown: nothing was proved in the time. Try a longer --time.")
	case s.Winner != game.Turn():
		lines = append(lines, fmt.Sprintf("The %v player wins, whatever the %v plays now.", s.Winner, game.Turn()))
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

func writeSolutionJSON(out io.Writer, game hexgame.Game, s bot.Solution) error {
	result, winner := "loss", s.Winner.String()
	switch s.Winner {
	case hexgame.Nobody:
		result, winner = "unknown", ""
	case game.Position().Turn():
		result = "win"
	}
	return json.NewEncoder(out).Encode(struct {
		Result         string   `json:"result"` // for the side to move
		Winner         string   `json:"winner"`
		WinningMoves   []string `json:"winning_moves"`
		UndecidedMoves []string `json:"undecided_moves"`
		Positions      int      `json:"positions"`
	}{result, winner, names(s.WinningMoves), names(s.Undecided), s.Positions})
}

// names returns those of cells or moves. It is never nil, so that JSON gets an empty list.
func names[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}
