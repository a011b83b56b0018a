// Package command reads what a player types: a move, an action or a question.
// It forgives letter case, punctuation, filler words and the order of a cell's
// letter and number, since much of its input is dictated or typed unseen.
package command

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// ErrUnreadable means that text is no command.
var ErrUnreadable = errors.New("not a move or a question")

// A Verb is what a command asks for.
type Verb uint8

// The verbs. Those from Help on are questions, which change nothing.
const (
	Place Verb = iota + 1
	Swap
	Undo
	Resign
	ResignNow
	NewGame
	Accept
	Decline
	Rematch
	Void
	Withdraw
	Hint

	Help
	Last
	History
	Turn
	Time
	Describe
	Mine
	Theirs
	Stones // of Command.Side, or of both sides
	Contents
	Neighbours
	Row
	Column
	Jump // to Command.Cell, or to the last move
	NextStone
)

// A Command is a verb and what it applies to.
type Command struct {
	Verb Verb
	// Cell is zero if none was named, and may lie off the board.
	// For Row and Column, only one of its coordinates is set.
	Cell hexgame.Cell
	Side hexgame.Side
}

// IsQuestion reports whether c only asks for information.
func (c Command) IsQuestion() bool { return c.Verb >= Help }

const maxLength = 100

var (
	tokens = regexp.MustCompile(`\pL+|\pN+`)
	idioms = strings.NewReplacer("'s", "", "’s", "", "where am i", "what")
	verbs  = index(map[Verb]string{
		Place: "play place put", Swap: "swap", Undo: "undo takeback back", Resign: "resign", ResignNow: "now", NewGame: "new restart",
		Accept: "accept yes", Decline: "decline no cancel keep", Rematch: "rematch again", Void: "void", Withdraw: "withdraw", Hint: "hint",
		Help: "help keys", Last: "last repeat", History: "moves history", Turn: "turn whose edges", Time: "time clock clocks", Describe: "describe position",
		Mine: "mine my", Theirs: "theirs their opponent opponents computer", Stones: "stones", Contents: "what whats cell",
		Neighbours: "neighbours neighbors neighbour neighbor around", Row: "row", Column: "column col",
		Jump: "jump go goto", NextStone: "next",
	})
	fillers = index(map[bool]string{true: "the this is it at on to of and move game stone list read take left playing offer please"})
	letters = letterNames()
)

func index[T comparable](synonyms map[T]string) map[string]T {
	byWord := map[string]T{}
	for meaning, all := range synonyms {
		for word := range strings.FieldsSeq(all) {
			byWord[word] = meaning
		}
	}
	return byWord
}

func letterNames() map[string]int {
	names := map[string]int{"alpha": 1, "juliet": 10}
	for n := 1; n <= 26; n++ {
		names[strings.ToLower(words.Letter(n))] = n
	}
	for i, name := range words.Alphabet {
		names[strings.ToLower(name)] = i + 1
	}
	return names
}

// Parse reads one command. The look gives the colours' names.
func Parse(text string, l look.Look) (Command, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "?" {
		return Command{Verb: Help}, nil
	}
	if len(text) > maxLength {
		return Command{}, ErrUnreadable
	}
	text = idioms.Replace(text)

	var cmd Command
	said := map[Verb]bool{}
	if strings.HasSuffix(text, "?") {
		said[Contents] = true // "f6?" asks, and must not play
	}
	for _, word := range tokens.FindAllString(text, -1) {
		number, _ := strconv.Atoi(word)
		switch {
		case verbs[word] != 0:
			said[verbs[word]] = true
		case letters[word] != 0 && cmd.Cell.Letter == 0:
			cmd.Cell.Letter = letters[word]
		case number > 0 && cmd.Cell.Number == 0:
			cmd.Cell.Number = number
		case strings.EqualFold(word, l.ColourKey(hexgame.First)):
			cmd.Side, said[Stones] = hexgame.First, true
		case strings.EqualFold(word, l.ColourKey(hexgame.Second)):
			cmd.Side, said[Stones] = hexgame.Second, true
		case !fillers[word]:
			return Command{}, ErrUnreadable
		}
	}
	if cmd.Verb = verbFor(said, cmd.Cell); cmd.Verb == 0 {
		return Command{}, ErrUnreadable
	}
	return cmd, nil
}

// verbFor decides between the verbs that were said. A move cannot be taken
// back online, so anything doubtful is a question or nothing, never a move.
func verbFor(said map[Verb]bool, cell hexgame.Cell) Verb {
	firstOf := func(candidates ...Verb) Verb {
		for _, verb := range candidates {
			if said[verb] {
				return verb
			}
		}
		return 0
	}
	switch {
	case cell.Letter != 0 && cell.Number != 0:
		if question := firstOf(Neighbours, Jump, Contents); question != 0 {
			return question
		}
		if said[Row] && said[Column] {
			delete(said, Row)
			delete(said, Column)
		}
		if delete(said, Place); len(said) == 0 {
			return Place
		}
		return 0
	case cell != hexgame.Cell{}:
		return firstOf(Row, Column)
	case len(said) == 2 && said[Resign] && said[ResignNow]:
		return ResignNow
	}
	delete(said, Place) // as in "play again"
	switch action := firstOf(Swap, Undo, Resign, NewGame, Accept, Decline, Rematch, Void, Withdraw, Hint); {
	case action != 0 && len(said) == 1:
		return action
	case action != 0 && said[Contents]: // "swap?" asks what may be done
		return Turn
	}
	return firstOf(Help, NextStone, Jump, Last, History, Turn, Time, Describe, Neighbours, Row, Column, Mine, Theirs, Stones, Contents)
}
