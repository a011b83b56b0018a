package words

import (
	"strconv"

	"hex/hexgame"
)

// Why an action changed nothing.
const (
	Stale             = "The game had moved on, so nothing was changed. This is the board now."
	GameGone          = "That game is not saved in this browser, so here is a new board. Hex needs cookies to keep a game."
	GameDamaged       = "The saved game could not be read, so here is a new board."
	ScoresDamaged     = "Some saved scores could not be read, and start again from 0."
	GameOver          = "The game is over."
	NotYourTurn       = "It is not your turn."
	NoSwap            = "The swap is only allowed as the second move, and only with the swap rule on."
	NothingToUndo     = "There is no move to take back."
	NotBegun          = "The game has not begun, so there is nothing to resign."
	ComputerBusy      = "The computer is busy just now. Ask it again in a moment."
	ComputerWillRetry = "The computer is busy just now. Nothing is lost, and this page will ask again by itself."
	ComputerHurried   = "The server is slow just now, so the computer had less time to think than this level should."
	NotUnderstood     = "That was not understood. Type a cell such as B2, or type help."
	BadSetting        = "One of those choices does not exist, so nothing was changed."
	Offline           = "The server could not be reached. Check your connection and try again."
)

// Occupied refuses a move on a stone.
func (v Voice) Occupied(c hexgame.Cell, owner hexgame.Side) string {
	return fill("{Cell} is already taken by {colour}. Choose an empty cell.", "Cell", capital(v.cell(c)), "colour", v.Colour(owner))
}

// OffBoard refuses a cell that the board does not have.
func OffBoard(size int) string {
	return fill("That is off the board, which runs from A1 to {last}.", "last", Name(hexgame.Cell{Letter: size, Number: size}))
}

// BadParameter is the notice for a value in the address that means nothing.
func BadParameter(name string, allowed []string, used string) string {
	return fill("In the address, “{name}” must be {allowed}. Using {used} instead.", "name", name, "allowed", oneOf(allowed), "used", used)
}

// NumberRange describes the allowed values of a number.
func NumberRange(low, high int) string {
	return fill("a number from {low} to {high}", "low", strconv.Itoa(low), "high", strconv.Itoa(high))
}

// A Problem is a request that cannot be answered with the page that it asked for.
type Problem struct {
	Title, Advice string
}

// The problems that any address can meet.
var (
	PageNotFound = Problem{"There is no such page", "Check the address for a slip of the finger. Your games are safe."}
	WrongMethod  = Problem{"This address does not work that way", "Nothing was changed. Start from one of the links on this page."}
	ForeignForm  = Problem{"That form came from another site", "Nothing was changed. Hex only takes moves from its own pages."}
	BadForm      = Problem{"That form could not be read", "It was garbled, so nothing was changed. Go back and try again."}
	LongForm     = Problem{"That form was too long", "Nothing was changed. Go back and send less."}
	SlowForm     = Problem{"That form took too long to arrive", "Nothing was changed. Check your connection and try again."}
	LongAddress  = Problem{"That address is too long", "No game needs one so long. To open a long record, import it."}
	ServerFull   = Problem{"The server is full", "It has no room for more live pages just now. Try again in a moment."}
	TooFast      = Problem{"That was too fast", "Too many requests came from your address at once, so nothing was changed. Wait a moment and try again."}
	ServerFault  = Problem{"Something went wrong on our side", "Your games are safe. Try again in a moment."}
)

// Sentence is the problem as the status line gives it.
func (p Problem) Sentence() string {
	return fill("{title}. {advice}", "title", p.Title, "advice", p.Advice)
}
