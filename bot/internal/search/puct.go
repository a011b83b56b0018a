package search

import (
	"math"

	"hex/bot/internal/board"
)

const (
	// A move's prior counts for more as visits grow.
	explorationGrowth = 0.2
	explorationVisits = 200
	// An untried move is taken to be worse than its parent, by up to this much.
	untriedPenalty = 0.25
)

// simulate follows one line from n, whose position is b, and updates the values
// along it. It adds at most one node. The outcome of n must be unknown. It
// reports false if the line led only to moves that other threads are evaluating.
func (s *Search) simulate(n *node, b board.Board) bool {
	n.threadsBelow++
	e := n.choose(&s.Tuning)
	went := e != nil && s.follow(e, b)
	n.threadsBelow--
	if n.update(&s.Tuning); !went && n.outcome == board.Unknown {
		return false
	}
	n.visits++
	return true
}

// follow visits a move from b.
func (s *Search) follow(e *edge, b board.Board) bool {
	b = b.Play(e.cell)
	if e.child == nil {
		e.child = pending
		e.child = s.find(b)
		if n := e.child; s.Tuning.correction > 0 && n.patternBias == nil && n.outcome == board.Unknown {
			s.shareBias(n, &b, e.cell)
			n.update(&s.Tuning)
		}
	}
	// A child that other parents have visited more often than this edge needs no new simulation.
	if e.child.outcome == board.Unknown && e.visits >= e.child.visits && !s.simulate(e.child, b) {
		return false
	}
	e.visits++
	return true
}

// choose returns the move to visit next, or nil if all are pending or proved to lose.
func (n *node) choose(t *Tuning) *edge {
	visits := float64(n.visits)
	bonus := float32((t.exploration + explorationGrowth*math.Log(1+visits/explorationVisits)) * math.Sqrt(visits))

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
		if e.child == pending {
			continue
		}
		value, tries := e.value(), float32(e.visits)
		if others := float32(e.child.threadsBelow); others > 0 { // count as losses, so that threads spread out
			value, tries = (value*tries-others)/(tries+others), tries+others
		}
		if score := value + bonus*e.prior()/(1+tries); best == nil || score > bestScore {
			best, bestScore = e, score
		}
	}
	if int(n.tried) < len(n.edges) {
		next := &n.edges[n.tried]
		if best == nil || n.value-untriedPenalty*sqrt(triedPrior)+bonus*next.prior() > bestScore {
			n.tried++
			n.promoteBestUntried()
			return next
		}
	}
	return best
}

// update works n's value out afresh, since other parents may have changed its children.
func (n *node) update(t *Tuning) {
	sum, weight, losing := n.netValue, float32(1), 0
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
	if *t != Calibrated {
		sum = t.adjust(n, sum, weight-1)
	}
	n.value = sum / weight
	if losing == len(n.edges) {
		n.outcome, n.value = board.Loss, -1
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
