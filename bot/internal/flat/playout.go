package flat

import (
	"math/bits"
	"math/rand/v2"

	"hex/hexgame"
)

// A filler finishes one position at random, over and over, without allocating.
type filler struct {
	layout
	turn         hexgame.Side
	first, empty bitboard
	spots        []spot // the empty cells
	rng          rand.PCG
}

func newFiller(pos hexgame.Position, seed uint64) *filler {
	f := &filler{layout: newLayout(pos.Size()), turn: pos.Turn()}
	f.rng.Seed(seed, 0)
	for _, c := range pos.Owned(hexgame.First) {
		f.first.set(f.spot(c))
	}
	for _, c := range pos.Owned(hexgame.Nobody) {
		f.empty.set(f.spot(c))
		f.spots = append(f.spots, f.spot(c))
	}
	return f
}

// wins reports whether the side to move wins one random game that starts with move.
func (f *filler) wins(move spot) bool {
	var first bitboard
	f.fill(move, &first)
	// A full board has exactly one winner, so only First's stones need a look.
	return f.joinsRows(&first) == (f.turn == hexgame.First)
}

// fill plays move, shares out the other empty cells as alternating turns
// would, and leaves First's stones in first.
//
// It tosses a coin for every cell at once, then flips random cells until the
// count is right. No step favours any cell, so all fair shares are equally likely.
func (f *filler) fill(move spot, first *bitboard) {
	open := &f.empty
	open[move.band&15] &^= move.bit

	share := len(f.spots) / 2 // of the cells left, for the side that replies
	if f.turn == hexgame.First {
		share = len(f.spots) - 1 - share
	}
	surplus := -share
	for band := 1; band <= f.bands; band++ {
		heads := f.rng.Uint64() & open[band&15]
		surplus += bits.OnesCount64(heads)
		first[band&15] = f.first[band&15] | heads
	}

	var invert uint64 // makes the cells that may flip read as ones
	if surplus < 0 {
		surplus, invert = -surplus, ^uint64(0)
	}
	for surplus > 0 {
		// One random word has bits enough for four picks, each using under nine.
		pick, entropy := uint64(0), f.rng.Uint64()
		for i := 0; i < 4 && surplus > 0; i++ {
			pick, entropy = bits.Mul64(entropy, uint64(len(f.spots)))
			s := f.spots[pick]
			flip := (first[s.band&15] ^ invert) & open[s.band&15] & s.bit
			first[s.band&15] ^= flip
			surplus -= int((flip | -flip) >> 63) // one if a cell flipped, with no branch to mispredict
		}
	}

	open.set(move)
	if f.turn == hexgame.First {
		first.set(move)
	}
}
