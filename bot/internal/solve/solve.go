// Package solve proves who wins a position, by depth-first proof-number search
// (Nagai, "Df-pn Algorithm for Searching AND/OR Trees", 2002).
//
// The net only says where to look. A result rests on virtual connections, on
// dead and captured cells, and on trying every move that those leave open, so a
// bad net makes the solver slow, never wrong.
package solve

import (
	"hex/bot/internal/board"
	"hex/bot/internal/connect"
	"hex/bot/internal/nn"
)

// AnyMove stands for the winning move of a position in which every move wins.
const AnyMove = connect.NoKey

// A Proof is what is known of a position.
type Proof struct {
	Outcome board.Outcome
	// Move wins, if the outcome is a win.
	Move board.Cell
	// Carrier is the empty cells that the winner needs. It would still win if
	// the loser had all the others.
	Carrier board.Set
}

// A Solver remembers what it has proved. It is for one goroutine at a time.
type Solver struct {
	evaluator *nn.Evaluator
	analysis  board.Analysis
	finder    connect.Finder
	table     table
	examined  int
	stop      func() bool
	stopped   bool
}

// New returns a solver that remembers positions in up to so many bytes.
func New(evaluator *nn.Evaluator, bytes int) *Solver {
	return &Solver{evaluator: evaluator, table: newTable(bytes)}
}

// Examined counts the positions that this solver has examined.
func (s *Solver) Examined() int { return s.examined }

// Solve searches b until it is proved, or until stop, which is asked before each
// step, says to give up. A later call goes on from what was found.
func (s *Solver) Solve(b board.Board, stop func() bool) Proof {
	s.stop, s.stopped = stop, false
	_, proof := s.visit(b, costs{unbounded, unbounded})
	return proof
}

// visit searches b until it is proved, or one of its costs reaches its limit.
func (s *Solver) visit(b board.Board, limit costs) (costs, Proof) {
	captured := s.analysis.Settle(b)
	b = s.analysis.Board
	start := s.examined
	n := s.table.get(b)
	if n == nil {
		n = s.examine()
	}
	now := n.costs()
	for ; n.Outcome == board.Unknown && now.win < limit.win && now.loss < limit.loss; now = n.costs() {
		if s.stopped = s.stopped || s.stop(); s.stopped {
			break
		}
		m, rival := n.choose()
		reply, proof := s.visit(b.Play(m.cell), costs{
			win:  limit.loss - now.loss + m.loss,
			loss: min(limit.win, stickTo(rival)),
		})
		m.win, m.loss = reply.loss, reply.win
		if n.learn(m.cell, proof); n.Outcome != board.Unknown {
			s.tighten(n, b)
		}
	}
	n.work += s.examined - start
	s.table.put(b, n)

	proof := n.Proof
	proof.Carrier.AddAll(&captured[winner(b, proof.Outcome)])
	return now, proof
}

func winner(b board.Board, outcome board.Outcome) board.Side {
	if outcome == board.Win {
		return b.Turn
	}
	return b.Turn.Other()
}

// tighten drops the cells of a new proof that the loser could not use once it
// had all the rest. A smaller carrier refutes more of the loser's earlier moves.
func (s *Solver) tighten(n *node, b board.Board) {
	side, spare := winner(b, n.Outcome), b.Empty()
	spare.RemoveAll(&n.Carrier)
	b.Stones[side.Other()].AddAll(&spare)
	captured := s.analysis.Settle(b)
	n.Carrier = captured[side]
	if !s.analysis.Sides[side].Joined() {
		left := s.analysis.Board.Empty()
		n.Carrier.AddAll(&left)
	}
}
