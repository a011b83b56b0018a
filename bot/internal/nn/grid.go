package nn

import "hex/bot/internal/board"

// maxSites is the number of sites in the largest grid.
const maxSites = (board.MaxSize + 2) * (board.MaxSize + 2)

// A grid lays a board out in memory, row by row, inside a border one site wide.
// The border gives every cell six neighbours, at the same distances in memory.
type grid struct {
	size  int
	cells []int32 // the site of each cell, in the net's own frame
	taps  []int32 // from a site to itself and its neighbours, rising
}

func newGrid(size int) grid {
	g := grid{size: size}
	for row := range size {
		for col := range size {
			g.cells = append(g.cells, int32(g.site(row, col)))
		}
	}
	down := int32(size + 2)
	g.taps = []int32{-down, -down + 1, -1, 0, 1, down - 1, down}
	return g
}

func (g *grid) sites() int { return (g.size + 2) * (g.size + 2) }

// site accepts -1 and size, which are the border.
func (g *grid) site(row, col int) int { return (row+1)*(g.size+2) + col + 1 }

// A frame gives, for each cell of a board, the index in grid.cells at which the
// net sees it.
type frame [board.MaxCells]int16

// set mirrors the board if need be, so that the mover plays top to bottom, and
// turns it by 180° if asked.
func (f *frame) set(b *board.Board, halfTurn bool) {
	first, down, across := 0, b.Size, 1
	if b.Turn == board.Second {
		down, across = across, down
	}
	if halfTurn {
		first, down, across = b.Cells()-1, -down, -across
	}
	for row := range b.Size {
		for col := range b.Size {
			f[row*b.Size+col] = int16(first + row*down + col*across)
		}
	}
}
