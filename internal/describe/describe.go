// Package describe finds the facts that a sighted player takes in at a glance:
// groups, the edges that they touch, bridges, and what a move did to them.
// It states only what is on the board, and gives no opinion of a move's worth.
package describe

import (
	"slices"

	"hex/hexgame"
)

// An Edge is one of a side's two edges.
type Edge uint8

// Near is the edge at number 1 or letter a, and Far the one opposite.
const (
	NoEdge Edge = iota
	Near
	Far
)

// A Group is a set of stones of one side that touch each other.
type Group struct {
	Stones []hexgame.Cell
	Edges  []Edge
}

// A Bridge links a stone to another group, or to an edge that its group does
// not touch, through either of two empty cells.
type Bridge struct {
	From hexgame.Cell
	To   hexgame.Cell // zero in a bridge to an edge
	Edge Edge
	Via  [2]hexgame.Cell
}

// A Shape is all that one side has built.
type Shape struct {
	Groups  []Group  // the biggest first
	Bridges []Bridge // one for each group and what it is bridged to
	// Needs is the fewest further stones that could join the side's edges, or -1 if none could.
	Needs int
}

// Side returns the shape of one side's stones.
func Side(pos hexgame.Position, side hexgame.Side) Shape {
	shape := Shape{Groups: groups(pos, side)}
	shape.Needs, _ = pos.Remaining(side)
	for _, l := range links(pos, side, shape.Groups) {
		shape.Bridges = append(shape.Bridges, l.bridges[0])
	}
	return shape
}

// A link is all that holds a group to another, or to an edge.
type link struct {
	bridges []Bridge // at least one
	joins   int      // empty cells that would join the two
}

func links(pos hexgame.Position, side hexgame.Side, groups []Group) []link {
	var all []link
	for i, group := range groups {
		add := func(reaches func(hexgame.Cell) bool, bridgesFrom func(hexgame.Cell) []Bridge) {
			var bridges []Bridge
			joins := map[hexgame.Cell]bool{}
			for _, stone := range group.Stones {
				bridges = append(bridges, bridgesFrom(stone)...)
				for _, c := range emptyNeighbours(pos, stone, reaches) {
					joins[c] = true
				}
			}
			if len(bridges) > 0 {
				all = append(all, link{bridges, len(joins)})
			}
		}
		for _, other := range groups[i+1:] {
			add(other.beside, func(stone hexgame.Cell) []Bridge { return bridgesToGroup(pos, stone, other) })
		}
		for _, edge := range []Edge{Near, Far} {
			onEdge := func(c hexgame.Cell) bool { return edgeAt(pos, side, c) == edge }
			add(onEdge, func(stone hexgame.Cell) []Bridge {
				if via := emptyNeighbours(pos, stone, onEdge); len(via) == 2 && !slices.Contains(group.Edges, edge) {
					return []Bridge{{From: stone, Edge: edge, Via: [2]hexgame.Cell(via)}}
				}
				return nil
			})
		}
	}
	return all
}

func (g Group) beside(c hexgame.Cell) bool {
	return slices.ContainsFunc(g.Stones, func(stone hexgame.Cell) bool { return stone.Distance(c) == 1 })
}

func bridgesToGroup(pos hexgame.Position, stone hexgame.Cell, group Group) []Bridge {
	var bridges []Bridge
	for _, to := range group.Stones {
		if stone.Distance(to) != 2 {
			continue
		}
		if via := emptyNeighbours(pos, stone, func(c hexgame.Cell) bool { return c.Distance(to) == 1 }); len(via) == 2 {
			bridges = append(bridges, Bridge{From: stone, To: to, Via: [2]hexgame.Cell(via)})
		}
	}
	return bridges
}

func emptyNeighbours(pos hexgame.Position, of hexgame.Cell, keep func(hexgame.Cell) bool) []hexgame.Cell {
	var cells []hexgame.Cell
	for c := range of.Neighbours(pos.Size()) {
		if pos.At(c) == hexgame.Nobody && keep(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func edgeAt(pos hexgame.Position, side hexgame.Side, c hexgame.Cell) Edge {
	switch side.Depth(c) {
	case 1:
		return Near
	case pos.Size():
		return Far
	}
	return NoEdge
}

func groups(pos hexgame.Position, side hexgame.Side) []Group {
	var all []Group
	seen := map[hexgame.Cell]bool{}
	for _, start := range pos.Owned(side) {
		if seen[start] {
			continue
		}
		seen[start] = true
		group := Group{Stones: []hexgame.Cell{start}}
		for i := 0; i < len(group.Stones); i++ {
			stone := group.Stones[i]
			if edge := edgeAt(pos, side, stone); edge != NoEdge && !slices.Contains(group.Edges, edge) {
				group.Edges = append(group.Edges, edge)
			}
			for c := range stone.Neighbours(pos.Size()) {
				if pos.At(c) == side && !seen[c] {
					seen[c], group.Stones = true, append(group.Stones, c)
				}
			}
		}
		// In the order of the way across, which is how a player thinks of a group.
		slices.SortStableFunc(group.Stones, func(a, b hexgame.Cell) int { return side.Depth(a) - side.Depth(b) })
		slices.Sort(group.Edges)
		all = append(all, group)
	}
	slices.SortStableFunc(all, func(a, b Group) int { return len(b.Stones) - len(a.Stones) })
	return all
}
