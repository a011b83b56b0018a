// Package connect finds virtual connections by H-search (Anshelevich, "A
// Hierarchical Approach to Computer Hex", 2002).
//
// Two points, each a group or an empty cell, are fully connected if the side can
// join them even when the opponent moves first, and semi-connected if it can when
// it moves first itself. The cells needed for that are the connection's carrier.
// Bridges, edge templates and ladders all follow from two rules, in rules.go.
//
// The search is bounded, so it misses connections, but all that it finds are real.
package connect

import (
	"cmp"
	"slices"

	"hex/bot/internal/board"
)

// A point is an empty cell if it is below maxCells, and otherwise a group.
type point uint16

// The first two groups are the side's edges, with the stones that touch them.
const (
	nearEdge point = maxCells + iota
	farEdge
	someGroup
)

func (p point) isCell() bool { return p < maxCells }
func (p point) isEdge() bool { return p == nearEdge || p == farEdge }

// NoKey is the key of a connection that is full already.
const NoKey board.Cell = -1

// A Threat is a connection between a side's edges.
type Threat struct {
	// Key is the cell of the carrier that makes the connection a full one.
	Key     board.Cell
	Carrier board.Set
}

// A Finder searches one side of one position at a time. It is meant to be reused.
type Finder struct {
	cells   []board.Cell // by point
	points  [board.MaxCells]point
	sites   []site // by point
	pairs   []pair
	pending [maxCells + 1][]connection // by the size of the carrier
	threats []Threat
}

// Threats returns ways in which g's side wins if it moves first, the smallest
// carrier first. An opponent who moves first must play in all their carriers, so
// the side has won if those share no cell, or if the last needs no key.
//
// For the side to move one threat is enough, and first stops there. The result
// lasts until the next call.
func (f *Finder) Threats(g *board.Groups, first bool) []Threat {
	f.start(g)
	for size := range f.pending {
		// Each rule gives a carrier at least as large as those it was made from.
		// So in this order, nothing that is kept is ever outdone by a later find.
		for i := 0; i < len(f.pending[size]); i++ {
			c := f.pending[size][i]
			if !f.keep(c) || !c.a.isEdge() || !c.b.isEdge() {
				continue
			}
			threat := Threat{Key: NoKey, Carrier: f.named(c.carrier)}
			if !c.full {
				threat.Key = f.cells[c.key]
			}
			f.threats = append(f.threats, threat)
			if first || c.full || f.pair(c.a, c.b).common.none() {
				return f.threats
			}
		}
	}
	return f.threats
}

// start forgets the last search, and connects the points that touch.
func (f *Finder) start(g *board.Groups) {
	f.threats, f.pairs = f.threats[:0], f.pairs[:0]
	for size := range f.pending {
		f.pending[size] = f.pending[size][:0]
	}
	considered := f.chooseCells(g)
	touch := func(a point, c board.Cell) {
		if considered.Has(c) {
			f.pending[0] = append(f.pending[0], connection{a: a, b: f.points[c], full: true})
		}
	}
	for p, c := range f.cells {
		steps := g.Steps(c)
		for other := range steps.All() {
			if other > c {
				touch(point(p), other)
			}
		}
	}
	group := nearEdge
	for liberties := range g.Liberties() {
		for _, c := range liberties {
			touch(group, c)
		}
		group++
	}
	f.sites = slices.Grow(f.sites[:0], int(group))[:group]
	for p := range f.sites {
		f.sites[p].reset(int(group))
	}
}

// chooseCells numbers the empty cells. Where there are too many, those furthest
// from the side's best paths are left to the opponent.
func (f *Finder) chooseCells(g *board.Groups) (considered board.Set) {
	empty := g.Empty()
	f.cells = slices.AppendSeq(f.cells[:0], empty.All())
	if len(f.cells) > maxCells {
		var distances board.Distances
		distances.Measure(g, board.Shortest)
		slices.SortStableFunc(f.cells, func(a, b board.Cell) int {
			return cmp.Compare(distances.Slack(a), distances.Slack(b))
		})
		f.cells = f.cells[:maxCells]
	}
	for p, c := range f.cells {
		f.points[c] = point(p)
		considered.Add(c)
	}
	return considered
}

func (f *Finder) named(c carrier) (cells board.Set) {
	for p, cell := range f.cells {
		if !c.and(only(point(p))).none() {
			cells.Add(cell)
		}
	}
	return cells
}
