package nn

import (
	"math"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// An Evaluator runs a net on one position at a time. It allocates only when
// the board size changes, and its results are the same on every instruction set.
type Evaluator struct {
	net *Net
	isa kernel.ISA
	encoder

	stemWindow, trunkWindow, pooledWindow kernel.Window

	trunk, inner, next []int16 // channels for each site; borders stay zero
	sums, bias         []int32
	pooled             []int16 // each channel's mean, then each one's peak
	dense              []int16 // the output of a layer that reads pooled
}

// NewEvaluator returns an evaluator that runs net on isa.
func NewEvaluator(net *Net, isa kernel.ISA) *Evaluator {
	c := net.channels
	return &Evaluator{
		net:          net,
		isa:          isa,
		pooledWindow: kernel.NewWindow([]int32{0}, []int32{0}, 2*c),
		trunk:        make([]int16, maxSites*c),
		inner:        make([]int16, maxSites*c),
		next:         make([]int16, maxSites*c),
		sums:         make([]int32, c),
		bias:         make([]int32, c),
		pooled:       make([]int16, 2*c),
		dense:        make([]int16, max(c, valueWidth)),
	}
}

// Evaluate returns the position's value for the side to move, from -1 to 1.
// With halfTurn the net sees the board upside down, and gives a second opinion.
func (e *Evaluator) Evaluate(a *board.Analysis, halfTurn bool) float32 {
	e.prepare(a.Board.Size)
	e.encode(a, halfTurn)

	stem := &e.net.stem
	e.isa.Convolve(&kernel.Conv{Window: &e.stemWindow, Filter: &stem.filter, Bias: stem.bias, In: e.input, Out: e.trunk})
	for i := range e.net.blocks {
		e.runBlock(&e.net.blocks[i])
	}
	e.readPooled(&e.net.hidden, 0)
	logOdds := e.net.value.apply(e.dense)
	return float32(math.Tanh(float64(logOdds) / 2))
}

// Logit returns the policy's logit for a move in the position last evaluated.
func (e *Evaluator) Logit(c board.Cell) float32 {
	return e.net.policy.apply(e.trunk[e.site(c)*e.net.channels:])
}

func (e *Evaluator) prepare(size int) {
	if !e.resize(size) {
		return
	}
	e.stemWindow = kernel.NewWindow(e.grid.cells, e.grid.taps, planes)
	e.trunkWindow = kernel.NewWindow(e.grid.cells, e.grid.taps, e.net.channels)
	clear(e.trunk)
	clear(e.inner)
	clear(e.next)
}

func (e *Evaluator) runBlock(b *fixedBlock) {
	e.readPooled(&b.pooled, math.MinInt16)
	for i, bias := range b.first.bias {
		e.bias[i] = bias + int32(e.dense[i])<<kernel.WeightBits
	}
	w := &e.trunkWindow
	e.isa.Convolve(&kernel.Conv{Window: w, Filter: &b.first.filter, Bias: e.bias, In: e.trunk, Out: e.inner})
	e.isa.Convolve(&kernel.Conv{Window: w, Filter: &b.second.filter, Bias: b.second.bias, In: e.inner, Skip: e.trunk, Out: e.next})
	e.trunk, e.next = e.next, e.trunk
}

// readPooled pools the trunk and passes it through l, into e.dense.
func (e *Evaluator) readPooled(l *fixedLayer, floor int16) {
	c, cells := e.net.channels, int32(len(e.grid.cells))
	e.isa.Pool(e.sums, e.pooled[c:], e.trunk[:e.grid.sites()*c])
	for i, sum := range e.sums {
		e.pooled[i] = int16((sum + cells/2) / cells)
	}
	e.isa.Convolve(&kernel.Conv{Window: &e.pooledWindow, Filter: &l.filter, Bias: l.bias, In: e.pooled, Out: e.dense, Floor: floor})
}
