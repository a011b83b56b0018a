package solve

import (
	"cmp"
	"math"
	"slices"

	"hex/bot/internal/board"
	"hex/bot/internal/connect"
)

const (
	// clearValue is the net's value beyond which a side is taken to be losing.
	clearValue = 0.5
	// leastChance keeps the solver from trusting the net too far.
	leastChance = 0.02
	// policyWeight flattens the policy, which knows little about short proofs.
	policyWeight = 0.5
)

// costs are proof numbers: guesses at the work of proving a win, and a loss.
type costs struct{ win, loss int64 }

const (
	unbounded = 1 << 60
	// maxCost caps a sum, which can count a shared position many times over.
	maxCost = unbounded >> 10
)

// A node is a position with no dead or captured cells.
type node struct {
	Proof
	// refutations are carriers with which the opponent wins if it moves first.
	// Only a move in all of them can help.
	refutations []board.Set
	moves       []move // that are left, the net's favourite first
	work        int    // positions examined from here
}

// A move's costs are for the side that makes it.
type move struct {
	costs
	cell board.Cell
}

// examine returns the node of the position that was last analysed.
func (s *Solver) examine() *node {
	s.examined++
	b := &s.analysis.Board
	mover, opponent := &s.analysis.Sides[b.Turn], &s.analysis.Sides[b.Turn.Other()]
	switch {
	case mover.Joined():
		return &node{Proof: Proof{Outcome: board.Win, Move: AnyMove}}
	case opponent.Joined():
		return &node{Proof: Proof{Outcome: board.Loss}}
	}

	// Connections are dear, and those of a side that is clearly losing seldom help.
	value := float64(s.evaluator.Evaluate(&s.analysis, false))
	if value > -clearValue {
		if threats := s.finder.Threats(mover, true); len(threats) > 0 {
			return &node{Proof: Proof{Outcome: board.Win, Move: threats[0].Key, Carrier: threats[0].Carrier}}
		}
	}
	n := &node{moves: s.guessMoves(value)}
	if value < clearValue {
		for _, threat := range s.finder.Threats(opponent, false) {
			if threat.Key == connect.NoKey {
				return &node{Proof: Proof{Outcome: board.Loss, Carrier: threat.Carrier}}
			}
			n.refute(threat.Carrier)
		}
	}
	return n
}

// guessMoves prices each move by the net's chance that it wins.
func (s *Solver) guessMoves(value float64) []move {
	empty := s.analysis.Board.Empty()
	moves := make([]move, 0, empty.Len())
	for c := range empty.All() {
		moves = append(moves, move{cell: c})
	}
	logit := s.evaluator.Logit
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(logit(b.cell), logit(a.cell)) })
	for i := range moves {
		chance := (1 + value) / 2 * math.Exp(policyWeight*float64(logit(moves[i].cell)-logit(moves[0].cell)))
		moves[i].costs = costs{win: price(chance), loss: price(1 - chance)}
	}
	return moves
}

func price(chance float64) int64 { return int64(8 / max(chance, leastChance)) }

// costs are those of one move to win, and of them all to lose.
func (n *node) costs() costs {
	c := costs{win: maxCost}
	for _, m := range n.moves {
		c = costs{win: min(c.win, m.win), loss: min(c.loss+m.loss, maxCost)}
	}
	return c
}

// choose returns the move that is cheapest to prove a win, and the cost of the next.
func (n *node) choose() (best *move, rival int64) {
	best, rival = &n.moves[0], maxCost
	for i := 1; i < len(n.moves); i++ {
		if m := &n.moves[i]; m.win < best.win {
			best, rival = m, best.win
		} else {
			rival = min(rival, m.win)
		}
	}
	return best, rival
}

// stickTo returns the cost at which a move gives way to its rival. Some margin
// saves going to and fro (Pawlewicz and Lew, "Improving Depth-First PN-Search", 2007).
func stickTo(rival int64) int64 { return 2 * rival }

// learn takes in what was proved of the position after a move.
func (n *node) learn(cell board.Cell, reply Proof) {
	switch reply.Outcome {
	case board.Loss:
		reply.Carrier.Add(cell)
		*n = node{Proof: Proof{Outcome: board.Win, Move: cell, Carrier: reply.Carrier}, work: n.work}
	case board.Win:
		n.refute(reply.Carrier)
	}
}

// refute drops the moves that leave a winning carrier of the opponent's untouched.
func (n *node) refute(carrier board.Set) {
	if n.Outcome != board.Unknown {
		return
	}
	n.refutations = append(n.refutations, carrier)
	n.moves = slices.DeleteFunc(n.moves, func(m move) bool { return !carrier.Has(m.cell) })
	if len(n.moves) == 0 {
		*n = node{Proof: Proof{Outcome: board.Loss, Carrier: cover(n.refutations)}, work: n.work}
	}
}

// cover joins carriers that share no cell, leaving out large ones that it can spare.
func cover(carriers []board.Set) (union board.Set) {
	slices.SortStableFunc(carriers, func(a, b board.Set) int { return cmp.Compare(a.Len(), b.Len()) })
	for i := len(carriers) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(carriers), i, i+1); shareNothing(rest) {
			carriers = rest
		} else {
			union.AddAll(&carriers[i])
		}
	}
	return union
}

func shareNothing(carriers []board.Set) bool {
	if len(carriers) == 0 {
		return false
	}
	common := carriers[0]
	for i := range carriers {
		common.Keep(&carriers[i])
	}
	return common == board.Set{}
}
