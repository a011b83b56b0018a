package tournament

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

const (
	// smallField is the most players, with the bye as one, for whom pairing looks ahead.
	smallField = 12
	// searchSteps bounds the look-ahead of one round.
	searchSteps = 1_000_000
)

// An unmet has for each player of a small field the set of those whom they have yet to meet.
type unmet [smallField]uint16

// after returns u after a round in which player i meets mates[i].
func (u unmet) after(mates []int) unmet {
	for i, j := range mates {
		u[i] &^= 1 << j
	}
	return u
}

// A lookAhead searches the rounds to come for pairings with no repeat.
type lookAhead struct {
	players   int // an even number
	stepsLeft int
}

// keepingRoundsOpen returns best, unless another round with no repeat leaves more of the
// later rounds free of repeats too. Then it returns the heaviest of those that leave most.
func keepingRoundsOpen(best []int, u unmet, later int, weight func(i, j int) int64) []int {
	for i, j := range best {
		if u[i]&(1<<j) == 0 {
			return best // a repeat cannot be avoided even now
		}
		later = min(later, bits.OnesCount16(u[i])-1)
	}
	search := lookAhead{players: len(best), stepsLeft: searchSteps}
	if search.allows(u.after(best), later) {
		return best
	}
	total := func(mates []int) (sum int64) {
		for i, j := range mates {
			if i < j {
				sum += weight(i, j)
			}
		}
		return sum
	}
	type option struct {
		mates  []int
		weight int64
	}
	var options []option
	for mates := range search.rounds(u) {
		options = append(options, option{slices.Clone(mates), total(mates)})
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.weight, a.weight) })
	for ; later > 0; later-- {
		for _, o := range options {
			if search.allows(u.after(o.mates), later) {
				return o.mates
			}
		}
	}
	return best
}

// allows reports whether it finds that many rounds with no repeat.
func (s *lookAhead) allows(u unmet, rounds int) bool {
	if rounds <= 0 {
		return true
	}
	for mates := range s.rounds(u) {
		if s.allows(u.after(mates), rounds-1) {
			return true
		}
	}
	return false
}

// rounds yields each way to pair everybody with no repeat, while steps are left. It reuses the slice.
func (s *lookAhead) rounds(u unmet) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		mates := make([]int, s.players)
		var pairAll func(free uint16) (more bool)
		pairAll = func(free uint16) bool {
			if free == 0 {
				return yield(mates)
			}
			i := bits.TrailingZeros16(free)
			for others := u[i] & free; others != 0; others &= others - 1 {
				j := bits.TrailingZeros16(others)
				mates[i], mates[j] = j, i
				if s.stepsLeft--; s.stepsLeft < 0 || !pairAll(free&^(1<<i|1<<j)) {
					return false
				}
			}
			return true
		}
		pairAll(1<<s.players - 1)
	}
}
