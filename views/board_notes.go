package views

import (
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"hex/hexgame"
)

// A CellNote is what a page adds to one cell. Any of its fields may be empty.
type CellNote struct {
	// Text is written on the cell, in place of a stone's dot or diamond. Four characters fit.
	Text  string
	Shape Shape
	// Tint colours an empty cell, on a scale from 1 (bad) through 3 (even) to 5 (good).
	Tint int
	// Spoken is added to the cell's label, and should say all that the others show.
	Spoken string
}

// A Shape is an outline on a cell.
type Shape string

// The shapes. Branch is a small stone of the side to move, on a cell where a variation begins.
const (
	Circle   Shape = "circle"
	Square   Shape = "square"
	Triangle Shape = "triangle"
	Cross    Shape = "cross"
	Branch   Shape = "branch"
)

var shapePaths = map[Shape]string{
	Circle:   "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0",
	Square:   "M-20-20h40v40h-40z",
	Triangle: "M0-27 24 15h-48z",
	Cross:    "M-19-19 19 19M19-19-19 19",
	Branch:   "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0",
}

const (
	tintPath     = "M0-55l47.6 27.5v55L0 55l-47.6-27.5v-55z"
	longestLabel = 4
)

func (n CellNote) isDrawn() bool { return n.Text != "" || n.Shape != "" }

// shortText is as much of the text as fits a cell.
func (n CellNote) shortText() string {
	if text := []rune(n.Text); len(text) > longestLabel {
		return string(text[:longestLabel-1]) + "…"
	}
	return n.Text
}

func (b *board) noteClass(c hexgame.Cell) string {
	note, side := b.Notes[c], b.position.At(c)
	class := side.String()
	if note.Shape == Branch {
		class = "branch " + b.position.Turn().String()
	}
	if note.Tint > 0 {
		class += " tint" + strconv.Itoa(note.Tint)
	}
	if utf8.RuneCountInString(note.Text) > 2 || note.Shape != "" {
		class += " small"
	}
	return class
}

// notes yields the notes in reading order.
func (b *board) notes() iter.Seq2[hexgame.Cell, CellNote] {
	return func(yield func(hexgame.Cell, CellNote) bool) {
		for _, c := range b.order {
			if note, ok := b.Notes[c]; ok && !yield(c, note) {
				return
			}
		}
	}
}

func (b *board) isAnnotated(c hexgame.Cell) bool {
	return b.Notes[c].Spoken != "" || slices.Contains(b.Variation, c)
}

// ringRadius is inside the stone, which is smaller if it is the last.
func (b *board) ringRadius(c hexgame.Cell) int {
	if c == b.last {
		return 25
	}
	return 31
}
