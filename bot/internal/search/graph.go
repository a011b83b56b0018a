// Package search finds moves with the net. It is PUCT (Silver et al., "Mastering
// the Game of Go without Human Knowledge", 2017) over a graph, in which positions
// that transpose share a node and proved results are passed up (Czech, Korus and
// Kersting, "Monte-Carlo Graph Search for AlphaZero", 2020).
//
// A search has no clock. On one thread, its only randomness is the source that it is given.
package search

import (
	"math"
	"math/rand/v2"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/bot/internal/solve"
)

// The graph stops growing at these sizes, which keeps a search under 64 MB.
const (
	maxNodes = 40_000
	maxEdges = 2_500_000
)

// A node is a position.
type node struct {
	// edges are the moves that do not lose at once. The first tried of them
	// have been visited, and the one after has the best prior of the rest.
	edges        []edge
	tried        int16
	outcome      board.Outcome
	threadsBelow uint8 // threads that are searching below it
	visits       int32
	netValue     float32 // before any search
	value        float32 // for the side to move, from -1 to 1
	patternBias  *bias   // of the move that led here; nil unless the tuning corrects
	ownBias      bias    // its part of that
}

// An edge is a move. It counts its own visits, as its child may have other parents.
type edge struct {
	child  *node
	visits int32
	share  uint16 // the prior, in 65,535ths
	cell   board.Cell
}

func (e *edge) prior() float32 { return float32(e.share) / math.MaxUint16 }

// setPrior never rounds down to zero, so that every move is tried in the end.
func (e *edge) setPrior(p float32) { e.share = max(1, uint16(min(p, 1)*math.MaxUint16)) }

// value is for the side that makes the move.
func (e *edge) value() float32 { return -e.child.value }

// A graph is the positions that have been searched.
type graph struct {
	known       map[board.Board]*node
	nodes       arena[node]
	edges       arena[edge]
	biases      map[pattern]*bias
	biasStore   arena[bias]
	evaluations int
	// Tuning may be changed between searches.
	Tuning Tuning
	threadGroup
}

// A Search is one thread's access to a graph. It is for one goroutine at a time.
type Search struct {
	*graph
	evaluator *nn.Evaluator
	rng       *rand.Rand
	analysis  board.Analysis
	solver    *solve.Solver // made on first use
	// Winning says for each side whether its last move by Best was proved to win.
	Winning [2]bool
}

// New returns an empty search.
func New(net *nn.Net, isa kernel.ISA, rng *rand.Rand) *Search {
	g := &graph{known: map[board.Board]*node{}, biases: map[pattern]*bias{}, Tuning: Calibrated}
	return &Search{graph: g, evaluator: nn.NewEvaluator(net, isa), rng: rng}
}

// Forget empties the graph, and keeps its memory for use again.
func (s *Search) Forget() {
	clear(s.known)
	clear(s.biases)
	s.nodes.reset()
	s.edges.reset()
	s.biasStore.reset()
}

// Resume begins another move with the graph as it stands. It counts evaluations afresh, and resets the tuning.
func (s *Search) Resume(rng *rand.Rand) { s.rng, s.evaluations, s.Tuning = rng, 0, Calibrated }

// Evaluations counts the times that this search has run the net.
func (s *Search) Evaluations() int { return s.evaluations }

// NetValue returns the value of b for the side to move, without looking ahead.
func (s *Search) NetValue(b board.Board) float32 { return s.find(b).netValue }

// fullness is the part of its memory that the graph has used.
func (s *Search) fullness() float64 {
	return max(float64(s.nodes.used)/maxNodes, float64(s.edges.used)/maxEdges)
}

// makeRoom leaves at least half the memory free for a search of b, unless b's proof would be lost.
func (s *Search) makeRoom(b board.Board) {
	if n := s.known[b]; s.fullness() > 0.5 && (n == nil || n.outcome != board.Win) {
		s.Forget()
	}
}

// find returns the node for b, which it adds to the graph if need be.
func (s *Search) find(b board.Board) *node {
	if n, ok := s.known[b]; ok {
		return n
	}
	s.analysis.Read(b)
	var fresh node
	if outcome, mustPlay := s.analysis.Verdict(); outcome == board.Unknown {
		s.expand(&fresh, &mustPlay)
	} else {
		fresh = node{visits: 1, outcome: outcome, netValue: float32(outcome), value: float32(outcome)}
	}
	if n, ok := s.known[b]; ok {
		return n // another thread was quicker
	}
	n := &s.nodes.take(1)[0]
	*n, s.known[b] = fresh, n
	return n
}

// expand runs the net on the position that was last analysed.
func (s *Search) expand(n *node, moves *board.Set) {
	s.evaluations++
	halfTurn := s.rng.IntN(2) == 0
	s.unlockIfShared()
	guess := s.evaluator.Evaluate(&s.analysis, halfTurn)
	s.lockIfShared()
	*n = node{edges: s.edges.take(moves.Len())[:0], visits: 1, netValue: guess, value: guess}

	var store [board.MaxCells]float32
	priors := store[:0]
	for c := range moves.All() {
		n.edges = append(n.edges, edge{cell: c})
		priors = append(priors, s.evaluator.Logit(c))
	}
	softmax(priors)
	for i, p := range priors {
		n.edges[i].setPrior(p)
	}
	n.promoteBestUntried()
}

// promoteBestUntried brings forward the best untried move. Most nodes try very few, so
// this is cheaper than sorting.
func (n *node) promoteBestUntried() {
	untried := n.edges[n.tried:]
	if len(untried) == 0 {
		return
	}
	best := 0
	for i := range untried {
		if untried[i].share > untried[best].share {
			best = i
		}
	}
	untried[0], untried[best] = untried[best], untried[0]
}

// softmax turns logits into probabilities, in place.
func softmax(xs []float32) {
	const lowestLogit = -30 // keeps clear of denormal floats, which are slow
	top := xs[0]
	for _, x := range xs {
		if x > top {
			top = x
		}
	}
	var total float32
	for i, x := range xs {
		xs[i] = float32(math.Exp(float64(max(x-top, lowestLogit))))
		total += xs[i]
	}
	for i := range xs {
		xs[i] /= total
	}
}
