package words

import (
	"strconv"

	"hex/hexgame"
)

// Why an action changed nothing.
const (
	Stale             Message = "refusal.stale"
	GameGone          Message = "refusal.gameGone"
	GameDamaged       Message = "refusal.gameDamaged"
	ScoresDamaged     Message = "refusal.scoresDamaged"
	GameOver          Message = "refusal.gameOver"
	NotYourTurn       Message = "refusal.notYourTurn"
	NoSwap            Message = "refusal.noSwap"
	NothingToUndo     Message = "refusal.nothingToUndo"
	NotBegun          Message = "refusal.notBegun"
	ComputerBusy      Message = "refusal.computerBusy"
	ComputerWillRetry Message = "refusal.computerWillRetry"
	ComputerHurried   Message = "refusal.computerHurried"
	NotUnderstood     Message = "refusal.notUnderstood"
	BadSetting        Message = "refusal.badSetting"
	Offline           Message = "refusal.offline"
)

// Occupied refuses a move on a stone.
func (v Voice) Occupied(c hexgame.Cell, owner hexgame.Side) string {
	return v.fill("refusal.occupied", "cell", v.openingCell(c), "colour", v.Colour(owner))
}

// OffBoard refuses a cell that the board does not have.
func (l *Language) OffBoard(size int) string {
	return l.fill("refusal.offBoard", "last", Name(hexgame.Cell{Letter: size, Number: size}))
}

// BadParameter is the notice for a value in the address that means nothing.
func (l *Language) BadParameter(name string, allowed []string, used string) string {
	return l.fill("refusal.badParameter", "parameter", name, "allowed", l.oneOf(allowed), "used", used)
}

// NumberRange describes the allowed values of a number.
func (l *Language) NumberRange(low, high int) string {
	return l.fill("refusal.numberRange", "low", strconv.Itoa(low), "high", strconv.Itoa(high))
}
