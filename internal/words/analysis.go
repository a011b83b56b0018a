package words

import (
	"math"
	"strconv"

	"hex/hexgame"
	"hex/internal/describe"
)

// The engine's part of a review, and hints.
const (
	AnalysisHeading    = "Analysis"
	Analyse            = "Analyse"
	AnalyseHint        = "The computer goes over every move, and shows the winning chances, the better moves and the turning point."
	NothingToAnalyse   = "There are no moves to analyse. Try some and keep that line, or import a game."
	Analysing          = "Analysing the game"
	AnalysisPaused     = "The analysis is not finished, because the game is long or the computer is busy. What was done is kept."
	AnalysisUnfinished = "The analysis is not finished."
	AnalyseMore        = "Analyse the rest"
	AnalysisAsTable    = "The same as a table"
	ColumnMove         = "Move"
	ColumnBetter       = "Better"
	ShowTurningPoint   = "Show that move"
	Hint               = "Hint"
	HintNotCounted     = "With a hint, this game is not counted."
	HintInLostGame     = "With best play the computer wins, but make it find the way. This game is not counted."
	HintWasUsed        = "A hint was used, so this game is not counted."
	NoHintHere         = "Hints are given only in games against the computer."
	leastUnprovedOdds  = 0.01
)

// percent never says 0 or 100, which are kept for what was proved.
func percent(chance float64) string {
	chance = max(leastUnprovedOdds, min(chance, 1-leastUnprovedOdds))
	return strconv.Itoa(int(math.Round(100*chance))) + "%"
}

// PositionsDone stands under the bar that shows an analysis going on.
func PositionsDone(done, total int) string {
	return fill("{done} of {total} positions", "done", strconv.Itoa(done), "total", strconv.Itoa(total))
}

// Chances says who stands better, given the first player's chance and the side with a proved win, if any.
func (v Voice) Chances(first float64, winner hexgame.Side) string {
	if winner != hexgame.Nobody {
		return v.about(winner, "You have a proved win.", "{Who} has a proved win.")
	}
	leader := hexgame.First
	if first < 0.5 {
		leader, first = hexgame.Second, 1-first
	}
	return v.about(leader, "Your chances: {p}.", "Chances for {who}: {p}.", "p", percent(first))
}

// ChanceHeading names the first player's chances, in the table and on the graph.
func (v Voice) ChanceHeading() string {
	return fill("Chances for {who}", "who", v.who(hexgame.First))
}

// GraphLabel stands for the graph.
func (v Voice) GraphLabel() string {
	return fill("Graph of the chances for {who} after each move. The table below has the same figures.", "who", v.who(hexgame.First))
}

// ChanceCell is an entry under the ChanceHeading.
func (v Voice) ChanceCell(first float64, winner hexgame.Side) string {
	if winner == hexgame.Nobody {
		return percent(first)
	}
	return v.about(winner, "You win (proved)", "{Who} wins (proved)")
}

// MoveBy names a move and its player in the table.
func (v Voice) MoveBy(ply int, m hexgame.Move, mover hexgame.Side) string {
	return fill("{n}. {move}, {colour}", "n", strconv.Itoa(ply), "move", v.MoveName(m), "colour", v.Colour(mover))
}

// MoveName names a move by itself.
func (v Voice) MoveName(m hexgame.Move) string {
	switch {
	case m.IsSwap():
		return "the swap"
	case m.IsPass():
		return "a pass"
	}
	return v.brief(m.Cell())
}

// Advice is a move and the reason for it.
type Advice struct {
	Move    hexgame.Move
	Purpose describe.Purpose
	// Wins means that the move is proved to win.
	Wins bool
}

// reason says what a move does. It is empty if there is nothing plain to say.
func (v Voice) reason(a Advice) string {
	p := a.Purpose
	gaps := []string{"other", v.who(p.Mover.Other())}
	if p.Bridge != (describe.Bridge{}) {
		owner := p.Mover
		if p.Aim == describe.Intrudes {
			owner = owner.Other()
		}
		gaps = append(gaps, "from", v.brief(p.Bridge.From), "to", v.bridgeEnd(owner, p.Bridge))
	}
	var sentence string
	switch p.Aim {
	case describe.Wins:
		return "It wins at once."
	case describe.BlocksWin:
		sentence = "It blocks the cell where {other} would win."
	case describe.SavesBridge:
		sentence = "It saves the bridge between {from} and {to}."
	case describe.JoinsGroups:
		sentence = "It joins groups together."
	case describe.ReachesEdge:
		sentence, gaps = "It reaches {edge}.", append(gaps, "edge", v.edge(p.Mover, p.Edge))
	case describe.MakesBridge:
		sentence = "It makes a bridge to {to}."
	case describe.Intrudes:
		sentence = "It cuts into the bridge between {from} and {to}."
	case describe.BlocksPath:
		sentence = "It makes the way across longer for {other}."
	default:
		if a.Wins {
			return "It wins with best play."
		}
		return ""
	}
	if a.Wins {
		return Join(fill(sentence, gaps...), "That wins with best play.")
	}
	return fill(sentence, gaps...)
}

// Hint suggests a move to the listener.
func (v Voice) Hint(a Advice) string {
	if a.Move.IsSwap() {
		return Join("Hint: swap.", v.reason(a))
	}
	return Join(fill("Hint: {cell}.", "cell", v.cell(a.Move.Cell())), v.reason(a))
}

// Best names the move that the engine would play.
func (v Voice) Best(a Advice) string {
	return Join(v.about(a.Purpose.Mover, "Your best move is {move}.", "Best for {who} is {move}.", "move", v.MoveName(a.Move)), v.reason(a))
}

// Better names the move that was missed.
func (v Voice) Better(a Advice) string {
	return Join(fill("Better for {who} was {move}.", "who", v.who(a.Purpose.Mover), "move", v.MoveName(a.Move)), v.reason(a))
}

// LostTheGame names a move that turned a proved win into a proved loss.
func (v Voice) LostTheGame(ply int, played hexgame.Move) string {
	return fill("Move {n}, {move}, lost the game.", "n", strconv.Itoa(ply), "move", v.MoveName(played))
}

// TurningPoint names the move that cost the most in the engine's opinion.
func (v Voice) TurningPoint(ply int, played hexgame.Move, mover hexgame.Side, before, after float64, provedLoss bool) string {
	sentence := "Move {n}, {move}, was the turning point: chances for {who} fell from {before} to {after}."
	if provedLoss {
		sentence = "Move {n}, {move}, was the turning point: chances for {who} fell from {before} to a proved loss."
	}
	return fill(sentence,
		"n", strconv.Itoa(ply), "move", v.MoveName(played), "who", v.who(mover), "before", percent(before), "after", percent(after))
}

// NoTurningPoint sums up a game in which no move of the loser's stands out.
func (v Voice) NoTurningPoint(loser hexgame.Side) string {
	return fill("There was no turning point: no one move cost {who} much.", "who", v.who(loser))
}

// LostWhileAhead sums up a game that the side which stood better gave up or lost on time.
func (v Voice) LostWhileAhead(loser hexgame.Side) string {
	return v.about(loser, "You stood better when the game ended.", "{Who} stood better when the game ended.")
}
