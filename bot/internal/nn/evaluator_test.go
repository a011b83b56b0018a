package nn

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// Twins on one machine share their float code, so only a recorded result shows
// that architectures agree. Record a new one when the net or its inputs change.
func TestEveryArchitectureGivesTheSameEvaluation(t *testing.T) {
	const want = 0x2e42bc98
	rng := rand.New(rand.NewPCG(7, 7))
	m := NewModel(Shape{Blocks: 2, Channels: 32})
	for i := range m.Params {
		// Exact, unlike noisyModel, whose arithmetic arm64 fuses.
		m.Params[i] = float32(rng.IntN(1<<14)-1<<13) / (1 << 16)
	}
	e, sum := NewEvaluator(m.Quantise(), kernel.Best()), crc32.NewIEEE()
	for size := board.MinSize; size <= board.MaxSize; size++ {
		b := randomExample(size, size*size/3, rng).Board
		fmt.Fprintln(sum, e.Evaluate(analyse(b), size%2 == 0))
		for c := range board.Cell(b.Cells()) {
			fmt.Fprintln(sum, e.Logit(c))
		}
	}
	if got := sum.Sum32(); got != want {
		t.Errorf("the evaluations have checksum %#08x, want %#08x", got, want)
	}
}
