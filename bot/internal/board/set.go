package board

import (
	"iter"
	"math/bits"
)

const setWords = (MaxCells + 63) / 64

// A Set holds cells of a board of any size. The zero value is empty.
type Set [setWords]uint64

// Has reports whether c is in the set.
func (s *Set) Has(c Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

// Add puts c in the set.
func (s *Set) Add(c Cell) { s[c>>6] |= 1 << (c & 63) }

// Remove takes c out of the set.
func (s *Set) Remove(c Cell) { s[c>>6] &^= 1 << (c & 63) }

// AddAll puts every cell of t in the set.
func (s *Set) AddAll(t *Set) {
	for i := range s {
		s[i] |= t[i]
	}
}

// Keep removes the cells that are not in t.
func (s *Set) Keep(t *Set) {
	for i := range s {
		s[i] &= t[i]
	}
}

// RemoveAll takes every cell of t out of the set.
func (s *Set) RemoveAll(t *Set) {
	for i := range s {
		s[i] &^= t[i]
	}
}

// Within reports whether every cell of the set is in t.
func (s *Set) Within(t *Set) bool {
	for i := range s {
		if s[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}

// Overlaps reports whether the sets share a cell.
func (s *Set) Overlaps(t *Set) bool {
	var shared uint64
	for i := range s {
		shared |= s[i] & t[i]
	}
	return shared != 0
}

// Len counts the cells.
func (s *Set) Len() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in rising order.
func (s *Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
