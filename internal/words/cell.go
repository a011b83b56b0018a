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
	ShortLabels                 // "c5"
	SpelledLabels               // "Charlie 5"
)

// Letter returns the nth letter, from 1, as the board prints it.
func Letter(n int) string { return string(rune('A' + n - 1)) }

// Name returns a cell's name, such as "c5". It is written so everywhere, even at the start of a sentence.
func Name(c hexgame.Cell) string { return c.String() }

// cell names a cell in the middle of a sentence.
func (v Voice) cell(c hexgame.Cell) string {
	switch letter, number := Letter(c.Letter), strconv.Itoa(c.Number); {
	case v.Labels != LongLabels:
		return v.brief(c)
	case v.Look.Across() == hexgame.First:
		return v.fill("cell.rowFirst", "letter", letter, "number", number)
	default:
		return v.fill("cell.columnFirst", "letter", letter, "number", number)
	}
}

// openingCell names a cell at the start of a sentence or a label.
func (v Voice) openingCell(c hexgame.Cell) string {
	switch letter, number := Letter(c.Letter), strconv.Itoa(c.Number); {
	case v.Labels != LongLabels:
		return v.brief(c)
	case v.Look.Across() == hexgame.First:
		return v.fill("cell.openingRowFirst", "letter", letter, "number", number)
	default:
		return v.fill("cell.openingColumnFirst", "letter", letter, "number", number)
	}
}

// brief names a cell in a list, where long labels would take too long to hear.
func (v Voice) brief(c hexgame.Cell) string {
	if v.Labels == SpelledLabels {
		return v.LetterNames(c.Letter)[0] + " " + strconv.Itoa(c.Number)
	}
	return Name(c)
}

func (v Voice) contents(owner hexgame.Side) string {
	if owner == hexgame.Nobody {
		return v.Text("cell.empty")
	}
	return v.Colour(owner)
}

// CellMarks are what a cell's label may add to its name and contents.
type CellMarks struct {
	Last, Winning, Selected, Suggested bool
	// Ply is the number of a stone's move, if stones are numbered.
	Ply int
}

// CellLabel is what a screen reader says on reaching a cell.
func (v Voice) CellLabel(c hexgame.Cell, owner hexgame.Side, marks CellMarks) string {
	var label string
	if v.Labels == LongLabels {
		label = v.fill("cell.longLabel", "cell", v.openingCell(c), "contents", v.contents(owner))
	} else {
		label = v.fill("cell.shortLabel", "cell", v.brief(c), "contents", v.contents(owner))
	}
	if marks.Last {
		label = v.fill("cell.last", "label", label)
	}
	if marks.Winning {
		label = v.fill("cell.winning", "label", label)
	}
	if marks.Selected {
		label = v.fill("cell.selected", "label", label)
	}
	if marks.Suggested {
		label = v.fill("cell.suggested", "label", label)
	}
	if marks.Ply > 0 {
		label = v.fill("cell.numbered", "label", label, "number", strconv.Itoa(marks.Ply))
	}
	return label
}

// Size names a board, such as "11×11".
func (l *Language) Size(n int) string { return l.fill("board.size", "size", strconv.Itoa(n)) }

// BoardLabel names the table of cells.
func (l *Language) BoardLabel(size int) string {
	return l.fill("board.label", "size", strconv.Itoa(size))
}
