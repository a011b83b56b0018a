package search

import (
	"cmp"
	"slices"

	"hex/bot/internal/board"
)

// These are how much value an early move may give up for variety. A first stone
// that cannot be swapped leaves First far enough ahead to spare more.
const (
	openingMargin = 0.06
	unfairMargin  = 0.2
)

// Opening returns a first stone, at random from among the best. With fair, the
// best are those that leave the game most even, as the swap rule demands.
func (s *Search) Opening(size int, fair bool, limit Limit) board.Cell {
	const rounds, finalists = 3, 4
	type option struct {
		cell  board.Cell
		score float32
	}
	empty := board.Board{Size: size}
	ring := func(c board.Cell) int { return board.Ring(c.Named(size), size) }
	var options []option
	for c := range board.Cell(empty.Cells()) {
		// The rest are their twins, and every opening known to be fair lies on the outer two rings.
		if c <= empty.HalfTurn(c) && (!fair || ring(c) < 2) {
			options = append(options, option{cell: c})
		}
	}
	// Time may run out after a few cells, so the innermost go first.
	slices.SortStableFunc(options, func(a, b option) int { return ring(b.cell) - ring(a.cell) })

	// The first round uses the net's values alone, and later ones search ever fewer cells.
	left := limit.Evaluations - len(options)
	for round := range rounds + 1 {
		each := 0
		if round > 0 {
			each = left / rounds / len(options)
		}
		for i := range options {
			o := &options[i]
			if round == 0 && i > 0 && limit.stopped() {
				options = options[:i]
				break
			}
			if o.score = -s.Value(empty.Play(o.cell), limit.share(each)); fair {
				o.score = -max(o.score, -o.score)
			}
		}
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
		options = options[:min(len(options), finalists<<max(0, rounds-1-round))]
	}

	worst := options[0].score - unfairMargin
	if fair {
		worst = options[0].score - openingMargin
	}
	options = slices.DeleteFunc(options, func(o option) bool { return o.score < worst })
	cell := options[s.rng.IntN(len(options))].cell
	if s.rng.IntN(2) == 0 {
		return empty.HalfTurn(cell)
	}
	return cell
}

// WantsSwap reports whether the side to move would rather have the other's
// place. It leaves a third of the limit for finding a move if not.
func (s *Search) WantsSwap(b board.Board, limit Limit) bool {
	const clearValue = 0.5
	first := limit.Evaluations / 12
	value := s.Value(b, limit.share(first))
	if max(value, -value) < clearValue {
		value = s.Value(b, limit.share(7*first))
	}
	return value < 0
}

// anyGoodMove picks at random among the well-searched moves close to the best.
func (s *Search) anyGoodMove(root *node) board.Cell {
	best := root.best()
	if best.child == nil || root.outcome != board.Unknown {
		return best.cell
	}
	var good []board.Cell
	for _, e := range root.edges[:root.tried] {
		if e.visits >= best.visits/8 && e.value() >= best.value()-openingMargin {
			good = append(good, e.cell)
		}
	}
	return good[s.rng.IntN(len(good))]
}
