package search

import (
	"slices"

	"hex/bot/internal/board"
)

// LapseMove is the move of a beginner who has lost the thread. It takes a win in one. Otherwise it sees neither
// its own shortest path nor any threat, and plays beside a stone, on a cell that a chain could still need.
func (s *Search) LapseMove(b board.Board) board.Cell {
	var distances board.Distances
	s.analysis.Read(b)
	distances.Measure(&s.analysis.Sides[b.Turn], board.Shortest)
	onPath := func(c board.Cell) bool { return distances.Slack(c) == 0 }
	captured := s.analysis.Settle(b)
	empty, live := b.Empty(), s.analysis.Board.Empty()

	cells := slices.Collect(empty.All())
	if distances.Across == 1 {
		cells = prefer(cells, onPath)
	}
	cells = prefer(cells, live.Has)
	if live.Len() == 0 { // only dead and captured cells are left, and the winner has yet to fill its own
		cells = prefer(prefer(cells, captured[b.Turn].Has), captured[b.Turn.Other()].Has)
	}
	cells = prefer(cells, func(c board.Cell) bool { return nearStone(&b, c, 1) })
	cells = prefer(cells, func(c board.Cell) bool { return !onPath(c) })
	return cells[s.rng.IntN(len(cells))]
}

// prefer keeps the items that are wanted, or all if none is.
func prefer[T any](items []T, wanted func(T) bool) []T {
	if !slices.ContainsFunc(items, wanted) {
		return items
	}
	return slices.DeleteFunc(items, func(item T) bool { return !wanted(item) })
}
