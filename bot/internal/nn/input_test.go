package nn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hex/bot/internal/board"
)

func TestTheNetSeesSymmetricPositionsAlike(t *testing.T) {
	const size = 7
	input := func(b board.Board, halfTurn bool) []int16 {
		var e encoder
		e.resize(size)
		e.encode(analyse(b), halfTurn)
		// Bridges are found greedily, so the order of the cells can show in these.
		for i := range e.input {
			plane := i % planes % planesPerSide
			if i%planes < emptyPlane && plane >= bridgedPlanes && plane <= carrierPlane {
				e.input[i] = 0
			}
		}
		return e.input
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for stones := 1; stones < 12; stones++ {
		b := randomExample(size, stones, rng).Board
		mirrored, turned := board.Board{Size: size, Turn: b.Turn.Other()}, board.Board{Size: size, Turn: b.Turn}
		for side := range b.Stones {
			for c := range b.Stones[side].All() {
				mirrored.Stones[1-side].Add(c%size*size + c/size)
				turned.Stones[side].Add(b.HalfTurn(c))
			}
		}
		want := input(b, false)
		if !slices.Equal(input(mirrored, false), want) {
			t.Errorf("%d stones: the mirror image with colours exchanged looks different", stones)
		}
		if !slices.Equal(input(turned, true), want) {
			t.Errorf("%d stones: two half turns do not cancel", stones)
		}
	}
}
