package words

import (
	"strconv"

	"hex/hexgame"
)

// Labels is how fully cells are named.
type Labels uint8

// The ways to name c5.
const (
	LongLabels    Labels = iota // "Row C, column 5"
	ShortLabels                 // "C5"
	SpelledLabels               // "Charlie 5"
)

// Alphabet is the international spelling alphabet, as far as the largest board needs it.
var Alphabet = [hexgame.MaxSize]string{
	"Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliett",
	"Kilo", "Lima", "Mike", "November", "Oscar", "Papa", "Quebec", "Romeo", "Sierra",
}

// Letter returns the nth letter, from 1, as the board prints it.
func Letter(n int) string { return string(rune('A' + n - 1)) }

// Name returns a cell's name as the board prints it, such as "C5".
func Name(c hexgame.Cell) string { return Letter(c.Letter) + strconv.Itoa(c.Number) }

// cell names a cell in the middle of a sentence.
func (v Voice) cell(c hexgame.Cell) string {
	if v.Labels != LongLabels {
		return v.brief(c)
	}
	pattern := "column {letter}, row {number}"
	if v.Look.Across() == hexgame.First {
		pattern = "row {letter}, column {number}"
	}
	return fill(pattern, "letter", Letter(c.Letter), "number", strconv.Itoa(c.Number))
}

// brief names a cell in a list, where long labels would be a burden.
func (v Voice) brief(c hexgame.Cell) string {
	if v.Labels == SpelledLabels {
		return Alphabet[c.Letter-1] + " " + strconv.Itoa(c.Number)
	}
	return Name(c)
}

func (v Voice) contents(owner hexgame.Side) string {
	if owner == hexgame.Nobody {
		return "empty"
	}
	return v.Colour(owner)
}

// CellMarks are what may set a cell apart from the others.
type CellMarks struct {
	Last, Winning, Selected, Suggested bool
	// Ply is the number of a stone's move, if stones are numbered.
	Ply int
}

// CellLabel is what a screen reader says on reaching a cell.
func (v Voice) CellLabel(c hexgame.Cell, owner hexgame.Side, marks CellMarks) string {
	pattern := "{cell} {contents}"
	if v.Labels == LongLabels {
		pattern = "{cell}, {contents}"
	}
	label := fill(pattern, "cell", capital(v.cell(c)), "contents", v.contents(owner))
	if marks.Last {
		label += ", last move"
	}
	if marks.Winning {
		label += ", winning chain"
	}
	if marks.Selected {
		label += ", selected"
	}
	if marks.Suggested {
		label += ", suggested"
	}
	if marks.Ply > 0 {
		label += ", move " + strconv.Itoa(marks.Ply)
	}
	return label
}

func (v Voice) moves(moves []hexgame.Move) string {
	return allOf(each(moves, v.MoveName))
}

// Size names a board, such as "11×11".
func Size(n int) string { return fill("{n}×{n}", "n", strconv.Itoa(n)) }

// BoardLabel names the table of cells.
func BoardLabel(size int) string { return fill("Hex board, {n} by {n}", "n", strconv.Itoa(size)) }
