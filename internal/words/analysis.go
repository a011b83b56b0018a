package words

import (
	"math"
	"strconv"

	"hex/hexgame"
	"hex/internal/describe"
)

// The engine's part of a review, and hints.
const (
	AnalysisHeading  Message = "analysis.heading"
	Analyse          Message = "analysis.analyse"
	AnalyseHint      Message = "analysis.analyseHint"
	NothingToAnalyse Message = "analysis.nothingToAnalyse"
	Analysing        Message = "analysis.analysing"
	AnalysisPaused   Message = "analysis.paused"
	NoTurningPoint   Message = "analysis.noTurningPoint"
	StillOpen        Message = "analysis.stillOpen"
	AnalyseMore      Message = "analysis.analyseMore"
	AnalysisAsTable  Message = "analysis.asTable"
	ColumnMove       Message = "analysis.columnMove"
	ColumnBetter     Message = "analysis.columnBetter"
	ShowTurningPoint Message = "analysis.showTurningPoint"
	Hint             Message = "analysis.hint"
	HintNotCounted   Message = "analysis.hintNotCounted"
	HintInLostGame   Message = "analysis.hintInLostGame"
	HintWasUsed      Message = "analysis.hintWasUsed"
	NoHintHere       Message = "analysis.noHintHere"
)

// wholePercent is never 0 or 100, which are kept for what was proved.
func wholePercent(chance float64) int { return max(1, min(int(math.Round(100*chance)), 99)) }

func (l *Language) percent(chance float64) string {
	return l.fill("analysis.percent", "number", strconv.Itoa(wholePercent(chance)))
}

// PositionsDone stands under the bar that shows an analysis going on.
func (l *Language) PositionsDone(done, total int) string {
	return l.plural("analysis.positionsDone", total, "done", strconv.Itoa(done))
}

// Chances says how a side stands, given its chance and the side with a proved win, if any.
func (v Voice) Chances(side hexgame.Side, chance float64, winner hexgame.Side) string {
	switch winner {
	case hexgame.Nobody:
		return v.fillSide("analysis.chances", side, "percent", v.percent(chance))
	case side:
		return v.fillSide("analysis.provedWin", side)
	}
	return v.fillSide("analysis.provedLoss", side)
}

// ChanceHeading names a side's chances, in the table.
func (v Voice) ChanceHeading(side hexgame.Side) string {
	return v.fillSide("analysis.chanceHeading", side)
}

// GraphLabel is the text alternative of the graph of a side's chances.
func (v Voice) GraphLabel(side hexgame.Side) string { return v.fillSide("analysis.graphLabel", side) }

// ChanceCell is an entry under the ChanceHeading.
func (v Voice) ChanceCell(chance float64, winner hexgame.Side) string {
	if winner == hexgame.Nobody {
		return v.percent(chance)
	}
	return v.fillSide("analysis.provedCell", winner)
}

// MoveBy names a move and its player in the table.
func (v Voice) MoveBy(ply int, m hexgame.Move, mover hexgame.Side) string {
	return v.fill("analysis.moveBy", "number", strconv.Itoa(ply), "move", v.MoveName(m), "colour", v.Colour(mover))
}

// Advice is a move and the reason for it.
type Advice struct {
	Move    hexgame.Move
	Purpose describe.Purpose
	// Wins means that the move is proved to win.
	Wins bool
}

// reason says why a move is advised. It is empty if there is nothing plain to say.
func (v Voice) reason(a Advice) string {
	switch purpose := v.purpose(a.Purpose); {
	case !a.Wins || a.Purpose.Aim == describe.Wins:
		return purpose
	case purpose == "":
		return v.Text("advice.itWins")
	default:
		return v.Join(purpose, v.Text("advice.thatWins"))
	}
}

func (v Voice) purpose(p describe.Purpose) string {
	opponent := p.Mover.Other()
	switch p.Aim {
	case describe.Wins:
		return v.Text("advice.winsAtOnce")
	case describe.BlocksWin:
		return v.fillSide("advice.blocksWin", opponent)
	case describe.SavesBridge:
		return v.fill("advice.savesBridge", "from", v.brief(p.Bridge.From), "to", v.bridgeEnd(p.Mover, p.Bridge))
	case describe.JoinsGroups:
		return v.Text("advice.joinsGroups")
	case describe.ReachesEdge:
		return v.fill("effect.reaches", "edge", v.edge(p.Mover, p.Edge))
	case describe.MakesBridge:
		return v.fill("advice.makesBridge", "to", v.bridgeEnd(p.Mover, p.Bridge))
	case describe.Intrudes:
		return v.fill("advice.intrudes", "from", v.brief(p.Bridge.From), "to", v.bridgeEnd(opponent, p.Bridge))
	case describe.BlocksPath:
		return v.fillSide("advice.blocksPath", opponent)
	}
	return ""
}

// Hint suggests a move to the listener.
func (v Voice) Hint(a Advice) string {
	if a.Move.IsSwap() {
		return v.Join(v.Text("advice.hintSwap"), v.reason(a))
	}
	return v.Join(v.fill("advice.hint", "cell", v.cell(a.Move.Cell())), v.reason(a))
}

// Best names the move that the engine would play.
func (v Voice) Best(a Advice) string {
	return v.Join(v.fillSide("advice.best", a.Purpose.Mover, "move", v.MoveName(a.Move)), v.reason(a))
}

// Better names the move that was missed.
func (v Voice) Better(a Advice) string {
	return v.Join(v.fillSide("advice.better", a.Purpose.Mover, "move", v.MoveName(a.Move)), v.reason(a))
}
