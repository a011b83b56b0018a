package search

import (
	"math"

	"hex/bot/internal/board"
)

// The net tends to misjudge a move in the same way wherever it comes up in a search, as with a ladder
// that it cannot read. What searches found below the move then corrects the positions not yet searched.
// The idea is KataGo's "subtree value bias correction".

// A pattern is a move with the stones that touch it.
type pattern struct {
	size, cell, around int16
	turn               int16
}

// A bias is how much better positions turned out than the net said, as a weighted sum.
type bias struct{ sum, weight float32 }

// shareBias ties n, which was reached by playing c, to the other positions with that pattern.
func (g *graph) shareBias(n *node, b *board.Board, c board.Cell) {
	p := pattern{int16(b.Size), int16(c), b.Around(c), int16(b.Turn)}
	if n.patternBias = g.biases[p]; n.patternBias == nil {
		n.patternBias = &g.biasStore.take(1)[0]
		*n.patternBias, g.biases[p] = bias{}, n.patternBias
	}
}

// recordBias replaces n's part of its shared bias, now that so many visits have found this value.
func (n *node) recordBias(value, visits float32) {
	const visitsPower = 0.8 // below 1, so that one long line does not outweigh all others
	weight := float32(math.Pow(float64(visits), visitsPower))
	own := bias{weight * (value - n.netValue), weight}
	n.patternBias.sum += own.sum - n.ownBias.sum
	n.patternBias.weight += own.weight - n.ownBias.weight
	n.ownBias = own
}

// guess is the net's value of n, corrected by its pattern's bias.
func (t *Tuning) guess(n *node) float32 {
	const (
		trust   = 2     // the weight of the net's own word
		nearWin = 0.999 // only a proof is worth 1
	)
	if n.patternBias == nil {
		return n.netValue
	}
	return max(-nearWin, min(nearWin, n.netValue+t.correction*n.patternBias.sum/(n.patternBias.weight+trust)))
}
