package hexgame

// Remaining returns the fewest further stones with which s could join its
// edges if its opponent never moved, and every empty cell on such a way.
// It returns 0 if s has won, and -1 if s is cut off.
func (p Position) Remaining(s Side) (stones int, cells []Cell) {
	if !s.plays() || p.winner == s.Other() {
		return -1, nil
	}
	near, far := p.costsFrom(s, 1), p.costsFrom(s, p.rules.Size)
	stones = unreachable
	for c := range Cells(p.rules.Size) {
		if s.Depth(c) == 1 {
			stones = min(stones, far[c.index()])
		}
	}
	for _, c := range p.Owned(Nobody) {
		if near[c.index()]+far[c.index()]-1 == stones { // both costs include c
			cells = append(cells, c)
		}
	}
	return stones, cells
}

const unreachable = 2 * maxCells

// costsFrom counts, for every cell, the empty cells on the cheapest way for s
// from the edge at the given depth up to and including that cell.
func (p *Position) costsFrom(s Side, depth int) *[maxCells]int {
	var costs [maxCells]int
	var queue []Cell
	reach := func(c Cell, cost int) {
		if p.at(c) == Nobody {
			cost++
		}
		if p.at(c) != s.Other() && cost < costs[c.index()] {
			costs[c.index()] = cost
			queue = append(queue, c)
		}
	}
	for c := range Cells(p.rules.Size) {
		costs[c.index()] = unreachable
		if s.Depth(c) == depth {
			reach(c, 0)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for next := range queue[0].Neighbours(p.rules.Size) {
			reach(next, costs[queue[0].index()])
		}
	}
	return &costs
}
