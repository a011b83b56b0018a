package learn

import "hex/hexgame"

// A Mistake is an exercise from the learner's own game, at a move that threw a win away.
// Unlike a puzzle it may have several winning moves, so the coach proves what it can of each answer.
type Mistake struct{ Exercise }

// NewMistake returns the position before move number ply, which was proved to lose where better was proved to win.
func NewMistake(game hexgame.Game, ply int, better hexgame.Move) *Mistake {
	start := game.At(ply - 1)
	// The id covers the move too, since a lesson may have the same position, such as an empty board.
	id := idOf(start.Position()) ^ idOf(game.At(ply).Position())
	return &Mistake{Exercise{ID: id, Start: start, key: better, played: game.Moves()[ply-1]}}
}

// Ply returns the number of the move in its game.
func (m *Mistake) Ply() int { return m.Start.Ply() + 1 }

// Played returns the move that was played in the game.
func (m *Mistake) Played() hexgame.Move { return m.played }
