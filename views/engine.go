package views

import (
	"hex/hexgame"
	"hex/internal/words"
)

// An EngineView is the best few moves of the position on the study board.
type EngineView struct {
	Say  words.Voice
	Form Form
	Game hexgame.Game
	On   bool
	// Switch turns the view on and off.
	Switch  Step
	SwapMap string
	// Pending is where the script fetches the view, if it is not known yet.
	Pending string
	// Caption stands over the candidates, and Summary is what the script says of them.
	Caption, Summary string
	Candidates       []Candidate
	// PlaysLines is false against the computer, which makes its own replies.
	PlaysLines bool
	// More asks for another search, if there is one to make.
	More *Link
}

// A Candidate is a move, and the replies that the engine expects.
type Candidate struct {
	words.Prospect
	// Line is the move and its replies, as a form sends them.
	Line, Replies string
}

// placeholderRows keep the list's place, and the focus within it, while a view is pending.
const placeholderRows = 4

func (c Candidate) class(rank int) string {
	class := "candidate"
	switch {
	case c.Winner == c.Mover:
		class += " proved-win"
	case c.Winner != hexgame.Nobody:
		class += " proved-loss"
	}
	if rank == 0 {
		class += " best"
	}
	return class
}

func (e EngineView) place(c Candidate) string {
	return partsOf(layout{e.Game.Rules().Size, e.Say.Look, e.Say.Turned}).translation(c.Move.Cell())
}
