// Package flat chooses moves by flat Monte Carlo: it fills the board at random
// after each candidate, and shares the fill-ins by UCB1 (Auer, Cesa-Bianchi and
// Fischer, 2002). It builds no tree, so it knows nothing of bridges.
package flat

import (
	"math"
	"math/rand/v2"
	"slices"

	"hex/hexgame"
)

const (
	// CheckEvery is the number of playouts between calls to a search's stop function.
	CheckEvery = 32
	// fewCells is the number of empty cells up to which all are candidates.
	fewCells = 25
	// exploration is UCB1's weight on the uncertainty of a rate.
	exploration = 0.7
	// lopsided is how far from even the playouts must come out for the game to count as decided.
	lopsided = 0.25
)

type candidate struct {
	cell        hexgame.Cell
	spot        spot
	tries, wins int
	// Cached, as only one candidate changes with each playout.
	rate, uncertainty float64
}

func (c *candidate) record(won bool) {
	c.tries++
	if won {
		c.wins++
	}
	c.rate = float64(c.wins) / float64(c.tries)
	c.uncertainty = 1 / math.Sqrt(float64(c.tries))
}

// Search returns its move in an unfinished position with at least one stone,
// and the number of playouts that it made: budget, unless the move was forced
// or stop returned true.
func Search(pos hexgame.Position, budget int, rng *rand.Rand, stop func() bool) (hexgame.Cell, int) {
	ownNeed, ownWay := pos.Remaining(pos.Turn())
	theirNeed, theirWay := pos.Remaining(pos.Turn().Other())
	switch {
	case ownNeed == 1:
		return ownWay[rng.IntN(len(ownWay))], 0
	case theirNeed == 1:
		return theirWay[rng.IntN(len(theirWay))], 0
	}

	filler := newFiller(pos, rng.Uint64())
	candidates := candidatesIn(pos, &filler.layout, rng)
	playouts := 0
	for playouts < budget {
		next := mostPromising(candidates, playouts)
		next.record(filler.wins(next.spot))
		if playouts++; playouts%CheckEvery == 0 && stop() {
			break
		}
	}
	return choose(candidates, ownWay, theirWay), playouts
}

// candidatesIn lists the cells worth a try, shuffled so that ties favour no corner.
func candidatesIn(pos hexgame.Position, l *layout, rng *rand.Rand) []candidate {
	cells := pos.Owned(hexgame.Nobody)
	if len(cells) > fewCells {
		cells = Near(pos, 2)
	}
	candidates := make([]candidate, len(cells))
	for i, j := range rng.Perm(len(cells)) {
		candidates[i] = candidate{cell: cells[j], spot: l.spot(cells[j])}
	}
	return candidates
}

// Near returns the empty cells within the given number of steps of a stone.
func Near(pos hexgame.Position, steps int) []hexgame.Cell {
	stones := append(pos.Owned(hexgame.First), pos.Owned(hexgame.Second)...)
	return slices.DeleteFunc(pos.Owned(hexgame.Nobody), func(c hexgame.Cell) bool {
		return !slices.ContainsFunc(stones, func(stone hexgame.Cell) bool { return c.Distance(stone) <= steps })
	})
}

// mostPromising returns each candidate once, then the one with the highest upper bound.
func mostPromising(candidates []candidate, playouts int) *candidate {
	if playouts < len(candidates) {
		return &candidates[playouts]
	}
	weight := exploration * math.Sqrt(math.Log(float64(playouts)))
	best, highest := 0, -1.0
	for i := range candidates {
		if bound := candidates[i].rate + weight*candidates[i].uncertainty; bound > highest {
			best, highest = i, bound
		}
	}
	return &candidates[best]
}

// choose returns the most tried candidate. In a decided game most moves rate
// the same, and luck would pick an aimless one; so among those it prefers a
// cell on the shortest way of whoever is winning.
func choose(candidates []candidate, ownWay, theirWay []hexgame.Cell) hexgame.Cell {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.tries - a.tries })
	best := candidates[0]
	var wins, tries float64
	for _, c := range candidates {
		wins, tries = wins+float64(c.wins), tries+float64(c.tries)
	}
	if math.Abs(wins/tries-0.5) < lopsided {
		return best.cell
	}
	way := ownWay
	if wins/tries < 0.5 {
		way = theirWay
	}
	luck := best.uncertainty // two standard errors of a fair coin's rate
	for _, c := range candidates {
		if c.rate >= best.rate-luck && slices.Contains(way, c.cell) {
			return c.cell
		}
	}
	return best.cell
}
