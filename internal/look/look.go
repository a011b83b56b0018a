// Package look says how a board lies on the screen. A look never changes a
// game or a cell's name. What players call a look and its colours is in
// package words.
package look

import "hex/hexgame"

// A Look decides the sides' colours, and which side joins left to right.
type Look uint8

// The looks.
const (
	Sky Look = iota
	Classic
	Tournament
)

// keys are the names used in addresses, which are the same in every language.
var keys = [...]struct {
	look    string
	colours [3]string
}{
	Sky:        {"sky", [3]string{hexgame.First: "sky", hexgame.Second: "rose"}},
	Classic:    {"classic", [3]string{hexgame.First: "white", hexgame.Second: "black"}},
	Tournament: {"tournament", [3]string{hexgame.First: "red", hexgame.Second: "blue"}},
}

// All returns every look, the default first.
func All() []Look { return []Look{Sky, Classic, Tournament} }

// String returns the look as an address names it.
func (l Look) String() string { return keys[l].look }

// ColourKey returns a side's colour as an address names it, such as "rose".
func (l Look) ColourKey(s hexgame.Side) string { return keys[l].colours[s] }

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

// ReadingOrder returns a board's cells row by row, from the top left.
func (l Look) ReadingOrder(size int) []hexgame.Cell {
	cells := make([]hexgame.Cell, size*size)
	for i := range cells {
		cells[i] = l.CellAt(i/size+1, i%size+1)
	}
	return cells
}
