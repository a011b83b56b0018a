package gtp

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hex/bot"
	"hex/hexgame"
)

// Resign is the move of an engine that gives up, or has no move to make.
const Resign = "resign"

const (
	swapPieces = "swap-pieces"
	swapSides  = "swap-sides"
)

func (e *engine) position() hexgame.Position { return e.history[len(e.history)-1] }

// positionFor returns the board with side to move. The swap rule can be turned
// on and off at any time, so it is added here, for the two plies that it touches.
func (e *engine) positionFor(side hexgame.Side) (hexgame.Position, error) {
	pos, plies := e.position(), len(e.history)-1
	opened := pos.Owned(hexgame.First)
	inTurn := plies == 0 && side == hexgame.First || plies == 1 && side == hexgame.Second
	if !e.allowSwap || !inTurn || len(opened) != plies {
		return pos.WithTurn(side)
	}
	pos, err := hexgame.NewPosition(hexgame.Rules{Size: pos.Size(), Swap: true})
	if err != nil || plies == 0 {
		return pos, err
	}
	return pos.Play(hexgame.Place(opened[0]))
}

func (e *engine) play(args []string) error {
	side, err := parseColour(args[0])
	if err != nil {
		return err
	}
	if err := e.move(side, strings.ToLower(args[1])); err != nil {
		return fmt.Errorf("illegal move: %w", err)
	}
	return nil
}

func (e *engine) move(side hexgame.Side, word string) error {
	var next hexgame.Position
	var err error
	switch word {
	case Resign:
		return nil // not recorded, so that undo takes back a stone
	case "swap", swapPieces, swapSides:
		next, err = e.swapped(side, word == swapSides || e.SwapMeansSides)
	case "pass":
		next, err = e.position().WithTurn(side.Other())
	default:
		var cell hexgame.Cell
		if cell, err = hexgame.ParseCell(word); err == nil {
			next, err = placed(e.position(), side, cell)
		}
	}
	if err == nil {
		e.history = append(e.history, next)
	}
	return err
}

// placed returns the board after side takes a cell, in turn or not. The other side is then to move.
func placed(pos hexgame.Position, side hexgame.Side, cell hexgame.Cell) (hexgame.Position, error) {
	pos, err := pos.With(side, cell)
	if err != nil {
		return pos, err
	}
	return pos.WithTurn(side.Other())
}

// swapped returns the board after side swaps.
func (e *engine) swapped(side hexgame.Side, sidesOnly bool) (hexgame.Position, error) {
	pos, err := e.positionFor(side)
	switch {
	case err != nil:
		return pos, err
	case !e.allowSwap:
		return pos, errors.New("the swap is off until param_game allow_swap 1")
	case !pos.CanSwap():
		return pos, hexgame.ErrNoSwap
	case sidesOnly:
		return e.position(), nil
	}
	return placed(e.history[0], side, pos.Owned(hexgame.First)[0].Mirror())
}

func (e *engine) undo([]string) error {
	if len(e.history) == 1 {
		return errors.New("cannot undo")
	}
	e.history = e.history[:len(e.history)-1]
	return nil
}

func (e *engine) genMove(ctx context.Context, args []string) (string, error) {
	side, err := parseColour(args[0])
	if err != nil {
		return "", err
	}
	if e.position().Winner() != hexgame.Nobody {
		return Resign, nil
	}
	pos, err := e.positionFor(side)
	if err != nil {
		return "", err
	}

	opts, start := e.Options, e.Options.Now()
	opts.Seed = e.rng.Uint64()
	c, timed := e.clocks[side]
	if timed {
		opts.Time = c.limit(pos, opts.Time)
	}
	choice, err := bot.Choose(ctx, pos, opts)
	if err != nil && !interrupted(ctx) {
		return "", err
	}
	if timed {
		e.clocks[side] = c.after(opts.Now().Sub(start))
	}

	word := choice.Move.String()
	if choice.Move.IsSwap() {
		word = swapPieces
	}
	return word, e.move(side, word)
}

// drawBoard has no blank line, since one would end the reply.
func drawBoard(pos hexgame.Position) string {
	marks := map[hexgame.Side]string{hexgame.Nobody: ".", hexgame.First: "B", hexgame.Second: "W"}
	size := pos.Size()
	var letters, cells []string
	for c := range hexgame.Cells(size) {
		cells = append(cells, marks[pos.At(c)])
		if c.Number == 1 {
			letters = append(letters, c.String()[:1])
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n  %s", strings.Join(letters, "  "))
	for row := range size {
		fmt.Fprintf(&text, "\n%*d\\%s\\%d", row+2, row+1, strings.Join(cells[row*size:][:size], "  "), row+1)
	}
	fmt.Fprintf(&text, "\n%*s%s", size+3, "", strings.Join(letters, "  "))
	return text.String()
}
