package board

import "math/bits"

// A Metric is a way to count the distance from an edge. Own groups are free to
// cross, and the opponent's stones are walls.
type Metric uint8

const (
	// Shortest counts the stones needed if the opponent never blocks.
	Shortest Metric = iota
	// TwoDistance supposes that the opponent always blocks the best way on
	// (van Rijswijck, "Computer Hex: Are Bees Better than Fruitflies?", 2000).
	TwoDistance
)

// Far is the distance of whatever cannot be reached. Two add up within a byte.
const Far = 127

// Distances holds one side's distances from both its edges.
type Distances struct {
	// From is by edge and cell. It counts the cell itself, if that is empty.
	From [2][MaxCells]uint8
	// Across is the length of the best path from edge to edge, or Far.
	Across uint8

	through [MaxCells]uint8 // the length of the best path through each cell
}

// Measure replaces the distances with those of g's side.
func (d *Distances) Measure(g *Groups, m Metric) {
	for edge := range group(edgeGroups) {
		g.spread(&d.From[edge], edge, m)
	}
	// Stones and cut-off cells are still Far, so their sums cannot lower Across.
	across := uint8(Far)
	for c := range g.cells {
		d.through[c] = min(d.From[0][c]+d.From[1][c]-1, Far) // both halves counted c
		across = min(across, d.through[c])
	}
	if d.Across = across; g.joined {
		d.Across = 0
	}
	for edge := range group(edgeGroups) {
		g.measureStones(&d.From[edge], edge, m)
	}
	for c := range g.stones.All() {
		d.through[c] = min(d.From[0][c]+d.From[1][c], Far)
	}
}

// Slack returns how much longer than Across the best path through c is, or Far.
func (d *Distances) Slack(c Cell) uint8 {
	length := d.through[c]
	if length == Far {
		return Far
	}
	return max(length, d.Across) - d.Across
}

// findSteps records which cells are one step apart for this side: those that
// touch, and those beside the same group. No path leads through an edge.
func (g *Groups) findSteps() {
	for w := range g.words() {
		copy(g.steps[w][:g.cells], g.geometry.adjacent[w])
	}
	for id := group(edgeGroups); int(id) < g.count; id++ {
		var around Set
		for _, c := range g.liberties(id) {
			around.Add(c)
		}
		for w := range g.words() {
			for _, c := range g.liberties(id) {
				g.steps[w][c] |= around[w]
			}
		}
	}
}

// words is how many words of a Set this board uses.
func (g *Groups) words() int { return (g.cells + 63) / 64 }

// spread fills in the empty cells' distances from one edge, breadth first and
// 64 cells at a time.
func (g *Groups) spread(distance *[MaxCells]uint8, edge group, m Metric) {
	for c := range g.cells {
		distance[c] = Far
	}
	var store [MaxCells]Cell
	queue, open := append(store[:0], g.liberties(edge)...), g.empty
	for _, c := range queue {
		distance[c] = 1
		open.Remove(c)
	}
	var once, twice Set // a step from one reached cell, and from two
	for d, done := uint8(2), 0; done < len(queue); d = min(d+1, Far) {
		front := queue[done:]
		done = len(queue)
		for w := range g.words() {
			steps, one, two := &g.steps[w], once[w], twice[w]
			for _, c := range front {
				two |= one & steps[c]
				one |= steps[c]
			}
			once[w], twice[w] = one, two
			reached := one & open[w]
			if m == TwoDistance {
				reached &= two
			}
			open[w] &^= reached
			for ; reached != 0; reached &= reached - 1 {
				c := Cell(w<<6 + bits.TrailingZeros64(reached))
				distance[c] = d
				queue = append(queue, c)
			}
		}
	}
}

// measureStones gives each group the distance of its best liberty, or for
// TwoDistance that of its second best.
func (g *Groups) measureStones(distance *[MaxCells]uint8, edge group, m Metric) {
	var groups [maxGroups]uint8
	for id := range group(g.count) {
		best, second := uint8(Far), uint8(Far)
		for _, c := range g.liberties(id) {
			best, second = min(best, distance[c]), min(second, max(best, distance[c]))
		}
		if groups[id] = best; m == TwoDistance {
			groups[id] = second
		}
	}
	groups[edge] = 0
	for c := range g.stones.All() {
		distance[c] = groups[g.owner[c]]
	}
}
