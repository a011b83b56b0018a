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
	s := crossing{shores: shores(pos, side), steps: bridgedSteps}
	s.reached = make([]bool, len(s.shores))
	return s.from(nearShore, nil)
}

// The first two shores are the edges', together with the groups that touch them.
const nearShore, farShore = 0, 1

// shores returns the empty cells around each edge and each free-standing group.
func shores(pos hexgame.Position, side hexgame.Side) [][]hexgame.Cell {
	empty := pos.Owned(hexgame.Nobody)
	around := func(depth int, stones []hexgame.Cell) []hexgame.Cell {
		return slices.DeleteFunc(slices.Clone(empty), func(c hexgame.Cell) bool {
			return side.Depth(c) != depth && !slices.ContainsFunc(stones, func(s hexgame.Cell) bool { return s.Distance(c) == 1 })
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
			all = append(all, around(0, group.Stones))
		}
	}
	all[nearShore], all[farShore] = around(1, near), around(pos.Size(), far)
	return all
}

// A crossing is a depth-first search from shore to shore.
type crossing struct {
	shores  [][]hexgame.Cell
	reached []bool
	steps   int
}

func (s *crossing) from(here int, used []hexgame.Cell) ([]hexgame.Cell, bool) {
	if here == farShore {
		return used, true
	}
	if s.steps--; s.steps < 0 {
		return nil, false
	}
	s.reached[here] = true
	defer func() { s.reached[here] = false }()
	for there, shore := range s.shores {
		if s.reached[there] {
			continue
		}
		var shared []hexgame.Cell
		for _, c := range shore {
			if slices.Contains(s.shores[here], c) && !slices.Contains(used, c) {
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
