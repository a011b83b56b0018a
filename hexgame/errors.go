package hexgame

import "errors"

// The reasons for which the rules refuse something. Test for them with [errors.Is].
var (
	ErrSize     = errors.New("board size must be from 2 to 19")
	ErrNotation = errors.New("not a cell such as c5")
	ErrOffBoard = errors.New("cell is off the board")
	ErrOccupied = errors.New("cell is taken")
	ErrNoSwap   = errors.New("swap is not on offer")
	ErrGameOver = errors.New("game is over")
	ErrNoMoves  = errors.New("no move to take back")
	ErrSide     = errors.New("side must be first or second")
	ErrEnding   = errors.New("ending must be resign, time or forfeit")
)
