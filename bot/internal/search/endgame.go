package search

import "hex/bot/internal/board"

// Once a game is decided, all moves rate much the same, and a search left to
// itself would wander. These rules keep it to the point.

const (
	decidedValue  = 0.97
	hopelessValue = -0.9
	// sameValue is how much worse a move may rate and still count as an equal.
	sameValue = 0.01
)

// decided reports whether the game at n, whose position is b, is as good as over. Without a proof,
// a side that is far behind goes on fighting until it has stones enough to cross the board, as under a handicap.
func (n *node) decided(b *board.Board) bool {
	if n.value < 0 && n.outcome != board.Loss && b.Stones[b.Turn].Len() < b.Size {
		return false
	}
	return max(n.value, -n.value) > decidedValue
}

// finishingMove returns the move that leaves the shortest chain of bridges
// from edge to edge, if there is one.
func (s *Search) finishingMove(b board.Board) (best board.Cell, found bool) {
	groups, empty, fewest := &s.analysis.Sides[b.Turn], b.Empty(), 0
	for c := range empty.All() {
		next := b.Play(c)
		groups.Read(&next, b.Turn)
		if stones, ok := groups.Chain(); ok && (!found || stones < fewest) {
			best, fewest, found = c, stones, true
		}
	}
	return best, found
}

// directMove returns a move on the winning side's shortest path, if the game is
// decided and a search of those moves finds one as good as the root's best.
func (s *Search) directMove(root *node, b board.Board, limit Limit) (board.Cell, bool) {
	if !root.decided(&b) || root.outcome == board.Loss {
		return 0, false
	}
	direct := s.narrowToPath(root, b)
	s.grow(direct, b, limit)
	move, rival := direct.best(), root.best()
	switch {
	case move.child == nil || rival.child == nil:
		return 0, false
	case root.outcome == board.Win: // a proof is given up only for another
		return move.cell, direct.outcome == board.Win
	}
	return move.cell, move.value() >= rival.value()-sameValue
}

// narrowToPath returns a fresh root with only the moves on a shortest path of
// the side that is winning. If there are none, it returns root itself.
func (s *Search) narrowToPath(root *node, b board.Board) *node {
	winning := b.Turn
	if root.value < 0 {
		winning = winning.Other()
	}
	path := s.shortestPaths(b, winning)

	narrow := &node{visits: 1, netValue: root.value, value: root.value}
	var total float32
	for _, e := range root.edges {
		if path.Has(e.cell) {
			narrow.edges = append(narrow.edges, edge{cell: e.cell, share: e.share})
			total += e.prior()
		}
	}
	if len(narrow.edges) == 0 {
		return root
	}
	for i := range narrow.edges {
		e := &narrow.edges[i]
		e.setPrior(e.prior() / total)
	}
	narrow.promoteBestUntried()
	return narrow
}
