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
	Groups  []Group // the biggest first
	Bridges []Bridge
	// Needs is the fewest further stones that could join the side's edges, or -1 if none could.
	Needs int
}

// Side returns the shape of one side's stones.
func Side(pos hexgame.Position, side hexgame.Side) Shape {
	shape := Shape{Groups: groups(pos, side)}
	shape.Needs, _ = pos.Remaining(side)
	for i, group := range shape.Groups {
		for _, stone := range group.Stones {
			for _, other := range shape.Groups[i+1:] {
				shape.Bridges = append(shape.Bridges, bridgesToGroup(pos, stone, other)...)
			}
			for _, edge := range []Edge{Near, Far} {
				via := emptyNeighbours(pos, stone, func(c hexgame.Cell) bool { return edgeAt(pos, side, c) == edge })
				if len(via) == 2 && !slices.Contains(group.Edges, edge) {
					shape.Bridges = append(shape.Bridges, Bridge{From: stone, Edge: edge, Via: [2]hexgame.Cell(via)})
				}
			}
		}
	}
	return shape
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
