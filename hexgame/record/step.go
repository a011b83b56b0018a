package record

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"hex/hexgame"
)

// A step is one entry in a record's sequence of moves, not yet checked against the rules.
type step struct {
	kind stepKind
	text string
	// colour is First for Black, and Nobody if the record does not say. At an ending it is the loser's.
	colour hexgame.Side
	cell   hexgame.Cell   // of a stone
	ending hexgame.Ending // of a loss
	reason error          // of a broken step
}

type stepKind uint8

const (
	broken stepKind = iota
	stone
	swapPieces
	swapSides
	pass
	loss
)

func brokenStep(reason error, text string) step { return step{text: text, reason: reason} }

func (s step) isSwap() bool { return s.kind == swapPieces || s.kind == swapSides }

// move returns the move of a step that is neither broken nor a loss.
func (s step) move() hexgame.Move {
	switch s.kind {
	case stone:
		return hexgame.Place(s.cell)
	case pass:
		return hexgame.Pass()
	}
	return hexgame.Swap()
}

var namedSteps = map[string]step{
	"swap": {kind: swapPieces}, "swaps": {kind: swapPieces}, "swapped": {kind: swapPieces},
	"swap-pieces": {kind: swapPieces}, "swap-sides": {kind: swapSides},
	"pass": {kind: pass}, "passes": {kind: pass},

	"resign":   {kind: loss, ending: hexgame.ByResignation},
	"resigns":  {kind: loss, ending: hexgame.ByResignation},
	"resigned": {kind: loss, ending: hexgame.ByResignation},
	"forfeit":  {kind: loss, ending: hexgame.ByForfeit},
	"forfeits": {kind: loss, ending: hexgame.ByForfeit},
	"timeout":  {kind: loss, ending: hexgame.ByTime},
}

// parseStep reads a cell such as "c5" or one of the namedSteps, in any letter case.
func parseStep(text string, colour hexgame.Side) step {
	name := strings.ToLower(text)
	s, named := namedSteps[name]
	switch {
	case named:
	case isCell(name):
		number, _ := strconv.Atoi(name[1:])
		s = stoneAt(int(name[0]-'a')+1, number)
	default:
		s.reason = hexgame.ErrNotation
	}
	s.text, s.colour = text, colour
	return s
}

func stoneAt(letter, number int) step {
	c := hexgame.Cell{Letter: letter, Number: number}
	if !c.On(hexgame.MaxSize) {
		return step{reason: hexgame.ErrOffBoard}
	}
	return step{kind: stone, cell: c}
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isLetterRune(c rune) bool { return c < utf8.RuneSelf && isLetter(byte(c)) }

func isNumber(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(c rune) bool { return c < '0' || c > '9' })
}

// isCell reports whether text has the shape of a cell's name, on a board of any size.
func isCell(text string) bool {
	return 2 <= len(text) && len(text) <= 3 && isLetter(text[0]) && isNumber(text[1:])
}

// cutMove cuts a cell or "swap" from the start of text. The name is empty if neither is there.
func cutMove(text string) (name, rest string) {
	for _, length := range []int{len("swap"), len("c10"), len("c1")} {
		if length <= len(text) && (isCell(text[:length]) || strings.EqualFold(text[:length], "swap")) {
			return text[:length], text[length:]
		}
	}
	return "", text
}

// splitRun yields the moves that run together in a word such as "c2d4", or else the word.
func splitRun(word string) iter.Seq[string] {
	return func(yield func(string) bool) {
		name, rest := cutMove(word)
		for name != "" && rest != "" {
			name, rest = cutMove(rest)
		}
		if name == "" {
			yield(word)
			return
		}
		for name, rest = cutMove(word); name != "" && yield(name); {
			name, rest = cutMove(rest)
		}
	}
}
