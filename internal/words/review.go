package words

import (
	"strconv"

	"hex/hexgame"
)

// The page on which a game is reviewed.
const (
	Review         = "Review"
	StepsHeading   = "Steps"
	StepStart      = "Start"
	StepBack       = "Back"
	StepForward    = "Forward"
	StepEnd        = "End"
	NumberStones   = "Numbers"
	HideNumbers    = "No numbers"
	NumbersShown   = "The stones are numbered."
	NumbersHidden  = "The numbers are hidden."
	BestMove       = "Best move"
	OwnLine        = "Your line"
	BackToGame     = "Return"
	KeepLine       = "Keep"
	PlayOnHeading  = "Play on from here"
	PlayOn         = "Play the computer"
	PlayOnHint     = "You take the side to move. The game is not counted."
	ShareHeading   = "Share and export"
	ShareHint      = "This page’s address holds the whole game, so you can bookmark it or send it."
	ExportSGF      = "SGF"
	ExportMoves    = "Move list"
	ExportPicture  = "Picture"
	ExportHexWorld = "HexWorld link"
	ImportToReview = "Import a game to review"
	ImportAnother  = "Import a game"
	KeysStepping   = "Stepping through the game"
	StepKeysHint   = "Away from the board, the Left and Right keys step too. Type a number to go to that move."

	AtStart     = "This is the start of the game."
	AtEnd       = "No move comes after this one."
	NotInReview = "That does not apply in a review. Type help to hear what does."
	NoSuchMove  = "The game has no move of that number."
	AtEndOfLine = "This is the end of your line. Return leads back to the game."
	LineLeft    = "The browser’s Back button brings your line back."
	InOwnLine   = "In your line:"
	TryAMove    = "Choose a cell to try a move."
	ReviewHelp  = "Type forward, back, start, end or a move’s number to step through the game. Type a cell such as B2 to try it, and return to come back. " +
		"Also: analyse, best, numbers, play on, and keep, which makes your line the game. To ask, type: last, moves, turn, describe, row B, column 2, neighbours B2, what is B2, go to B2, jump, next stone."
)

// StepKeys lists the keys that work only in a review.
var StepKeys = []Question{
	{"B", "back", "One move back"},
	{"F", "forward", "One move forward"},
	{"A", "start", "To the start"},
	{"Z", "end", "To the end"},
	{"G", "return", "From your line back to the game"},
	{"W", "best", "What is the best move?"},
}

// ComputerPlayer names a level in a game's record.
func ComputerPlayer(level string) string { return fill("Computer ({level})", "level", Level(level)) }

// ReviewHeading names a game under review.
func (v Voice) ReviewHeading(size int) string {
	return fill("Review: {first} against {second}, {size}", "first", v.who(hexgame.First), "second", v.who(hexgame.Second), "size", Size(size))
}

// MoveOf says how far through a game the board is.
func MoveOf(ply, total int) string {
	if ply == 0 {
		return fill("The start, with {moves} to come.", "moves", count(total, "{n} move", "{n} moves"))
	}
	return fill("Move {n} of {total}.", "n", strconv.Itoa(ply), "total", strconv.Itoa(total))
}

// TriedLine lists the moves played in place of the game's.
func (v Voice) TriedLine(from int, moves []hexgame.Move) string {
	if len(moves) == 0 {
		return ""
	}
	return fill("Your line, from move {n}: {moves}.", "n", strconv.Itoa(from+1), "moves", v.moves(moves))
}

// BadTriedMove is the notice for an address whose tried line cannot be played.
func BadTriedMove(n int) string {
	return fill("In the address, move {n} of “try” cannot be played, so the line stops before it.", "n", strconv.Itoa(n))
}

// MoveButton is the name of a move in the list, with what the analysis made of it.
func (v Voice) MoveButton(ply int, m hexgame.Move, missed bool) string {
	pattern := "{move}, move {n}"
	if missed {
		pattern = "{move}, move {n}, a better move was missed"
	}
	return fill(pattern, "move", m.String(), "n", strconv.Itoa(ply))
}
