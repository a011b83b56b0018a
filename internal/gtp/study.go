package gtp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/hexgame/record"
)

// loadSGF counts moves as benzene does: the position is the one after so many, not the one before that move.
func (e *engine) loadSGF(args []string) error {
	file, err := os.Open(args[0])
	if err != nil {
		return fmt.Errorf("cannot load file: %w", err)
	}
	defer file.Close()
	reading, err := record.ReadTree(file, record.Options{})
	if err != nil {
		return fmt.Errorf("cannot load file: %w", err)
	}
	node := reading.Current
	if len(args) > 1 {
		moves, err := parseMoveCount(args[1])
		if err != nil {
			return err
		}
		node = nodeAfter(reading.Tree.Root, moves)
	}
	game, err := reading.Tree.Game(node)
	if err != nil {
		return fmt.Errorf("cannot load file: %w", err)
	}
	return e.load(game)
}

// nodeAfter returns the main line's node with the given move, or its end. Set-up before the next move is included.
func nodeAfter(n *record.Node, moves int) *record.Node {
	for len(n.Children) > 0 {
		if n.Children[0].Move != (hexgame.Move{}) {
			if moves--; moves < 0 {
				break
			}
		}
		n = n.Children[0]
	}
	return n
}

// load makes game the engine's own, so that undo goes back through its moves.
func (e *engine) load(game hexgame.Game) (err error) {
	if err := e.reset(game.Rules().Size); err != nil {
		return err
	}
	for ply := range game.Ply() + 1 {
		pos := game.At(ply).Position()
		if pos.CanSwap() { // allow_swap decides that here, not the record
			if pos, err = placed(e.history[0], hexgame.First, pos.Owned(hexgame.First)[0]); err != nil {
				return err
			}
		}
		if ply > 0 || game.HasSetup() {
			e.history = append(e.history, pos)
		}
	}
	return nil
}

// solveState names the winner, leaving the swap aside. HexGui shows the reply after "Winning:".
func (e *engine) solveState(ctx context.Context, args []string) (string, error) {
	pos := e.position()
	if len(args) > 0 {
		side, err := parseColour(args[0])
		if err == nil && pos.Winner() == hexgame.Nobody {
			pos, err = pos.WithTurn(side)
		}
		if err != nil {
			return "", err
		}
	}
	solution, err := bot.Solve(ctx, pos, bot.SolveOptions{Time: e.solveTime, Now: e.Options.Now})
	switch {
	case err != nil && !interrupted(ctx):
		return "", err
	case solution.Winner == hexgame.Nobody:
		return "unknown", nil
	}
	return Colour(solution.Winner), nil
}

const usualSolveTime = 20 * time.Second

func (e *engine) paramSolver(_ context.Context, args []string) (string, error) {
	if len(args) == 0 {
		return fmt.Sprintf("\n[string] timelimit %v", e.solveTime.Seconds()), nil
	}
	limit, err := parseSeconds(args[len(args)-1])
	if len(args) != 2 || args[0] != "timelimit" || err != nil || limit == 0 {
		return "", errors.New("the only parameter is timelimit, which is a number of seconds above 0")
	}
	e.solveTime = limit
	return "", nil
}
