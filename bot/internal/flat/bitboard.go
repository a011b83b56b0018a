package flat

import (
	"math/bits"

	"hex/hexgame"
)

// A bitboard holds a band of whole rows in each word, a row being the cells
// that share a number. Word 0 and the word after the last band stay empty, so
// every band has two neighbours; 16 words let the compiler drop bounds checks.
type bitboard [16]uint64

// A spot is a cell as a bitboard addresses it.
type spot struct {
	band int
	bit  uint64
}

func (b *bitboard) set(s spot) { b[s.band&15] |= s.bit }

// A layout places the cells of one board size in a bitboard.
type layout struct {
	stride   uint // bits to a row: one more than its cells, so that shifts do not wrap
	rows     int  // to a band
	bands    int
	firstRow uint64 // within any band
	lastRow  uint64 // of the board, within the last band
}

func newLayout(size int) layout {
	l := layout{stride: uint(size + 1), rows: 64 / (size + 1), firstRow: 1<<size - 1}
	corner := l.spot(hexgame.Cell{Letter: 1, Number: size})
	l.bands, l.lastRow = corner.band, l.firstRow*corner.bit
	return l
}

func (l *layout) spot(c hexgame.Cell) spot {
	band, row := (c.Number-1)/l.rows, (c.Number-1)%l.rows
	return spot{band + 1, 1 << (uint(row)*l.stride + uint(c.Letter-1))}
}

// joinsRows reports whether the stones join the first row to the last.
func (l *layout) joinsRows(stones *bitboard) bool {
	var reached bitboard
	stride, toBottom := l.stride&63, uint(l.rows-1)*l.stride&63
	reached[0] = l.firstRow << toBottom // the edge, as a full row above the board
	// Bands that may have more to reach, the furthest first.
	for pending := uint(1 << 1); pending != 0; {
		band := bits.Len(pending) - 1
		pending &^= 1 << band
		above, below := reached[(band-1)&15]>>toBottom, reached[(band+1)&15]&l.firstRow<<toBottom
		own, was := stones[band&15], reached[band&15]
		now := (was | above | above>>1 | below | below<<1) & own
		if now == was {
			continue
		}
		for now != was {
			left, right := now|now>>1, now|now<<1
			was, now = now, (left|right|left<<stride|right>>stride)&own
		}
		if band == l.bands && now&l.lastRow != 0 {
			return true
		}
		reached[band&15] = now
		pending |= 0b101 << (band - 1) &^ 1
	}
	return false
}
