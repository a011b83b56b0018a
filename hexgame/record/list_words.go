package record

import (
	"iter"
	"regexp"
	"strings"
	"unicode"

	"hex/hexgame"
)

// A wordKind is the part that a word can play in a list of moves.
type wordKind uint8

const (
	plainWord wordKind = iota
	cellWord
	namedWord // one of the namedSteps
	numberWord
	colourWord
	fillerWord
)

// listColours gives the side that a colour usually plays. A list's first move overrides it.
var listColours = map[string]hexgame.Side{
	"b": hexgame.First, "black": hexgame.First, "red": hexgame.First, "sky": hexgame.First,
	"w": hexgame.Second, "white": hexgame.Second, "blue": hexgame.Second, "rose": hexgame.Second,
}

var fillers = map[string]bool{
	"move": true, "moves": true, "play": true, "plays": true, "played": true, "thanks": true, "cheers": true,
}

func kindOf(word string) wordKind {
	switch {
	case isCell(word):
		return cellWord
	case isNumber(word):
		return numberWord
	}
	word = strings.ToLower(word)
	if _, named := namedSteps[word]; named {
		return namedWord
	}
	switch {
	case listColours[word] != hexgame.Nobody:
		return colourWord
	case fillers[word]:
		return fillerWord
	}
	return plainWord
}

var swapKind = regexp.MustCompile(`(?i)^swap[-_ ]?(pieces|sides)\b`)

// listWords yields a line's words, with moves that run together taken apart.
func listWords(line string) iter.Seq2[string, wordKind] {
	inWord := func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }
	between := func(c rune) bool { return !inWord(c) }
	return func(yield func(string, wordKind) bool) {
		for rest := strings.TrimLeftFunc(line, between); rest != ""; rest = strings.TrimLeftFunc(rest, between) {
			word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, inWord))]
			length := len(word)
			if rest[0]|0x20 == 's' {
				if match := swapKind.FindStringSubmatch(rest[:min(len(rest), 16)]); match != nil {
					word, length = "swap-"+match[1], len(match[0])
				}
			}
			rest = rest[length:]
			for part := range splitRun(word) {
				if !yield(part, kindOf(part)) {
					return
				}
			}
		}
	}
}

// A tally counts the words of a line, until it is clear that they are moves.
type tally struct {
	cells, named, plain int
	// adjacent is set if a cell stands next to another move, which is rare in a sentence.
	adjacent bool
	// garbled is set if a plain word is all there is, and it looks like a mistyped cell.
	garbled bool
}

var mistypedCell = regexp.MustCompile(`^(?:\pL\pL?\d+|\d+\pL|\pL|(?:\pL\d\d?)+\pL)$`)

func tallyOf(line string) tally {
	var t tally
	previous := plainWord
	for word, kind := range listWords(line) {
		switch kind {
		case cellWord:
			t.cells++
			t.adjacent = t.adjacent || previous == cellWord
		case namedWord:
			t.named++
			t.adjacent = t.adjacent || previous == cellWord
		case plainWord:
			t.plain++
			t.garbled = t.plain == 1 && mistypedCell.MatchString(word)
		default:
			continue
		}
		if previous = kind; t.adjacent {
			break // nothing later matters
		}
	}
	return t
}

// holdsMoves tells a line of the list from a line of prose.
func (t tally) holdsMoves() bool {
	return t.adjacent || t.cells > t.plain || t.garbled || t.named > 0 && t.plain == 0
}
