package search

import (
	"math"

	"hex/bot/internal/board"
)

const (
	// A move's prior counts for exploration, and for more as visits grow.
	exploration       = 1.0
	explorationGrowth = 0.2
	explorationVisits = 200
	// An untried move is taken to be worse than its parent, by up to this much.
	untriedPenalty = 0.25
)

// simulate follows one line from n, whose position is b, and updates the values
// along it. It adds at most one node. The outcome of n must be unknown.
func (s *Search) simulate(n *node, b board.Board) {
	if e := n.choose(); e != nil {
		s.follow(e, b)
	}
	n.visits++
	n.update()
}

// follow visits a move from b.
func (s *Search) follow(e *edge, b board.Board) {
	b = b.Play(e.cell)
	if e.child == nil {
		e.child = s.find(b)
	}
	// A child with more visits than this edge has news enough already.
	if e.child.outcome == board.Unknown && e.visits >= e.child.visits {
		s.simulate(e.child, b)
	}
	e.visits++
}

// choose returns the move to visit next, or nil if all are proved to lose.
func (n *node) choose() *edge {
	visits := float64(n.visits)
	curiosity := float32((exploration + explorationGrowth*math.Log(1+visits/explorationVisits)) * math.Sqrt(visits))

	var best *edge
	var bestScore, triedPrior float32
	for i := range n.edges[:n.tried] {
		e := &n.edges[i]
		switch e.child.outcome {
		case board.Loss:
			return e
		case board.Win:
			continue
		}
		triedPrior += e.prior()
		if score := e.value() + curiosity*e.prior()/float32(1+e.visits); best == nil || score > bestScore {
			best, bestScore = e, score
		}
	}
	if int(n.tried) < len(n.edges) {
		next := &n.edges[n.tried]
		if best == nil || n.value-untriedPenalty*sqrt(triedPrior)+curiosity*next.prior() > bestScore {
			n.tried++
			n.lineUpNext()
			return next
		}
	}
	return best
}

// update works n's value out afresh, since other parents may have changed its children.
func (n *node) update() {
	sum, weight, losing := n.guess, float32(1), 0
	for i := range n.edges[:n.tried] {
		e := &n.edges[i]
		switch e.child.outcome {
		case board.Loss:
			n.outcome, n.value = board.Win, 1
			return
		case board.Win:
			losing++
		}
		sum += float32(e.visits) * e.value()
		weight += float32(e.visits)
	}
	n.value = sum / weight
	if losing == len(n.edges) {
		n.outcome, n.value = board.Loss, -1
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
