package search

import (
	"math/rand/v2"
	"sync"

	"hex/bot/internal/board"
)

// MaxThreads is the most that a search can use.
const MaxThreads = 64

// A threadGroup lets several threads grow one graph (Chaslot, Winands and van den Herik,
// "Parallel Monte-Carlo Tree Search", 2008). They take turns under one lock, and
// leave it only to run the net, which is most of the work.
type threadGroup struct {
	helpers []*Search
	// shared is set while helpers run. A lone thread does without the lock.
	shared    bool
	lock      sync.Mutex
	evaluated sync.Cond
}

// pending stands for the child of a move while a thread evaluates it. It never changes.
var pending = new(node)

// SetThreads sets how many threads search, from 1 to MaxThreads.
func (s *Search) SetThreads(n int) {
	s.evaluated.L = &s.lock
	for len(s.helpers) < n-1 {
		rng := rand.New(rand.NewPCG(s.rng.Uint64(), 0))
		s.helpers = append(s.helpers, &Search{graph: s.graph, evaluator: s.evaluator.Twin(), rng: rng})
	}
	s.helpers = s.helpers[:n-1]
}

func (c *threadGroup) unlockIfShared() {
	if c.shared {
		c.lock.Unlock()
	}
}

func (c *threadGroup) lockIfShared() {
	if c.shared {
		c.lock.Lock()
		c.evaluated.Broadcast()
	}
}

// A growJob is one call of grow.
type growJob struct {
	root        *node
	board       board.Board
	limit       Limit
	start       int // the graph's evaluations
	simulations int
}

// grow simulates until n is proved, the limit is reached or the graph is full.
func (s *Search) grow(n *node, b board.Board, limit Limit) {
	g := growJob{root: n, board: b, limit: limit, start: s.evaluations}
	if len(s.helpers) == 0 {
		s.work(&g)
	} else {
		s.workOnThreads(g)
	}
}

func (s *Search) workOnThreads(g growJob) {
	s.shared = true
	var threads sync.WaitGroup
	for _, thread := range append([]*Search{s}, s.helpers...) {
		threads.Go(func() {
			thread.lock.Lock()
			defer thread.lock.Unlock()
			thread.work(&g)
		})
	}
	threads.Wait()
	s.shared = false
}

func (s *Search) work(g *growJob) {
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
