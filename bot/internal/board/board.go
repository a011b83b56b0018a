// Package board is the search's view of Hex: a small comparable position, and
// what can be read from it without search (groups, bridges and distances).
//
// It is the fast path beside hexgame and checks nothing: callers play only on
// empty cells. It knows no swap.
package board

import "hex/hexgame"

// The sizes that a Board can have.
const (
	MinSize  = hexgame.MinSize
	MaxSize  = hexgame.MaxSize
	MaxCells = MaxSize * MaxSize
)

// A Cell is row*size + column, where rows are numbers and columns are letters.
type Cell int16

// A Side is a player.
type Side int

const (
	First  Side = iota // joins the first row to the last
	Second             // joins the first column to the last
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// A Board is a position. Setting Size alone gives an empty one.
type Board struct {
	Stones [2]Set // by Side
	Size   int
	Turn   Side
}

// Play returns the board after the side to move has taken c.
func (b Board) Play(c Cell) Board {
	b.Stones[b.Turn].Add(c)
	b.Turn = b.Turn.Other()
	return b
}

// Cells counts the cells, taken or not.
func (b *Board) Cells() int { return b.Size * b.Size }

// StoneCount counts the stones of both sides.
func (b *Board) StoneCount() int { return b.Stones[First].Len() + b.Stones[Second].Len() }

// Empty returns the cells without a stone.
func (b *Board) Empty() Set {
	empty := geometries[b.Size].cells
	for i := range empty {
		empty[i] &^= b.Stones[First][i] | b.Stones[Second][i]
	}
	return empty
}

// Around returns a number that stands for the stones which touch c.
func (b *Board) Around(c Cell) (code int16) {
	for _, n := range geometries[b.Size].neighbours[c] {
		for side := range b.Stones {
			if code <<= 1; b.Stones[side].Has(n) {
				code++
			}
		}
	}
	return code
}

// HalfTurn returns the cell that c lands on when the board is turned by 180°,
// which leaves the game the same.
func (b *Board) HalfTurn(c Cell) Cell { return Cell(b.Cells()-1) - c }

const (
	// outside stands for every neighbour beyond an edge. Tables indexed by
	// cell have a slot for it, so that loops over neighbours need no test.
	outside Cell = MaxCells
	slots        = MaxCells + 1
)

// geometry is what all boards of one size have in common.
type geometry struct {
	cells      Set
	neighbours [][6]Cell
	adjacent   [setWords][]uint64 // the same as Sets, word by word
	edges      [2][2][]Cell       // by Side, then near and far
}

var geometries = func() (all [MaxSize + 1]geometry) {
	for size := MinSize; size <= MaxSize; size++ {
		all[size] = newGeometry(size)
	}
	return all
}()

func newGeometry(size int) geometry {
	at := func(row, col int) Cell {
		if min(row, col) < 0 || max(row, col) >= size {
			return outside
		}
		return Cell(row*size + col)
	}
	g := geometry{neighbours: make([][6]Cell, size*size)}
	for row := range size {
		for col := range size {
			g.cells.Add(at(row, col))
			g.neighbours[at(row, col)] = [6]Cell{
				at(row-1, col), at(row-1, col+1),
				at(row, col-1), at(row, col+1),
				at(row+1, col-1), at(row+1, col),
			}
		}
	}
	for w := range g.adjacent {
		g.adjacent[w] = make([]uint64, size*size)
	}
	for c, neighbours := range g.neighbours {
		for _, n := range neighbours {
			if n != outside {
				g.adjacent[n>>6][c] |= 1 << (n & 63)
			}
		}
	}
	for edge, line := range [2]int{0, size - 1} {
		for i := range size {
			g.edges[First][edge] = append(g.edges[First][edge], at(line, i))
			g.edges[Second][edge] = append(g.edges[Second][edge], at(i, line))
		}
	}
	return g
}
