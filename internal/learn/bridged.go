package learn

import (
	"slices"

	"hex/hexgame"
	"hex/internal/describe"
)

// bridgedSteps bounds the search, whose positions can come from an address.
const bridgedSteps = 10_000

// Bridged reports whether side's edges are joined but for gaps that it can
// each close at either of two cells, no cell serving twice. Such a side wins
// whoever moves, in a way that a beginner can see. It returns those cells.
func Bridged(pos hexgame.Position, side hexgame.Side) (gaps []hexgame.Cell, ok bool) {
	if pos.Winner() != hexgame.Nobody {
		return nil, pos.Winner() == side
	}
	s := bridgeSearch{borders: borders(pos, side), steps: bridgedSteps}
	s.reached = make([]bool, len(s.borders))
	return s.from(nearEdge, nil)
}

// The first two borders are those of the edges, together with the groups that touch them.
const nearEdge, farEdge = 0, 1

// borders returns the empty cells around each edge and each free-standing group.
func borders(pos hexgame.Position, side hexgame.Side) [][]hexgame.Cell {
	empty := pos.Owned(hexgame.Nobody)
	border := func(depth int, stones []hexgame.Cell) []hexgame.Cell {
		return slices.DeleteFunc(slices.Clone(empty), func(c hexgame.Cell) bool {
			touchesStone := slices.ContainsFunc(stones, func(s hexgame.Cell) bool { return s.Distance(c) == 1 })
			return side.Depth(c) != depth && !touchesStone
		})
	}
	all := make([][]hexgame.Cell, 2)
	var near, far []hexgame.Cell
	for _, group := range describe.Side(pos, side).Groups {
		switch {
		case slices.Contains(group.Edges, describe.Near):
			near = append(near, group.Stones...)
		case slices.Contains(group.Edges, describe.Far):
			far = append(far, group.Stones...)
		default:
			all = append(all, border(0, group.Stones))
		}
	}
	all[nearEdge], all[farEdge] = border(1, near), border(pos.Size(), far)
	return all
}

// A bridgeSearch goes depth first from the near edge to the far one. It can step between
// two borders that share two unused cells.
type bridgeSearch struct {
	borders [][]hexgame.Cell
	reached []bool
	steps   int
}

func (s *bridgeSearch) from(here int, used []hexgame.Cell) ([]hexgame.Cell, bool) {
	if here == farEdge {
		return used, true
	}
	s.steps--
	if s.steps < 0 {
		return nil, false
	}
	s.reached[here] = true
	defer func() { s.reached[here] = false }()
	for there, border := range s.borders {
		if s.reached[there] {
			continue
		}
		var shared []hexgame.Cell
		for _, c := range border {
			if slices.Contains(s.borders[here], c) && !slices.Contains(used, c) {
				shared = append(shared, c)
			}
		}
		for i, one := range shared {
			for _, other := range shared[:i] {
				if gaps, ok := s.from(there, append(slices.Clip(used), other, one)); ok {
					return gaps, true
				}
			}
		}
	}
	return nil, false
}
