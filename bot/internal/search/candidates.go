package search

import (
	"cmp"
	"slices"

	"hex/bot/internal/board"
	"hex/bot/internal/solve"
)

// A Candidate is one of the best moves. Its value and outcome are for the side that makes it.
type Candidate struct {
	Cell    board.Cell
	Value   float32
	Outcome board.Outcome
}

// Candidates returns up to count moves, the best first, and what is proved of b itself.
// It leaves out the moves that bridges refute, unless all lose. The solver may examine
// so many positions in all. Nobody may have won yet.
func (s *Search) Candidates(b board.Board, count, positions int, limit Limit) ([]Candidate, board.Outcome) {
	cells, outcome := s.shortlist(b, count, limit.share(limit.Evaluations/2))
	moves := make([]Candidate, len(cells))
	// The first search hardly looks at its second choices, so each gets a search of its own.
	each := limit.share(limit.Evaluations / 3).part(limit.Evaluations / 3 / len(cells))
	for i, c := range cells {
		moves[i] = s.rate(b, c, each)
	}
	rank(moves)
	moves[0] = s.rate(b, moves[0].Cell, limit.share(limit.Evaluations/6))
	rank(moves)

	if outcome == board.Unknown && positions > 0 && isClear(moves[0].Value) {
		proof := s.solve(b, positions/2, limit)
		if outcome = proof.Outcome; outcome == board.Win {
			moves = withWin(moves, proof.Move)
		}
	}
	for i := range moves {
		switch m := &moves[i]; {
		case outcome == board.Loss:
			m.prove(board.Loss)
		case m.Outcome == board.Unknown && positions > 0 && isClear(m.Value) && !limit.stopped():
			m.prove(-s.solve(b.Play(m.Cell), positions/2/len(moves), limit).Outcome)
		}
	}
	if rank(moves); moves[0].Outcome == board.Win {
		outcome = board.Win
	}
	return moves[:min(count, len(moves))], outcome
}

func isClear(value float32) bool { return max(value, -value) >= provableValue }

// shortlist returns the move that Best would play, and then those that its search visited most.
func (s *Search) shortlist(b board.Board, count int, limit Limit) ([]board.Cell, board.Outcome) {
	best, finishes := s.finishingMove(b)
	var root *node
	if finishes {
		root = s.newRoot(b)
	} else {
		best, root = s.searchBest(b, limit)
	}
	outcome := root.outcome
	if outcome == board.Loss {
		root = s.narrowToPath(root, b)
	}
	edges := slices.Clone(root.edges)
	slices.SortStableFunc(edges, func(a, b edge) int {
		return cmp.Or(cmp.Compare(b.visits, a.visits), cmp.Compare(b.share, a.share))
	})
	cells := []board.Cell{best}
	for _, e := range edges {
		if len(cells) < count && e.cell != best {
			cells = append(cells, e.cell)
		}
	}
	return cells, outcome
}

func (s *Search) rate(b board.Board, c board.Cell, limit Limit) Candidate {
	b = b.Play(c)
	value := s.Value(b, limit)
	return Candidate{Cell: c, Value: -value, Outcome: -s.known[b].outcome}
}

func (c *Candidate) prove(outcome board.Outcome) {
	if outcome != board.Unknown {
		c.Outcome, c.Value = outcome, float32(outcome)
	}
}

// withWin marks a move that the solver proved, and adds it if the search had passed it over.
func withWin(moves []Candidate, win board.Cell) []Candidate {
	if win != solve.AnyMove && !slices.ContainsFunc(moves, func(m Candidate) bool { return m.Cell == win }) {
		moves = append(moves, Candidate{Cell: win})
	}
	for i := range moves {
		if win == solve.AnyMove || moves[i].Cell == win {
			moves[i].prove(board.Win)
		}
	}
	return moves
}

// rank sorts the moves. The first keeps its place against equals, as in a decided game it is the direct one.
func rank(moves []Candidate) {
	first := moves[0]
	for i := range moves {
		if m := &moves[i]; m.Outcome == first.Outcome && m.Value-first.Value < sameValue {
			m.Value = min(m.Value, first.Value)
		}
	}
	slices.SortStableFunc(moves, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Outcome, a.Outcome), cmp.Compare(b.Value, a.Value))
	})
}

// Line returns up to length moves that the search expects from b. If the game is
// proved, outcome says so for the side to move, and the winner follows the proof where it is at hand.
func (s *Search) Line(b board.Board, length int, outcome board.Outcome, limit Limit) (cells []board.Cell) {
	for ; len(cells) < length; outcome = -outcome {
		if s.analysis.Read(b); s.analysis.Sides[b.Turn.Other()].Joined() {
			break
		}
		c := s.expectedMove(b, outcome, limit)
		cells, b = append(cells, c), b.Play(c)
	}
	return cells
}

func (s *Search) expectedMove(b board.Board, outcome board.Outcome, limit Limit) board.Cell {
	n := s.find(b)
	if outcome == board.Win && n.outcome == board.Unknown && !limit.stopped() {
		if proof := s.solve(b, 1, limit); proof.Outcome == board.Win && proof.Move != solve.AnyMove {
			return proof.Move
		}
	}
	if len(n.edges) > 0 {
		return n.best().cell
	}
	if n.outcome == board.Win {
		if c, ok := s.finishingMove(b); ok {
			return c
		}
	}
	root := s.newRoot(b)
	root.value = float32(n.outcome)
	return s.narrowToPath(root, b).best().cell
}
