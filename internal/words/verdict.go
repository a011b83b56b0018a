package words

import (
	"strconv"

	"hex/hexgame"
)

// Trying a lost game again.
const (
	RetryTitle Message = "retry.title"
	RetryBusy  Message = "retry.busy"
	RetryAtEnd Message = "retry.atEnd"
)

// A Fall is a move that cost its player much.
type Fall struct {
	Ply           int
	Played        hexgame.Move
	Mover         hexgame.Side
	Before, After float64
	// HadWin and Loses say that a win before the move, and a loss after it, are proved.
	HadWin, Loses bool
}

// fell says what a move cost, and gives a percentage only for what is not proved.
func (v Voice) fell(f Fall) string {
	switch before, after := v.percent(f.Before), v.percent(f.After); {
	case f.HadWin && f.Loses:
		return v.Text("analysis.winToLoss")
	case f.HadWin:
		return v.fillSide("analysis.fellFromWin", f.Mover, "after", after)
	case f.Loses:
		return v.fillSide("analysis.fellToLoss", f.Mover, "before", before)
	default:
		return v.fillSide("analysis.fell", f.Mover, "before", before, "after", after)
	}
}

// TurningPoint names the move that decided the game.
func (v Voice) TurningPoint(f Fall) string {
	number, move := strconv.Itoa(f.Ply), v.MoveName(f.Played)
	if f.HadWin && f.Loses {
		return v.fill("analysis.lostTheGame", "number", number, "move", move)
	}
	return v.Join(v.fill("analysis.turningPoint", "number", number, "move", move), v.fell(f))
}

// CostliestMove names a side's worst move, in a game with no turning point.
func (v Voice) CostliestMove(f Fall) string {
	costliest := v.fillSide("analysis.costliest", f.Mover, "number", strconv.Itoa(f.Ply), "move", v.MoveName(f.Played))
	return v.Join(costliest, v.fell(f))
}

// NoMistake sums up a side that has no miss.
func (v Voice) NoMistake(side hexgame.Side) string { return v.fillSide("analysis.noMistake", side) }

// EndedOpen sums up a game that was given up while the engine could not call it.
func (v Voice) EndedOpen(loser hexgame.Side, chance float64) string {
	return v.fillSide("analysis.endedOpen", loser, "percent", v.percent(chance))
}

// EndedAhead sums up a game that was given up by the side which the engine liked.
func (v Voice) EndedAhead(loser hexgame.Side, chance float64) string {
	return v.fillSide("analysis.endedAhead", loser, "percent", v.percent(chance))
}

// EndedWithWin sums up a game that was given up by a side with a proved win.
func (v Voice) EndedWithWin(loser hexgame.Side) string {
	return v.fillSide("analysis.endedWithWin", loser)
}

// MissAhead is said at the position before a miss.
func (v Voice) MissAhead(mover hexgame.Side, played, better hexgame.Move) string {
	return v.fillSide("analysis.missAhead", mover, "played", v.MoveName(played), "better", v.MoveName(better))
}

// MissedHere is heard on the cell of that miss.
func (l *Language) MissedHere() string { return l.Text("analysis.missedHere") }

// RetryAs offers to take a side of a finished game at its turning point.
func (v Voice) RetryAs(side hexgame.Side) string { return v.fillSide("retry.offer", side) }

// RetryAgainst opens the status of the player who tries again, given the level's key.
func (l *Language) RetryAgainst(level string) string {
	return l.fill("retry.against", "level", l.Level(level))
}

// YouPlayedHere tells the player who tries again what went wrong.
func (v Voice) YouPlayedHere(f Fall) string {
	return v.Join(v.fill("retry.played", "number", strconv.Itoa(f.Ply), "move", v.MoveName(f.Played)), v.fell(f))
}

// TryInstead tells them what to do.
func (v Voice) TryInstead(better hexgame.Move) string {
	if better.IsSwap() {
		return v.Text("retry.trySwap")
	}
	return v.fill("retry.try", "move", v.MoveName(better))
}

// RetryWithoutMiss is for a game that has no turning point.
func (l *Language) RetryWithoutMiss(ply int) string {
	return l.fill("retry.withoutMiss", "number", strconv.Itoa(ply))
}
