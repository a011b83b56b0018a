package words

import (
	"hex/hexgame"
	"hex/internal/describe"
)

// A Look decides the sides' names and how the board lies on the screen.
type Look uint8

// The looks.
const (
	Sky Look = iota
	Classic
	Tournament
)

var looks = [...]struct {
	key, name string
	colours   [3]string
}{
	Sky:        {"sky", "Sky", [3]string{hexgame.First: "Sky", hexgame.Second: "Rose"}},
	Classic:    {"classic", "Classic", [3]string{hexgame.First: "White", hexgame.Second: "Black"}},
	Tournament: {"tournament", "Tournament", [3]string{hexgame.First: "Red", hexgame.Second: "Blue"}},
}

// Looks returns every look, the default first.
func Looks() []Look { return []Look{Sky, Classic, Tournament} }

// String returns the look as an address names it.
func (l Look) String() string { return looks[l].key }

// Name returns the look as a menu names it.
func (l Look) Name() string { return looks[l].name }

// Colour returns the name of a side's stones.
func (l Look) Colour(s hexgame.Side) string { return looks[l].colours[s] }

// Across returns the side that joins left to right.
func (l Look) Across() hexgame.Side {
	if l == Sky {
		return hexgame.First
	}
	return hexgame.Second
}

// Place returns the row and column, from 1, in which the look shows a cell.
func (l Look) Place(c hexgame.Cell) (row, column int) {
	return l.Across().Other().Depth(c), l.Across().Depth(c)
}

// CellAt is the inverse of Place.
func (l Look) CellAt(row, column int) hexgame.Cell {
	if l.Across() == hexgame.First {
		return hexgame.Cell{Letter: row, Number: column}
	}
	return hexgame.Cell{Letter: column, Number: row}
}

// Colour returns the name of a side's stones.
func (v Voice) Colour(s hexgame.Side) string { return v.Look.Colour(s) }

// Edges says which way a side must cross, such as "left to right".
func (v Voice) Edges(s hexgame.Side) string {
	if s == v.Look.Across() {
		return "left to right"
	}
	return "top to bottom"
}

func (v Voice) edge(s hexgame.Side, e describe.Edge) string {
	if s == v.Look.Across() {
		return [...]string{describe.Near: "the left edge", describe.Far: "the right edge"}[e]
	}
	return [...]string{describe.Near: "the top edge", describe.Far: "the bottom edge"}[e]
}

// ReadingOrder returns a board's cells row by row, from the top left.
func (l Look) ReadingOrder(size int) []hexgame.Cell {
	cells := make([]hexgame.Cell, size*size)
	for i := range cells {
		cells[i] = l.CellAt(i/size+1, i%size+1)
	}
	return cells
}
