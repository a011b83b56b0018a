package search

const slabSize = 1 << 13

// An arena hands out short slices from large slabs, so that the graph grows
// without an allocation for each node, and never moves.
type arena[T any] struct {
	slabs [][]T
	used  int // counting the ends of slabs that were too short to use
}

// take returns n elements, which may hold old values.
func (a *arena[T]) take(n int) []T {
	if left := slabSize - a.used%slabSize; n > left {
		a.used += left
	}
	slab, at := a.used/slabSize, a.used%slabSize
	if slab == len(a.slabs) {
		a.slabs = append(a.slabs, make([]T, slabSize))
	}
	a.used += n
	return a.slabs[slab][at : at+n : at+n]
}

func (a *arena[T]) reset() { a.used = 0 }
