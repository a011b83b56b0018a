// Package record reads and writes games of Hex in the formats that other programs use.
//
// A [Record] is one line of play, and [Read] finds those. A [Tree] adds variations, set-up stones
// in any node and annotations, and [ReadTrees] finds those in the same formats.
//
// Whatever is read is replayed through the rules. What cannot be represented
// gives an [Error] along with the game up to that point, never a different game.
package record

import (
	"strings"
	"time"
	"unicode"

	"hex/hexgame"
)

// A Record is a game and what is known about it.
type Record struct {
	Game hexgame.Game
	// First and Second are the players' names.
	First, Second string
	// Comment is a remark on the game as a whole.
	Comment string
	// Date is the day of the game, as in "2006-01-02".
	Date string
	// Clock is zero for a game without one.
	Clock Clock
}

// A Clock is a game's time control and the times of its moves.
type Clock struct {
	// Initial is each side's time at the start.
	Initial time.Duration
	// Overtime is how more is gained, in SGF's free form, such as "fischer 5".
	Overtime string
	// Left is the mover's time after each move. It is empty unless all are known.
	Left []time.Duration
}

// Lengths in characters, which keep a link short and a message readable.
const (
	maxName  = 100
	maxQuote = 24
)

// oneLine makes outside text fit to show: valid, on one line, without the
// controls that would reorder the words around it, and no longer than limit.
func oneLine(text string, limit int) string {
	var line []rune
	for word := range strings.FieldsFuncSeq(text, breaksLine) {
		for _, c := range " " + word {
			if len(line) > limit {
				return string(line[1:limit]) + "…"
			}
			line = append(line, c)
		}
	}
	return strings.TrimPrefix(string(line), " ")
}

func breaksLine(c rune) bool {
	setsDirection := '\u202a' <= c && c <= '\u202e' || '\u2066' <= c && c <= '\u2069'
	notInXML := c == '\ufffe' || c == '\uffff'
	return unicode.IsSpace(c) || unicode.IsControl(c) || setsDirection || notInXML
}
