package board

// An Outcome is what has been proved for the side to move.
type Outcome int8

const (
	Loss    Outcome = -1
	Unknown Outcome = 0
	Win     Outcome = 1
)

// An Analysis is a board with the groups of both sides. It is large, and is
// meant to be reused.
type Analysis struct {
	Board Board
	Sides [2]Groups
}

// Read replaces the analysis with that of b.
func (a *Analysis) Read(b Board) {
	a.Board = b
	a.Sides[First].Read(&a.Board, First)
	a.Sides[Second].Read(&a.Board, Second)
}

// Verdict returns what bridges alone prove. If that is Unknown, every move
// outside mustPlay loses; otherwise mustPlay is all the empty cells.
func (a *Analysis) Verdict() (outcome Outcome, mustPlay Set) {
	mover, opponent := &a.Sides[a.Board.Turn], &a.Sides[a.Board.Turn.Other()]
	empty := a.Board.Empty()
	if _, won := opponent.Chain(); won {
		return Loss, empty
	}
	if _, won := mover.Chain(); won || mover.threats(new(Set)) {
		return Win, empty
	}
	mustPlay = empty
	if opponent.threats(&mustPlay) && mustPlay.Len() == 0 {
		return Loss, empty
	}
	return Unknown, mustPlay
}
