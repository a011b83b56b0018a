package search

import "hex/bot/internal/board"

// PlayOut follows the policy's best moves until bridges decide the game. It returns
// the position then, the winner, and the cells on the winner's shortest paths.
func (s *Search) PlayOut(b board.Board) (end board.Board, winner board.Side, path board.Set) {
	s.makeRoom(b)
	n := s.find(b)
	for ; len(n.edges) > 0; n = s.find(b) {
		b = b.Play(n.edges[0].cell) // promoteBestUntried put the best prior first
	}
	if winner = b.Turn; n.outcome == board.Loss {
		winner = winner.Other()
	}
	return b, winner, s.shortestPaths(b, winner)
}

// shortestPaths returns the stones and empty cells on a side's shortest paths from edge to edge.
func (s *Search) shortestPaths(b board.Board, side board.Side) (path board.Set) {
	groups := &s.analysis.Sides[side]
	groups.Read(&b, side)
	var distances board.Distances
	distances.Measure(groups, board.Shortest)
	for c := range board.Cell(b.Cells()) {
		if distances.Slack(c) == 0 {
			path.Add(c)
		}
	}
	return path
}
