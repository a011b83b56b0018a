package record

import (
	"errors"
	"fmt"
)

// The reasons, besides those of package hexgame, for which a record is refused.
// Test for them with [errors.Is].
var (
	// Of the input as a whole.
	ErrNoGame   = errors.New("no game found")
	ErrLink     = errors.New("link holds no moves")
	ErrTooLarge = errors.New("input is too large")
	ErrTooDeep  = errors.New("variations are nested too deeply")
	ErrTooMany  = errors.New("too many games")
	ErrSeveral  = errors.New("more than one game")
	ErrFormat   = errors.New("format is not supported") // Error.Text names the program that wrote it

	// Of one game.
	ErrOtherGame  = errors.New("not a game of Hex") // Error.Text names the game, if it is known
	ErrRectangle  = errors.New("board is not as wide as it is high")
	ErrSyntax     = errors.New("record is damaged")
	ErrCutShort   = errors.New("record is cut short")
	ErrPass       = errors.New("passing is not supported")
	ErrSetup      = errors.New("set-up stones are not supported")
	ErrSetupCell  = errors.New("set-up stone is not on a cell of the board")
	ErrSetupTwice = errors.New("cell is set up for both sides")
	ErrTurn       = errors.New("side to move is neither first nor second")
	ErrTreeSize   = errors.New("tree has too many nodes")
	ErrDoubtful   = errors.New("line may be a move or a remark")
	ErrOrder      = errors.New("moves may be listed by player, and not as they were played")
	ErrOutOfTurn  = errors.New("move is out of turn")
	ErrNumbering  = errors.New("move has the wrong number")
	ErrResult     = errors.New("result is incomplete or disagrees with the board")
)

// An Error says where reading stopped, and why.
type Error struct {
	// Err is one of the reasons of this package or of package hexgame.
	Err error
	// Move counts from 1. It is 0 if the fault is not at a move.
	Move int
	// Text is what the record says there, shortened to a few characters. It may be empty.
	Text string
}

func fault(reason error, move int, text string) error {
	return &Error{Err: reason, Move: move, Text: oneLine(text, maxQuote)}
}

func (e *Error) Error() string {
	message := e.Err.Error()
	if e.Text != "" {
		message = fmt.Sprintf("%q: %s", e.Text, message)
	}
	if e.Move > 0 {
		message = fmt.Sprintf("move %d: %s", e.Move, message)
	}
	return message
}

func (e *Error) Unwrap() error { return e.Err }
