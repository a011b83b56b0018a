// Package review looks back over a game: a [Cursor] steps through it and tries
// other moves, and an [Analyst] judges it.
//
// A move is called winning or losing only where the solver proved it. All else
// is the engine's opinion, and is given as a chance.
package review

import (
	"errors"
	"slices"

	"hex/hexgame"
)

// Refusals, beside those of the rules.
var (
	ErrAtStart   = errors.New("no move comes before this position")
	ErrAtEnd     = errors.New("no move comes after this position")
	ErrAway      = errors.New("the tried line has no next move")
	ErrNoSuchPly = errors.New("the game has no move of that number")
)

// A Cursor is a place in a game, and perhaps a line tried from there. It is a value.
type Cursor struct {
	Game hexgame.Game
	// Ply is how many of the game's own moves are on the board.
	Ply int
	// Tried are the legal moves that follow them in place of the game's.
	Tried []hexgame.Move
	// Computer is the side that the computer takes in the tried line, if any.
	Computer hexgame.Side
}

// Away reports whether the cursor has left the game for a line of its own.
func (c Cursor) Away() bool { return len(c.Tried) > 0 || c.Computer != hexgame.Nobody }

// Shown returns the game as far as it is on the board.
func (c Cursor) Shown() hexgame.Game {
	if !c.Away() && c.Ply == c.Game.Ply() {
		return c.Game // with its resignation, if any
	}
	return c.Line()
}

// Line is Shown without a resignation, so that play can go on from it.
func (c Cursor) Line() hexgame.Game {
	moves := append(c.Game.Moves()[:c.Ply], c.Tried...)
	line, _ := hexgame.NewFrom(c.Game.Start(), moves...) // each was legal when played
	return line
}

// ComputerToMove reports whether the tried line waits for the computer.
func (c Cursor) ComputerToMove() bool {
	return c.Computer != hexgame.Nobody && c.Line().Turn() == c.Computer
}

// GoTo returns to the game itself, after so many moves.
func (c Cursor) GoTo(ply int) (Cursor, error) {
	if ply < 0 || ply > c.Game.Ply() {
		return c, ErrNoSuchPly
	}
	return Cursor{Game: c.Game, Ply: ply}, nil
}

// Forward plays the game's next move.
func (c Cursor) Forward() (Cursor, error) {
	switch {
	case c.Away():
		return c, ErrAway
	case c.Ply == c.Game.Ply():
		return c, ErrAtEnd
	}
	return c.GoTo(c.Ply + 1)
}

// Back takes a move off the board, and against the computer the reply as well.
func (c Cursor) Back() (Cursor, error) {
	switch {
	case len(c.Tried) > 0:
		if c.Tried = c.Tried[:len(c.Tried)-1]; c.ComputerToMove() {
			return c.Back()
		}
		return c, nil
	case c.Away():
		return c.GoTo(c.Ply)
	case c.Ply == 0:
		return c, ErrAtStart
	}
	return c.GoTo(c.Ply - 1)
}

// Play tries a move. The game's own next move is a step forward.
func (c Cursor) Play(m hexgame.Move) (Cursor, error) {
	if _, err := c.Line().Play(m); err != nil {
		return c, err
	}
	if next, err := c.Forward(); err == nil && c.Game.Moves()[c.Ply] == m {
		return next, nil
	}
	c.Tried = append(slices.Clip(c.Tried), m)
	return c, nil
}

// PlayOn gives the computer the side that has just moved.
func (c Cursor) PlayOn() (Cursor, error) {
	line := c.Line()
	if line.Over() {
		return c, hexgame.ErrGameOver
	}
	c.Computer = line.Turn().Other()
	return c, nil
}
