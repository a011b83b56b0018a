package board

import "hex/hexgame"

// FromPosition returns the same stones and turn as pos.
func FromPosition(pos hexgame.Position) Board {
	b := Board{Size: pos.Size()}
	for side, owner := range [2]hexgame.Side{First: hexgame.First, Second: hexgame.Second} {
		for _, c := range pos.Owned(owner) {
			b.Stones[side].Add(CellOf(c, b.Size))
		}
		if owner == pos.Turn() {
			b.Turn = Side(side)
		}
	}
	return b
}

// CellOf numbers a cell of the rules, on a board of the given size.
func CellOf(c hexgame.Cell, size int) Cell { return Cell((c.Number-1)*size + c.Letter - 1) }

// Named is the inverse of CellOf.
func (c Cell) Named(size int) hexgame.Cell {
	return hexgame.Cell{Letter: int(c)%size + 1, Number: int(c)/size + 1}
}

// Ring counts the steps from a cell to the nearest edge.
func Ring(c hexgame.Cell, size int) int {
	return min(c.Letter-1, c.Number-1, size-c.Letter, size-c.Number)
}
