package hexgame

// A cellSet has a bit for each cell of the largest board. It keeps a Position small, as positions are copied often.
type cellSet [(maxCells + 63) / 64]uint64

func (s *cellSet) has(c Cell) bool {
	i := uint(c.index())
	return s[i/64]>>(i%64)&1 != 0
}

func (s *cellSet) add(c Cell) {
	i := uint(c.index())
	s[i/64] |= 1 << (i % 64)
}
