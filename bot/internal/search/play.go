package search

import (
	"cmp"
	"slices"

	"hex/bot/internal/board"
)

// Value searches b, and returns its value for the side to move, from -1 to 1.
func (s *Search) Value(b board.Board, limit Limit) float32 {
	s.makeRoom(b)
	n := s.find(b)
	s.grow(n, b, limit)
	return n.value
}

// Best searches for the best move. Nobody may have won yet.
func (s *Search) Best(b board.Board, limit Limit) board.Cell {
	if c, ok := s.finishingMove(b); ok {
		s.Winning[b.Turn] = true
		return c
	}
	c, root := s.searchBest(b, limit)
	s.Winning[b.Turn] = s.Winning[b.Turn] || root.outcome == board.Win
	return c
}

// PlainBest is Best for a player whose search may be too short to prove a loss. Such a search cannot tell
// hopeless moves apart, and takes any delay for a gain. In their place this plays the net's natural move.
func (s *Search) PlainBest(b board.Board, limit Limit) board.Cell {
	if c, ok := s.finishingMove(b); ok {
		return c
	}
	c, root := s.searchBest(b, limit)
	if limit.Evaluations >= solverFrom || root.outcome == board.Win {
		return c
	}
	s.analysis.Settle(b)
	if live := s.analysis.Board.Empty(); !live.Has(c) || root.value < hopelessValue {
		return s.PolicyMove(b, 0)
	}
	return c
}

// searchBest also returns the root that it searched.
func (s *Search) searchBest(b board.Board, limit Limit) (board.Cell, *node) {
	const firstSearch = 800 // evaluations before a game may be taken as decided
	start := s.evaluations
	root := s.newRoot(b)
	if len(root.edges) == 1 {
		return root.edges[0].cell, root
	}
	if n := s.known[b]; n != nil && n.outcome == board.Win && len(n.edges) > 0 {
		root = n // so that a win which has been proved stays won, however short the time
	}
	s.renewProof(b, limit)
	first := min(limit.Evaluations/2, firstSearch)
	s.grow(root, b, limit.part(first))
	proved, isProved := s.provedWin(root, b, limit)
	direct, isDirect := s.directMove(root, b, limit.part(first/2))
	switch {
	case isProved && isDirect:
		return s.provedOr(direct, proved, b, limit), root
	case isProved:
		return s.provedOr(root.best().cell, proved, b, limit), root
	case isDirect:
		return direct, root
	}
	s.grow(root, b, limit.part(limit.Evaluations-(s.evaluations-start)))

	switch {
	case root.outcome == board.Loss:
		return s.narrowToPath(root, b).best().cell, root
	case b.StoneCount() < 2:
		return s.anyGoodMove(root), root
	}
	return root.best().cell, root
}

// newRoot returns a node for b that has moves even if bridges decide the game.
func (s *Search) newRoot(b board.Board) *node {
	s.makeRoom(b)
	s.analysis.Read(b)
	outcome, mustPlay := s.analysis.Verdict()
	root := new(node)
	s.expand(root, &mustPlay)
	if outcome == board.Loss { // a win still has to be found among the moves
		root.outcome, root.value = board.Loss, -1
	}
	return root
}

// best returns the move to play: a proved win, or else the one whose value is
// surest to be high. If every move tried loses, it is an untried one, or at
// last the one that held out longest.
func (n *node) best() *edge {
	var mostVisits int32
	for _, e := range n.edges[:n.tried] {
		if e.child.outcome == board.Unknown {
			mostVisits = max(mostVisits, e.visits)
		}
	}
	var best *edge
	var bestBound float32
	for i := range n.edges[:n.tried] {
		switch e := &n.edges[i]; {
		case e.child.outcome == board.Loss:
			return e
		case e.child.outcome == board.Win || e.visits < mostVisits/8:
		default:
			if bound := e.value() - 1/sqrt(float32(e.visits)); best == nil || bound > bestBound {
				best, bestBound = e, bound
			}
		}
	}
	switch {
	case best != nil:
		return best
	case int(n.tried) < len(n.edges):
		return &n.edges[n.tried]
	}
	longest := slices.MaxFunc(n.edges, func(a, b edge) int { return cmp.Compare(a.visits, b.visits) })
	return &longest
}
