package board

import "iter"

// A group numbers a chain of touching stones. Groups 0 and 1 are the side's
// near and far edges, each with the stones that are joined to it.
type group = uint8

const (
	edgeGroups = 2
	maxGroups  = 160 // separate stones cover little more than a third of a board
	maxTouched = 3   // groups around one empty cell

	// Where a cell has no group, its owner is one of these.
	vacant   group = 255
	blocked  group = 254 // by the opponent, or outside the board
	unsorted group = 253 // an own stone that no group has claimed yet
)

// Groups describes one side's stones and how they hang together.
type Groups struct {
	geometry *geometry
	cells    int
	stones   Set
	empty    Set
	count    int
	owner    [slots]group
	touched  [slots]touchList

	// A group's liberties are the empty cells beside it. They lie in
	// libertyStore, from firstLiberty[g] to firstLiberty[g+1].
	libertyStore [maxTouched * MaxCells]Cell
	firstLiberty [maxGroups + 1]int16

	steps  [setWords][MaxCells]uint64 // for each cell, the Set of those a step away, word by word
	joined bool                       // edge to edge, by a solid chain
	bridges

	cellReaches [MaxCells]reach // working space for Settle
}

// touchList holds the groups of which an empty cell is a liberty.
type touchList struct {
	n      uint8
	groups [maxTouched]group
}

func (t *touchList) all() []group { return t.groups[:t.n] }

// Read replaces the description with that of side's stones on b.
func (g *Groups) Read(b *Board, side Side) {
	g.geometry, g.cells = &geometries[b.Size], b.Cells()
	g.stones, g.empty = b.Stones[side], b.Empty()
	g.count, g.joined = 0, false
	clear(g.touched[:g.cells])
	for c := range g.cells {
		g.owner[c] = vacant
	}
	g.owner[outside] = blocked
	for c := range b.Stones[side.Other()].All() {
		g.owner[c] = blocked
	}
	for c := range g.stones.All() {
		g.owner[c] = unsorted
	}

	for _, edge := range g.geometry.edges[side] {
		g.addGroup(edge)
	}
	for c := range g.stones.All() {
		if g.owner[c] == unsorted {
			g.addGroup([]Cell{c})
		}
	}
	g.findBridges()
	g.findSteps()
}

// addGroup makes a group of the unsorted stones that are joined to the seeds.
func (g *Groups) addGroup(seeds []Cell) {
	id := group(g.count)
	g.count++
	liberties := g.libertyStore[:g.firstLiberty[id]]
	var stack [MaxCells]Cell
	pending := stack[:0]
	for {
		for _, c := range seeds {
			switch g.owner[c] {
			case unsorted:
				g.owner[c] = id
				pending = append(pending, c)
			case vacant:
				if t := &g.touched[c]; t.n == 0 || t.groups[t.n-1] != id {
					t.groups[t.n] = id
					t.n++
					liberties = append(liberties, c)
				}
			case blocked, id:
			default: // only the far edge can run into an earlier group
				g.joined = true
			}
		}
		if len(pending) == 0 {
			break
		}
		last := len(pending) - 1
		seeds, pending = g.geometry.neighbours[pending[last]][:], pending[:last]
	}
	g.firstLiberty[id+1] = int16(len(liberties))
}

func (g *Groups) liberties(id group) []Cell {
	return g.libertyStore[g.firstLiberty[id]:g.firstLiberty[id+1]]
}

// Joined reports whether a solid chain joins the side's edges.
func (g *Groups) Joined() bool { return g.joined }

// Empty returns the cells without a stone.
func (g *Groups) Empty() Set { return g.empty }

// Liberties yields the empty cells beside each group: the near edge, the far
// edge, and then the groups that touch neither.
func (g *Groups) Liberties() iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		for id := range group(g.count) {
			if !yield(g.liberties(id)) {
				return
			}
		}
	}
}

// Steps returns the empty cells that a stone on c would be beside, itself or
// through the groups that it would join. That includes c.
func (g *Groups) Steps(c Cell) (steps Set) {
	for w := range g.words() {
		steps[w] = g.steps[w][c] & g.empty[w]
	}
	steps.Add(c)
	return steps
}

// Ties says how a stone is held, or how a stone on an empty cell would be.
// The masks have bit 0 for the near edge and bit 1 for the far one.
type Ties struct {
	Solid     uint8 // edges reached by touching stones
	Bridged   uint8 // edges reached by touching stones and bridges
	Liberties int   // of the stone's group, or of the groups beside the cell
}

// Ties describes c. It is zero for the opponent's stones.
func (g *Groups) Ties(c Cell) Ties {
	var t Ties
	groups := g.touched[c].all()
	if g.owner[c] < unsorted {
		groups = g.owner[c : c+1]
	}
	for _, id := range groups {
		if id < edgeGroups {
			t.Solid |= 1 << id
		}
		t.Bridged |= g.reaches[id]
		t.Liberties += int(g.firstLiberty[id+1] - g.firstLiberty[id])
	}
	return t
}
