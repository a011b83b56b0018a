package hexgame

import (
	"fmt"
	"slices"
)

// A Game is its rules, its moves and its ending. Everything else is derived.
type Game struct {
	pos    Position
	moves  []Move
	loser  Side // set only when the game ended without a chain
	lostBy Ending
}

// New returns the game in which the given moves, if any, have been played.
func New(rules Rules, moves ...Move) (Game, error) {
	pos, err := NewPosition(rules)
	if err != nil {
		return Game{}, err
	}
	for i, m := range moves {
		if err := pos.play(m); err != nil {
			return Game{}, fmt.Errorf("move %d, %v: %w", i+1, m, err)
		}
	}
	return Game{pos: pos, moves: slices.Clone(moves)}, nil
}

// Rules returns the rules of the game.
func (g Game) Rules() Rules { return g.pos.rules }

// Position returns the board after the last move.
func (g Game) Position() Position { return g.pos }

// Moves returns a copy of the moves played.
func (g Game) Moves() []Move { return slices.Clone(g.moves) }

// Ply returns the number of moves played, counting the swap.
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
func (g Game) LastMove() Move {
	if len(g.moves) == 0 {
		return Move{}
	}
	return g.moves[len(g.moves)-1]
}

// LastStone returns where the latest move left its stone, which after the swap
// is the mirrored cell. Before the first move it returns the zero Cell.
func (g Game) LastStone() Cell {
	if g.LastMove().IsSwap() {
		return g.moves[0].Cell().Mirror()
	}
	return g.LastMove().Cell()
}

// Mover returns the side that plays move number ply, counting from 1.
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
	g.moves = append(slices.Clip(g.moves), m) // Clip: variations must not share a tail
	return g, nil
}

// At returns the game as it stood after ply moves, before any resignation or
// other loss without a chain. A ply out of range means the nearest end.
func (g Game) At(ply int) Game {
	// A prefix of legal moves is legal; only the zero Game fails, and stays zero.
	earlier, _ := New(g.pos.rules, g.moves[:max(0, min(ply, len(g.moves)))]...)
	return earlier
}

// Undo returns the game without its last move, and so unfinished.
func (g Game) Undo() (Game, error) {
	if len(g.moves) == 0 {
		return g, ErrNoMoves
	}
	return g.At(len(g.moves) - 1), nil
}
