package hexgame

import "slices"

// Chain returns a shortest run of the winner's stones from its near edge to
// its far edge, in that order, or nil if nobody has won.
func (p Position) Chain() []Cell {
	if p.winner == Nobody {
		return nil
	}
	var (
		queue []Cell
		seen  [maxCells]bool
		from  [maxCells]Cell
	)
	for _, c := range p.Owned(p.winner) {
		if p.winner.Depth(c) == 1 {
			queue, seen[c.index()] = append(queue, c), true
		}
	}
	// Breadth first, so the first stone found on the far edge ends a shortest chain.
	for ; p.winner.Depth(queue[0]) != p.rules.Size; queue = queue[1:] {
		for next := range queue[0].Neighbours(p.rules.Size) {
			if p.at(next) == p.winner && !seen[next.index()] {
				seen[next.index()], from[next.index()] = true, queue[0]
				queue = append(queue, next)
			}
		}
	}
	var chain []Cell
	for c := queue[0]; c != (Cell{}); c = from[c.index()] {
		chain = append(chain, c)
	}
	slices.Reverse(chain)
	return chain
}
