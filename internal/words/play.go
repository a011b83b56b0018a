package words

import "hex/hexgame"

// Sentences about the course of any game.
const (
	NewGameStarted     Message = "game.newGameStarted"
	NewGameCanBeUndone Message = "game.newGameCanBeUndone"
	GameRestored       Message = "game.gameRestored"
	NoMovesYet         Message = "game.noMovesYet"
	TypeYesOrNo        Message = "game.typeYesOrNo"
)

// Played says what a game's latest move was.
func (v Voice) Played(g hexgame.Game) string {
	if said, ok := v.handicapPlayed(g, v.ExtraStones); ok {
		return said
	}
	mover := g.LastMover()
	switch {
	case g.Ply() == 0:
		return v.Text(NoMovesYet)
	case g.LastMove().IsPass():
		return v.fillSide("game.passed", mover)
	case g.LastMove().IsSwap():
		return v.Join(v.fillSide("game.swapped", mover, "cell", v.cell(g.LastStone())), v.Goals())
	}
	return v.fillSide("game.played", mover, "cell", v.cell(g.LastStone()))
}

// NotMoved says that a side has made no move.
func (v Voice) NotMoved(s hexgame.Side) string { return v.fillSide("game.notMoved", s) }

// Goals says who joins which edges, beginning with the listener.
func (v Voice) Goals() string {
	side := v.youOrFirst()
	return v.fillBothSides("game.goals", side, "opponentEdges", v.Edges(side.Other()))
}

// Role tells the listener their colour and edges, or everybody's if they have no side.
func (v Voice) Role() string {
	if v.You == hexgame.Nobody {
		return v.Goals()
	}
	return v.fill("game.role", "colour", v.Colour(v.You), "edges", v.Edges(v.You))
}

// Turn says whose move it is, or who has won.
func (v Voice) Turn(g hexgame.Game) string {
	if g.Over() {
		return v.Result(g)
	}
	if said, ok := v.handicapTurn(g, v.ExtraStones); ok {
		return said
	}
	return v.fillSide("game.turn", g.Turn())
}

// Next is Turn, with the offer of the swap while it is allowed.
func (v Voice) Next(g hexgame.Game) string {
	if !g.CanSwap() || g.Turn() == v.Computer {
		return v.Turn(g)
	}
	return v.Join(v.Turn(g), v.fillSide("game.maySwap", g.Turn(), "cell", v.cell(g.LastStone().Mirror())))
}

// SwapOffer stands beside the Swap button.
func (v Voice) SwapOffer(g hexgame.Game) string {
	from, to := g.LastStone(), g.LastStone().Mirror()
	if from == to {
		return v.fill("game.swapOffer", "from", Name(from))
	}
	return v.fill("game.mirroredSwapOffer", "from", Name(from), "to", Name(to))
}

// SwapQuestion answers a press on the stone that may be taken over.
func (v Voice) SwapQuestion(g hexgame.Game) string {
	return v.fill("game.swapQuestion", "cell", v.cell(g.LastStone().Mirror()))
}

// Result says who won a finished game, and how.
func (v Voice) Result(g hexgame.Game) string {
	winner := g.Winner()
	loser := winner.Other()
	switch g.Ending() {
	case hexgame.ByChain:
		return v.fillSide("result.byChain", winner)
	case hexgame.ByResignation:
		return v.Join(v.fillSide("result.resigned", loser), v.fillSide("result.byResignation", winner))
	case hexgame.ByTime:
		return v.Join(v.fillSide("result.outOfTime", loser), v.fillSide("result.byTime", winner))
	}
	return v.fillSide("result.byForfeit", winner)
}

// Headline is the state of a game in a few words, for a title.
func (v Voice) Headline(g hexgame.Game) string {
	if g.Over() {
		return v.fillSide("result.headline", g.Winner())
	}
	return v.fillSide("game.headline", g.Turn())
}

// TookBack names the moves that an undo or a takeback removed.
func (v Voice) TookBack(moves []hexgame.Move) string {
	return v.fill("game.tookBack", "moves", v.moves(moves))
}

// History reads the move list.
func (v Voice) History(g hexgame.Game) string {
	if g.Ply() == 0 {
		return v.Text(NoMovesYet)
	}
	return v.plural("game.history", g.Ply(), "moves", v.moves(g.Moves()))
}

// Selected asks for a move to be confirmed.
func (v Voice) Selected(c hexgame.Cell) string { return v.fill("game.selected", "cell", v.cell(c)) }

// ResignQuestion asks before a side gives up.
func (v Voice) ResignQuestion(s hexgame.Side) string {
	return v.fillBothSides("game.resignQuestion", s)
}
