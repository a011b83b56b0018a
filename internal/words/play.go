package words

import "hex/hexgame"

// Sentences about the course of any game.
const (
	NewGameStarted = "New game."
	NoMovesYet     = "No moves yet."
	TypeYesOrNo    = "Type yes or no."
)

// Played says what a game's latest move was.
func (v Voice) Played(g hexgame.Game) string {
	mover := g.LastMover()
	switch {
	case g.Ply() == 0:
		return NoMovesYet
	case g.LastMove().IsPass():
		return v.about(mover, "You passed.", "{Who} passed.")
	case g.LastMove().IsSwap():
		return Join(
			v.about(mover, "You swapped: the stone is now yours, on {cell}.", "{Who} swapped: the stone is now {colour}’s, on {cell}.",
				"cell", v.cell(g.LastStone())),
			v.Goals())
	}
	return v.about(mover, "You played {cell}.", "{Who} played {cell}.", "cell", v.cell(g.LastStone()))
}

// Goals says who joins which edges, beginning with the listener.
func (v Voice) Goals() string {
	side := v.You
	if side == hexgame.Nobody {
		side = hexgame.First
	}
	return v.about(side, "You join {edges}, {other} {otherEdges}.", "{Who} joins {edges}, {other} {otherEdges}.",
		"other", v.who(side.Other()), "otherEdges", v.Edges(side.Other()))
}

// Role tells the listener their colour and edges, or everybody's if they have no side.
func (v Voice) Role() string {
	if v.You == hexgame.Nobody {
		return v.Goals()
	}
	return fill("You are {colour}, joining {edges}.", "colour", v.Colour(v.You), "edges", v.Edges(v.You))
}

// Turn says whose move it is, or who has won.
func (v Voice) Turn(g hexgame.Game) string {
	if g.Over() {
		return v.Result(g)
	}
	return v.about(g.Turn(), "Your move.", "{Who} to move.")
}

// Next is Turn, with the offer of the swap while it stands.
func (v Voice) Next(g hexgame.Game) string {
	if !g.CanSwap() || g.Turn() == v.Computer {
		return v.Turn(g)
	}
	return Join(v.Turn(g), v.about(g.Turn(),
		"You may swap: the stone becomes yours, on {cell}.", "{Who} may swap: the stone becomes {colour}’s, on {cell}.",
		"cell", v.cell(g.LastStone().Mirror())))
}

// SwapOffer stands beside the Swap button.
func (v Voice) SwapOffer(g hexgame.Game) string {
	from, to := g.LastStone(), g.LastStone().Mirror()
	if from == to {
		return fill("Take over {from}?", "from", Name(from))
	}
	return fill("Take over {from}, mirrored to {to}?", "from", Name(from), "to", Name(to))
}

// Result says who won a finished game, and how.
func (v Voice) Result(g hexgame.Game) string {
	winner := g.Winner()
	loser := winner.Other()
	switch g.Ending() {
	case hexgame.ByChain:
		return v.about(winner, "You win! Your stones join {edges}.", "{Who} wins by joining {edges}.")
	case hexgame.ByResignation:
		return Join(v.about(loser, "You resigned.", "{Who} resigned."), v.about(winner, "You win!", "{Who} wins by resignation."))
	case hexgame.ByTime:
		return Join(v.about(loser, "You ran out of time.", "{Who} ran out of time."), v.about(winner, "You win!", "{Who} wins on time."))
	}
	return v.about(winner, "You win! The game was forfeited.", "{Who} wins by forfeit.")
}

// Headline is the state of a game in a few words, for a title.
func (v Voice) Headline(g hexgame.Game) string {
	if g.Over() {
		return v.about(g.Winner(), "You win!", "{Who} wins")
	}
	return v.about(g.Turn(), "Your move", "{Who} to move")
}

// TookBack names the moves that an undo or a takeback removed.
func (v Voice) TookBack(moves []hexgame.Move) string {
	return fill("Took back {moves}.", "moves", v.moves(moves))
}

// History reads the move list.
func (v Voice) History(g hexgame.Game) string {
	if g.Ply() == 0 {
		return NoMovesYet
	}
	return fill("{count}: {moves}.", "count", count(g.Ply(), "{n} move", "{n} moves"), "moves", v.moves(g.Moves()))
}

// Selected asks for a move to be confirmed.
func (v Voice) Selected(c hexgame.Cell) string {
	return fill("Selected {cell}. Choose it again to play there.", "cell", v.cell(c))
}

// ResignQuestion asks before a side gives up.
func (v Voice) ResignQuestion(s hexgame.Side) string {
	return v.about(s, "Resign this game? That gives the win to {other}.", "Resign for {who}? That gives the win to {other}.",
		"other", v.who(s.Other()))
}

// SeatName labels a side's place at the table.
func (v Voice) SeatName(s hexgame.Side) string {
	if s == v.Computer {
		return "Computer"
	}
	return v.about(s, "You", "{Who}")
}

// SeatGoal stands under a SeatName.
func (v Voice) SeatGoal(s hexgame.Side) string {
	if v.SeatName(s) == v.Colour(s) {
		return capital(v.Edges(s))
	}
	return v.ColourAndGoal(s)
}

// ColourAndGoal is the SeatGoal under any name but the colour's own.
func (v Voice) ColourAndGoal(s hexgame.Side) string {
	return fill("{colour}, {edges}", "colour", v.Colour(s), "edges", v.Edges(s))
}
