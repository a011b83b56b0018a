package search

import (
	"math/rand/v2"
	"sync"

	"hex/bot/internal/board"
)

// MaxThreads is the most that a search can use.
const MaxThreads = 64

// A crew lets several threads grow one graph (Chaslot, Winands and van den Herik,
// "Parallel Monte-Carlo Tree Search", 2008). They take turns under one lock, and
// leave it only to run the net, which is most of the work.
type crew struct {
	helpers []*Search
	// working is set while helpers run. A lone thread does without the lock.
	working   bool
	lock      sync.Mutex
	evaluated sync.Cond
}

// awaited stands for the child of a move while a thread evaluates it. It never changes.
var awaited = new(node)

// SetThreads sets how many threads search, from 1 to MaxThreads.
func (s *Search) SetThreads(n int) {
	s.evaluated.L = &s.lock
	for len(s.helpers) < n-1 {
		rng := rand.New(rand.NewPCG(s.rng.Uint64(), 0))
		s.helpers = append(s.helpers, &Search{graph: s.graph, evaluator: s.evaluator.Twin(), rng: rng})
	}
	s.helpers = s.helpers[:n-1]
}

func (c *crew) stepAside() {
	if c.working {
		c.lock.Unlock()
	}
}

func (c *crew) stepIn() {
	if c.working {
		c.lock.Lock()
		c.evaluated.Broadcast()
	}
}

// A growth is one call of grow.
type growth struct {
	root        *node
	board       board.Board
	limit       Limit
	start       int // the graph's evaluations
	simulations int
}

// grow simulates until n is proved, the limit is reached or the graph is full.
func (s *Search) grow(n *node, b board.Board, limit Limit) {
	g := growth{root: n, board: b, limit: limit, start: s.evaluations}
	if len(s.helpers) == 0 {
		s.work(&g)
	} else {
		s.workTogether(g)
	}
}

func (s *Search) workTogether(g growth) {
	s.working = true
	var threads sync.WaitGroup
	for _, hand := range append([]*Search{s}, s.helpers...) {
		threads.Go(func() {
			hand.lock.Lock()
			defer hand.lock.Unlock()
			hand.work(&g)
		})
	}
	threads.Wait()
	s.working = false
}

func (s *Search) work(g *growth) {
	// Transpositions and proofs cost no evaluation, so they need a bound too.
	const simulationsPerEvaluation = 20
	for g.root.outcome == board.Unknown && s.fullness() < 1 {
		spent := max(s.evaluations-g.start, g.simulations/simulationsPerEvaluation)
		if spent >= g.limit.Evaluations || g.limit.stopped() {
			return
		}
		g.simulations++
		if !s.simulate(g.root, g.board) {
			s.evaluated.Wait()
		}
	}
}
