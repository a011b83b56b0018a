package words

import (
	"errors"
	"strconv"

	"hex/hexgame"
	"hex/hexgame/record"
)

var recordFaults = map[error]string{
	record.ErrNoGame:   "No game was found. Hex reads SGF, links from HexWorld, trmph and its own reviews, and lists of moves such as “c2 swap f6”.",
	record.ErrLink:     "That link does not hold a game’s moves. Download the game as SGF from its page, and bring that instead.",
	record.ErrTooLarge: "That is too large: a record can have up to {megabytes} MB.",
	record.ErrTooDeep:  "The variations are nested too deeply: the limit is {depth} levels.",
	record.ErrTooMany:  "There are too many games: the limit is {games} at a time.",

	record.ErrOtherGame: "This is a game of {text}, not Hex.",
	hexgame.ErrSize:     "The board size is given as “{text}”, but it must be {sizes}.",
	record.ErrRectangle: "The board is a rectangle, “{text}”, but only boards with equal sides can be read.",
	record.ErrResult:    "The result, “{text}”, is incomplete or does not agree with the board.",
	record.ErrSyntax:    "The record is damaged at “{text}”, before move {n}.",
	record.ErrCutShort:  "The record is cut short before move {n}.",
	record.ErrSetup:     "Stones are set up or removed before move {n}, by “{text}”, and games with set-up stones cannot be read.",
	record.ErrPass:      "Move {n} is a pass, and games with a pass cannot be read.",
	record.ErrOutOfTurn: "Move {n}, “{text}”, is played out of turn.",
	record.ErrNumbering: "Move {n} is written “{text}”, so a move seems to be missing or repeated.",
	hexgame.ErrNotation: "Move {n}, “{text}”, is not a cell such as C5.",
	hexgame.ErrOffBoard: "Move {n}, “{text}”, is off the board.",
	hexgame.ErrOccupied: "Move {n}, “{text}”, is on a cell that is already taken.",
	hexgame.ErrNoSwap:   "Move {n} is a swap, which is only allowed as move 2.",
	hexgame.ErrGameOver: "Move {n}, “{text}”, comes after the end of the game.",
}

// RecordFault says why a record or a review link could not be read to its end. It is empty for nil.
func RecordFault(err error) string {
	e, ok := errors.AsType[*record.Error](err)
	switch {
	case err == nil:
		return ""
	case !ok || recordFaults[e.Err] == "":
		return "That record could not be read."
	case e.Err == record.ErrOtherGame && e.Text == "":
		return "This is a record of another game, not Hex."
	}
	return fill(recordFaults[e.Err], "n", strconv.Itoa(max(1, e.Move)), "text", isolated(e.Text),
		"sizes", NumberRange(hexgame.MinSize, hexgame.MaxSize), "megabytes", strconv.Itoa(record.MaxBytes>>20),
		"depth", strconv.Itoa(record.MaxDepth), "games", strconv.Itoa(record.MaxGames))
}

var recordNotes = map[record.Note]string{
	record.SizeGuessed:       "No board size was given, so {size} was assumed: the smallest usual size that holds the moves.",
	record.SizeIgnored:       "The record has its own board size, {size}, which was used instead of the one chosen.",
	record.VariationsDropped: "Side variations were left out, and only the main line was read.",
	record.TextSkipped:       "Some text beside the moves was left out. Check that it held none of the game.",
	record.SidesSwapped:      "The players swapped sides, not pieces, so the later moves were mirrored and their cell names changed.",
	record.SwapUnclear:       "The record leaves the kind of swap unclear. It was read as a swap of pieces, not of sides.",
	record.WhiteFirst:        "White moves first in this record, so the game was mirrored and its cell names changed.",
	record.ResultByStart:     "The result was taken to name the colour that the winner started with.",
	record.ResultOverruled:   "The stated result disagrees with the moves, so the result of the moves is used.",
	record.ResultUnread:      "The stated result was not understood, and was left out.",
	record.EndingGuessed:     "The record names a winner without a chain or a reason, so the loser is taken to have resigned.",
}

// RecordNotes says what was assumed, changed or left out in reading a game of the given size.
func RecordNotes(notes []record.Note, size int) []string {
	return each(notes, func(n record.Note) string { return fill(recordNotes[n], "size", Size(size)) })
}

// RecordPlayers names one of several games in a file, counting from 1.
func RecordPlayers(number int, r record.Record) string {
	if r.First == "" && r.Second == "" {
		return fill("Game {n}", "n", strconv.Itoa(number))
	}
	return fill("Game {n}: {first} against {second}", "n", strconv.Itoa(number), "first", recordName(r, hexgame.First), "second", recordName(r, hexgame.Second))
}

func recordName(r record.Record, s hexgame.Side) string {
	switch {
	case s == hexgame.First && r.First != "":
		return isolated(r.First)
	case s == hexgame.First:
		return "the first player"
	case r.Second != "":
		return isolated(r.Second)
	}
	return "the second player"
}

// RecordFacts tells a game from others of the same players.
func RecordFacts(r record.Record) string {
	facts := SoFar(Size(r.Game.Rules().Size), r.Game.Ply())
	if r.Game.Over() {
		facts = fill("{facts} · Won by {winner}", "facts", facts, "winner", recordName(r, r.Game.Winner()))
	}
	if r.Date != "" {
		facts = fill("{date} · {facts}", "date", isolated(r.Date), "facts", facts)
	}
	return facts
}
