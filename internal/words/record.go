package words

import (
	"errors"
	"strconv"

	"hex/hexgame"
	"hex/hexgame/record"
)

var recordFaults = map[error]string{
	hexgame.ErrSize:     "The board size is given as “{text}”, but it must be {sizes}.",
	hexgame.ErrNotation: "Move {n}, “{text}”, is not a cell such as C5.",
	hexgame.ErrOffBoard: "Move {n}, “{text}”, is off the board.",
	hexgame.ErrOccupied: "Move {n}, “{text}”, is on a cell that is already taken.",
	hexgame.ErrNoSwap:   "Move {n} is a swap, which is only allowed as move 2.",
	hexgame.ErrGameOver: "Move {n}, “{text}”, comes after the end of the game.",
	record.ErrRectangle: "The board is “{text}”, but only boards with equal sides can be read.",
	record.ErrPass:      "Move {n} is a pass, and games with a pass cannot be read.",
	record.ErrResult:    "The result, “{text}”, is incomplete or does not agree with the board.",
}

// RecordFault says why a record or a review link could not be read to its end. It is empty for nil.
func RecordFault(err error) string {
	if err == nil {
		return ""
	}
	e, ok := errors.AsType[*record.Error](err)
	if !ok || recordFaults[e.Err] == "" {
		return "That record could not be read."
	}
	return fill(recordFaults[e.Err], "n", strconv.Itoa(e.Move), "text", isolated(e.Text), "sizes", NumberRange(hexgame.MinSize, hexgame.MaxSize))
}
