package hexgame

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// The smallest and largest boards, in cells along an edge.
const (
	MinSize = 2
	MaxSize = 19
)

// A Cell is one hexagon. Both coordinates count from 1, so a1 is {1, 1} and
// the zero Cell lies on no board.
type Cell struct {
	Letter, Number int
}

// ParseCell reads a name such as "c5", in either letter case.
func ParseCell(name string) (Cell, error) {
	if len(name) >= 2 && name[1] != '0' {
		number, err := strconv.ParseUint(name[1:], 10, 8)
		c := Cell{Letter: int(name[0]|0x20) - 'a' + 1, Number: int(number)}
		if err == nil && c.On(MaxSize) {
			return c, nil
		}
	}
	return Cell{}, fmt.Errorf("%q: %w", strings.ToValidUTF8(name, "?"), ErrNotation)
}

// String returns the cell's name, such as "c5".
func (c Cell) String() string {
	if !c.On(MaxSize) {
		return fmt.Sprintf("(%d,%d)", c.Letter, c.Number)
	}
	return string(rune('a'+c.Letter-1)) + strconv.Itoa(c.Number)
}

// On reports whether c lies on a board of the given size.
func (c Cell) On(size int) bool {
	return 1 <= c.Letter && c.Letter <= size && 1 <= c.Number && c.Number <= size
}

// Mirror returns c reflected in the long diagonal, as the swap does: c2 becomes b3.
func (c Cell) Mirror() Cell { return Cell{Letter: c.Number, Number: c.Letter} }

// Distance returns the number of steps from c to other.
func (c Cell) Distance(other Cell) int {
	dl, dn := c.Letter-other.Letter, c.Number-other.Number
	return max(dl, -dl, dn, -dn, dl+dn, -dl-dn)
}

// steps go once around a cell, so each is next to the one before.
var steps = [6]Cell{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}

// Neighbours yields the cells that touch c on a board of the given size.
func (c Cell) Neighbours(size int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, step := range steps {
			next := Cell{c.Letter + step.Letter, c.Number + step.Number}
			if next.On(size) && !yield(next) {
				return
			}
		}
	}
}

// Cells yields every cell of a board in the order a1, b1, c1, … a2, b2, ….
func Cells(size int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for number := 1; number <= size; number++ {
			for letter := 1; letter <= size; letter++ {
				if !yield(Cell{letter, number}) {
					return
				}
			}
		}
	}
}

const maxCells = MaxSize * MaxSize

// index numbers the cells of the largest board, whatever the size in play.
func (c Cell) index() int { return (c.Number-1)*MaxSize + c.Letter - 1 }
