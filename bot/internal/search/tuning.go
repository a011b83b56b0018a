package search

import "math"

// A Tuning sets how a search spreads its visits and sums up its values.
type Tuning struct {
	exploration float64 // how much a move's prior counts
	leaning     float32 // how far a position's value leans from the mean of its moves towards the best
	correction  float32 // the part of a pattern's bias that is added to the net's value
}

var (
	// Calibrated values a position by the mean of its visits. Chances, levels and training are fitted to it.
	Calibrated = Tuning{exploration: 1}
	// Keen picks better moves, but its values are no chances. Its figures were chosen by self-play on 11×11.
	Keen = Tuning{exploration: 0.9, leaning: 4, correction: 0.55}
)

// adjust leans and corrects the sum of n's own value and those of its visits, and records what they found.
func (t *Tuning) adjust(n *node, sum, visits float32) float32 {
	if visits > 0 {
		searched := t.leanedValue(n, (sum-n.netValue)/visits)
		if n.patternBias != nil {
			n.recordBias(searched, visits)
		}
		sum = n.netValue + searched*visits
	}
	return sum + (t.guess(n) - n.netValue)
}

// leanedValue is the mean value of n's moves, in which one counts less the surer it is to be below the
// plain mean. Most visits to such a move were only to check it, and nobody would play it.
func (t *Tuning) leanedValue(n *node, mean float32) float32 {
	var sum, total float32
	for i := range n.edges[:n.tried] {
		e := &n.edges[i]
		visits := float32(e.visits)
		shortfall := t.leaning * (mean - e.value()) * sqrt(visits)
		weight := visits / float32(math.Sqrt(1+math.Exp(float64(shortfall))))
		sum += weight * e.value()
		total += weight
	}
	return sum / total
}
