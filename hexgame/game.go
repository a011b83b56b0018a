package hexgame

import (
	"fmt"
	"slices"
)

// A Game is a starting position, the moves from there, and an ending. Everything else is derived.
type Game struct {
	start  *Position // nil for the empty board, which keeps most games small
	pos    Position
	moves  []Move
	loser  Side // set only when the game ended without a chain
	lostBy Ending
}

// New returns the game in which the given moves, if any, have been played on the empty board.
func New(rules Rules, moves ...Move) (Game, error) {
	empty, err := NewPosition(rules)
	if err != nil {
		return Game{}, err
	}
	return NewFrom(empty, moves...)
}

// NewFrom is like [New], for a game that starts from any position.
// Set one up with [Position.With] and [Position.WithTurn].
func NewFrom(start Position, moves ...Move) (Game, error) {
	empty, err := NewPosition(start.rules)
	if err != nil {
		return Game{}, err
	}
	g := Game{pos: start, moves: slices.Clone(moves)}
	if start != empty {
		g.start = new(start)
	}
	for i, m := range moves {
		if err := g.pos.play(m); err != nil {
			return Game{}, fmt.Errorf("move %d, %v: %w", i+1, m, err)
		}
	}
	return g, nil
}

// Start returns the board before the first move.
func (g Game) Start() Position {
	if g.start != nil {
		return *g.start
	}
	empty, _ := NewPosition(g.pos.rules) // only the zero Game fails, and gets the zero Position
	return empty
}

// HasSetup reports whether the game starts from anything but the empty board with First to move.
func (g Game) HasSetup() bool { return g.start != nil }

// Rules returns the rules of the game.
func (g Game) Rules() Rules { return g.pos.rules }

// Position returns the board after the last move.
func (g Game) Position() Position { return g.pos }

// Moves returns a copy of the moves played.
func (g Game) Moves() []Move { return slices.Clone(g.moves) }

// Move returns move number ply, counting from 1, or the zero Move if there is no such move.
func (g Game) Move(ply int) Move {
	if ply < 1 || ply > len(g.moves) {
		return Move{}
	}
	return g.moves[ply-1]
}

// Ply returns the number of moves played, counting the swap and passes.
func (g Game) Ply() int { return len(g.moves) }

// Turn returns the side to move, or Nobody once the game is over.
func (g Game) Turn() Side {
	if g.Over() {
		return Nobody
	}
	return g.pos.turn
}

// CanSwap reports whether the swap is legal now.
func (g Game) CanSwap() bool { return !g.Over() && g.pos.CanSwap() }

// LastMove returns the latest move, or the zero Move before the first.
func (g Game) LastMove() Move { return g.Move(len(g.moves)) }

// LastStone returns where the latest move left its stone, which after the swap
// is the mirrored cell. Before the first move, and after a pass, it returns the zero Cell.
func (g Game) LastStone() Cell {
	if g.LastMove().IsSwap() {
		return g.pos.Owned(Second)[0] // the only stone on the board
	}
	return g.LastMove().Cell()
}

// Mover returns the side that made move number ply, counting from 1, or Nobody if there is no such move.
func (g Game) Mover(ply int) Side {
	switch {
	case ply < 1 || ply > len(g.moves):
		return Nobody
	case (len(g.moves)-ply)%2 == 0: // every move, of any kind, gives the turn away
		return g.pos.turn.Other()
	}
	return g.pos.turn
}

// LastMover returns the side that made the latest move, or Nobody before the first.
func (g Game) LastMover() Side { return g.Mover(len(g.moves)) }

// LastPlyBy returns the number of the latest move that s made, or 0 if it made none.
func (g Game) LastPlyBy(s Side) int {
	ply := len(g.moves)
	for ply > 0 && g.Mover(ply) != s {
		ply--
	}
	return ply
}

// Mover returns the side that plays move number ply, counting from 1, in a game from the empty board.
//
// Deprecated: A game may start with Second to move. Use [Game.Mover].
func Mover(ply int) Side {
	if ply%2 == 1 {
		return First
	}
	return Second
}

// Play returns the game after m. If m is refused, it returns g and the reason.
func (g Game) Play(m Move) (Game, error) {
	err := ErrGameOver
	if !g.Over() {
		err = g.pos.play(m)
	}
	if err != nil {
		return g, fmt.Errorf("play %v: %w", m, err)
	}
	g.moves = slices.Concat(g.moves, []Move{m}) // a copy, as variations must not share a tail
	return g, nil
}

// At returns the game as it stood after ply moves, before any resignation or
// other loss without a chain. A ply out of range means the nearest end.
func (g Game) At(ply int) Game {
	// A prefix of legal moves is legal; only the zero Game fails, and stays zero.
	earlier, _ := NewFrom(g.Start(), g.moves[:max(0, min(ply, len(g.moves)))]...)
	return earlier
}

// Undo returns the game without its last move, and so unfinished.
func (g Game) Undo() (Game, error) {
	if len(g.moves) == 0 {
		return g, ErrNoMoves
	}
	return g.At(len(g.moves) - 1), nil
}
