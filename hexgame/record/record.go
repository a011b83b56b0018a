// Package record reads and writes games of Hex in the formats that other programs use.
//
// Whatever is read is replayed through the rules. What cannot be represented
// gives an [Error] along with the game up to that point, never a different game.
package record

import (
	"strings"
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
}

// Lengths in characters, which keep a link short and a message readable.
const (
	maxName  = 100
	maxQuote = 24
)

// oneLine makes outside text fit to show: valid, on one line, without the
// controls that would reorder the words around it, and no longer than limit.
func oneLine(text string, limit int) string {
	text = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(c rune) bool {
		return unicode.IsSpace(c) || unicode.IsControl(c) || '\u202a' <= c && c <= '\u202e' || '\u2066' <= c && c <= '\u2069'
	}), " ")
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
