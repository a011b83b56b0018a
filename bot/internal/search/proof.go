package search

import (
	"hex/bot/internal/board"
	"hex/bot/internal/solve"
)

// The net misjudges a few endgames that connections settle at once, so a side
// that stands well asks the solver too.
const (
	provableValue = 0.4
	// A position costs the solver several evaluations' time, so short searches go without.
	solverPositions, solverFrom = 40, 400
	// reproofFactor is for the moves after a proof, whose win must be kept.
	reproofFactor = 10
	solverBytes   = 12 << 20
)

// renewProof carries the last move's proof on to b before a search can use up the time.
// The solver's table holds the result for provedWin.
func (s *Search) renewProof(b board.Board, limit Limit) {
	if s.Winning[b.Turn] {
		s.solve(b, solverPositions, limit)
	}
}

// provedWin returns a move that the solver proves to win, if the search has not done so itself.
func (s *Search) provedWin(root *node, b board.Board, limit Limit) (board.Cell, bool) {
	positions, wasWinning := solverPositions, s.Winning[b.Turn]
	s.Winning[b.Turn] = false
	switch {
	case root.outcome != board.Unknown:
		return 0, false
	case wasWinning:
		positions *= reproofFactor
	case root.value < provableValue || limit.Evaluations < solverFrom:
		return 0, false
	}
	proof := s.solve(b, positions, limit)
	s.Winning[b.Turn] = proof.Outcome == board.Win
	return proof.Move, proof.Outcome == board.Win && proof.Move != solve.AnyMove
}

// provedOr returns the liked move if it is proved to win too, and otherwise the one that was.
// The solver takes any win, however long, so it is only the fallback.
func (s *Search) provedOr(liked, proved board.Cell, b board.Board, limit Limit) board.Cell {
	if liked == proved || s.solve(b.Play(liked), solverPositions, limit).Outcome == board.Loss {
		return liked
	}
	return proved
}

func (s *Search) solve(b board.Board, positions int, limit Limit) solve.Proof {
	if s.solver == nil {
		s.solver = solve.New(s.evaluator.Twin(), solverBytes)
	}
	end := s.solver.Examined() + positions
	return s.solver.Solve(b, func() bool { return s.solver.Examined() >= end || limit.stopped() })
}
