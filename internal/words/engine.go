package words

import (
	"strconv"

	"hex/hexgame"
)

// The engine's view of the position on the study board.
const (
	EngineHeading  Message = "engine.heading"
	EngineSwitch   Message = "engine.switch"
	EngineOn       Message = "engine.on"
	EngineOff      Message = "engine.off"
	EngineThinking Message = "engine.thinking"
	EngineBusy     Message = "engine.busy"
	EngineGameOver Message = "engine.gameOver"
	EngineWaits    Message = "engine.waits"
	EngineNotReady Message = "engine.notReady"
	AskEngine      Message = "engine.ask"
	LookDeeper     Message = "engine.deeper"
)

// A Prospect is how the game stands for a side after a move of its own.
type Prospect struct {
	Move   hexgame.Move
	Mover  hexgame.Side
	Chance float64
	// Winner has a proved win, unless it is Nobody.
	Winner hexgame.Side
}

// CandidatesCaption stands over the list of a side's best moves.
func (v Voice) CandidatesCaption(mover hexgame.Side, depth, deepest int) string {
	return v.fillSide("engine.caption", mover, "depth", strconv.Itoa(depth), "deepest", strconv.Itoa(deepest))
}

// ProspectText stands beside a move in a list: a percentage, or what is proved.
func (l *Language) ProspectText(p Prospect) string {
	switch p.Winner {
	case hexgame.Nobody:
		return l.percent(p.Chance)
	case p.Mover:
		return l.Text("engine.wins")
	}
	return l.Text("engine.loses")
}

// ProspectMark is ProspectText in the few characters that fit a cell.
func (l *Language) ProspectMark(p Prospect) string {
	switch p.Winner {
	case hexgame.Nobody:
		return strconv.Itoa(wholePercent(p.Chance))
	case p.Mover:
		return l.Text("engine.winsMark")
	}
	return l.Text("engine.losesMark")
}

// OtherCandidates names the moves that come after the best.
func (v Voice) OtherCandidates(others []Prospect) string {
	if len(others) == 0 {
		return ""
	}
	return v.fill("engine.others", "moves", v.groups(each(others, func(p Prospect) string {
		return v.fill("engine.candidate", "move", v.MoveName(p.Move), "chance", v.ProspectText(p))
	})))
}

// PlayLine is heard before the replies that the engine expects to a move.
func (v Voice) PlayLine(first hexgame.Move) string {
	return v.fill("engine.playLine", "move", v.MoveName(first))
}
