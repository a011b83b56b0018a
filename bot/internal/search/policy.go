package search

import (
	"cmp"
	"math"
	"slices"

	"hex/bot/internal/board"
)

const (
	// plainness is how many times over a player must overlook a threat that bridges prove, to miss it.
	plainness = 4
	// A move looks natural if the net gives it likelyPrior, or if it is within nearSteps of a
	// stone and on a path, of either side, that is at most detour stones longer than the shortest.
	likelyPrior = 0.02
	nearSteps   = 2
	detour      = 2
)

// PolicyMove picks a move without looking ahead, and errs as a person does. It goes down the net's
// ranking of the natural moves, overlooking each with the given chance, so it errs as often early
// as late. The nearer a threat is, the less often it is missed: a win or loss in one never is.
func (s *Search) PolicyMove(b board.Board, overlook float64) board.Cell {
	alert := s.rng.Float64() >= math.Pow(overlook, plainness)
	if alert {
		if c, ok := s.finishingMove(b); ok {
			return c
		}
	}
	moves := s.likelyMoves(b, alert)
	for _, cells := range s.worthPlaying(b, moves) {
		moves = prefer(moves, func(e edge) bool { return cells.Has(e.cell) })
	}
	slices.SortStableFunc(moves, func(a, b edge) int { return cmp.Compare(b.share, a.share) })
	rank := 0
	for s.rng.Float64() < overlook {
		rank++
	}
	return moves[rank%len(moves)].cell
}

// likelyMoves returns moves with their priors. An alert player has only those that
// meet what bridges threaten, and keeps to the shortest path once the game is decided.
func (s *Search) likelyMoves(b board.Board, alert bool) []edge {
	if !alert {
		var root node
		empty := b.Empty()
		s.analysis.Read(b)
		s.expand(&root, &empty)
		return root.edges
	}
	root := s.newRoot(b)
	if root.decided(&b) {
		root = s.narrowToPath(root, b)
	}
	return root.edges
}

// worthPlaying returns the sets of cells that a move should be in, the most pressing first.
func (s *Search) worthPlaying(b board.Board, moves []edge) []board.Set {
	var distances [2]board.Distances
	s.analysis.Read(b)
	for _, side := range []board.Side{b.Turn, b.Turn.Other()} {
		if distances[side].Measure(&s.analysis.Sides[side], board.Shortest); distances[side].Across == 1 {
			return []board.Set{s.shortestPaths(b, side)}
		}
	}

	s.analysis.Settle(b)
	for side := range board.Side(2) {
		if s.analysis.Sides[side].Joined() { // nothing is left but to fill in that side's chain
			return []board.Set{s.shortestPaths(b, side)}
		}
	}
	live := s.analysis.Board.Empty() // neither dead nor captured

	var natural board.Set
	for _, e := range moves {
		onPath := min(distances[board.First].Slack(e.cell), distances[board.Second].Slack(e.cell)) <= detour
		if e.prior() >= likelyPrior || onPath && nearStone(&b, e.cell, nearSteps) {
			natural.Add(e.cell)
		}
	}
	return []board.Set{live, natural}
}

func nearStone(b *board.Board, c board.Cell, steps int) bool {
	stones := b.Stones[board.First]
	stones.AddAll(&b.Stones[board.Second])
	for stone := range stones.All() {
		if stone.Named(b.Size).Distance(c.Named(b.Size)) <= steps {
			return true
		}
	}
	return false
}
