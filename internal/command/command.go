// Package command reads what a player types, and answers their questions.
//
// Much of its input is dictated or typed unseen, so it forgives letter case,
// punctuation and the order of a cell's letter and number. But it drops no word:
// a line means something only if the whole of it is a known phrase.
package command

import (
	"slices"
	"strconv"

	"hex/hexgame"
)

// A Verb is what a command asks for. An action's verb is also the value of its
// button, which is public interface.
type Verb string

// The actions of a game.
const (
	Place     Verb = "place" // a stone on Command.Cell
	Swap      Verb = "swap"
	Computer  Verb = "computer" // asks for the computer's move
	Undo      Verb = "undo"
	Hint      Verb = "hint"
	NewGame   Verb = "new"
	Resign    Verb = "resign" // only asks
	ResignNow Verb = "resign-now"
	Rematch   Verb = "rematch"
	Void      Verb = "void"
	Accept    Verb = "accept"
	Decline   Verb = "decline"
	Withdraw  Verb = "withdraw"
	// Yes and No answer whichever question the page had asked.
	Yes Verb = "yes"
	No  Verb = "no"
)

// The actions of an online game only.
const (
	Claim         Verb = "claim"
	CancelGame    Verb = "cancel-game"
	Mute          Verb = "mute"
	Unmute        Verb = "unmute"
	SayHello      Verb = "say-hello"
	SayGoodLuck   Verb = "say-good-luck"
	SayOneMoment  Verb = "say-one-moment"
	SayWellPlayed Verb = "say-well-played"
	SayGoodGame   Verb = "say-good-game"
	SayThanks     Verb = "say-thanks"
	SayHaveToGo   Verb = "say-have-to-go"
)

// The actions of a review.
const (
	Start   Verb = "start"
	Back    Verb = "back"
	Forward Verb = "forward"
	End     Verb = "end"
	GoTo    Verb = "go-to" // Command.Ply
	Return  Verb = "return"
	Keep    Verb = "keep"
	Numbers Verb = "numbers"
	Analyse Verb = "analyse"
	Best    Verb = "best"
	PlayOn  Verb = "play-on"
	Engine  Verb = "engine"

	NextVariation     Verb = "next-variation"
	PreviousVariation Verb = "previous-variation"
	TurnBoard         Verb = "turn-board"
	ReadComment       Verb = "read-comment"
	Copy              Verb = "copy"
	Rename            Verb = "rename" // to Command.Text
)

// The edits of a review. Those that need a cell have it in Command.Cell.
const (
	Pass        Verb = "pass"
	Promote     Verb = "promote"
	Delete      Verb = "delete"
	AddStone    Verb = "add" // of Command.Whose
	RemoveStone Verb = "remove"
	GiveTurn    Verb = "give-turn" // to Command.Whose, or else to the other side
	Mark        Verb = "mark"      // with the shape in Command.Text
	Label       Verb = "label"     // with Command.Text, or else the next letter
	Unmark      Verb = "unmark"
	SetComment  Verb = "comment" // to Command.Text
	AddComment  Verb = "add-comment"
)

// The actions of a lesson or a puzzle.
const (
	Retry    Verb = "retry"
	Continue Verb = "next"
)

// The questions, which change nothing.
const (
	Help       Verb = "help"
	Last       Verb = "last" // move, of anybody unless the command says whose
	History    Verb = "moves"
	Turn       Verb = "turn"
	Time       Verb = "time"
	Describe   Verb = "describe"
	Stones     Verb = "stones" // of both sides, unless the command says whose
	Contents   Verb = "contents"
	Neighbours Verb = "neighbours"
	Row        Verb = "row"
	Column     Verb = "column"
	Jump       Verb = "jump" // to Command.Cell, or to the last move
	NextStone  Verb = "next-stone"
	// Cancel declines to resign, and so only asks how the game stands.
	Cancel Verb = "cancel"
)

var questions = []Verb{
	Help, Last, History, Turn, Time, Describe, Stones, Contents, Neighbours, Row, Column, Jump, NextStone, Cancel,
}

// Whose is the player that a question is about.
type Whose uint8

// The ways to name a player. The zero Whose names none.
const (
	Mine Whose = iota + 1
	Opponents
	Computers
	Firsts // by colour
	Seconds
)

// A Command is a verb and what it applies to.
type Command struct {
	Verb Verb
	// Cell is zero if none was named, and may lie off the board.
	// For Row and Column, only one of its coordinates is set.
	Cell  hexgame.Cell
	Ply   int
	Whose Whose
	Text  string
}

// IsQuestion reports whether c only asks for information.
func (c Command) IsQuestion() bool { return slices.Contains(questions, c.Verb) }

// Pressed returns the command of a button, whose value is a verb or the number of a move.
func Pressed(value string) Command {
	if ply, err := strconv.Atoi(value); err == nil {
		return Command{Verb: GoTo, Ply: ply}
	}
	return Command{Verb: Verb(value)}
}
