package nn

import (
	"math"
	"slices"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// An Evaluator runs a net on one position at a time. It allocates only when
// the board size changes, and its results are the same on every instruction set.
type Evaluator struct {
	net *Net
	isa kernel.ISA
	encoder

	stemWindow, trunkWindow, cellWindow kernel.Window // over the board
	pooledWindow, hiddenWindow          kernel.Window // over one vector

	trunk, inner, next        []int16      // channels for each site; borders stay zero
	bytes                     kernel.Bytes // the input of a block's convolution
	sums, bias                []int32
	pooled                    []int16 // each channel's mean, then each one's peak
	dense                     []int16 // the output of a layer that reads pooled
	cellOutputs, boardOutputs []int16 // a column for each head
}

// here is a lone cell, or a lone tap.
var here = []int32{0}

// The floors of a layer's output.
const (
	relu   = 0
	linear = math.MinInt16
)

// NewEvaluator returns an evaluator that runs net on isa.
func NewEvaluator(net *Net, isa kernel.ISA) *Evaluator {
	c := net.channels
	return &Evaluator{
		net:          net,
		isa:          isa,
		pooledWindow: kernel.NewWindow(here, here, 2*c),
		hiddenWindow: kernel.NewWindow(here, here, hiddenWidth),
		trunk:        make([]int16, maxSites*c),
		inner:        make([]int16, maxSites*c),
		next:         make([]int16, maxSites*c),
		sums:         make([]int32, c),
		bias:         make([]int32, c),
		pooled:       make([]int16, 2*c),
		dense:        make([]int16, max(c, hiddenWidth)),
		cellOutputs:  make([]int16, maxSites*headColumns),
		boardOutputs: make([]int16, headColumns),
	}
}

// Twin returns another evaluator of the same net, for another goroutine.
func (e *Evaluator) Twin() *Evaluator { return NewEvaluator(e.net, e.isa) }

// Evaluate returns the position's value for the side to move, from -1 to 1.
// With halfTurn the net sees the board upside down, and gives a second opinion.
func (e *Evaluator) Evaluate(a *board.Analysis, halfTurn bool) float32 {
	e.prepare(a.Board.Size)
	e.encode(a, halfTurn)

	e.apply(&e.net.stem, &e.stemWindow, e.trunk, e.input, relu)
	for i := range e.net.blocks {
		e.runBlock(&e.net.blocks[i])
	}
	e.apply(&e.net.cellHeads, &e.cellWindow, e.cellOutputs, e.trunk, linear)
	e.pool()
	e.apply(&e.net.hidden, &e.pooledWindow, e.dense, e.pooled, relu)
	e.apply(&e.net.boardHeads, &e.hiddenWindow, e.boardOutputs, e.dense, linear)
	return float32(math.Tanh(float64(e.boardOutputs[valueColumn]) / one / 2))
}

// Logit returns the policy's logit for a move in the position last evaluated.
func (e *Evaluator) Logit(c board.Cell) float32 {
	return float32(e.cellOutputs[e.sites[c]*headColumns+policyColumn]) / one
}

func (e *Evaluator) prepare(size int) {
	if !e.resize(size) {
		return
	}
	e.stemWindow = kernel.NewWindow(e.grid.cells, e.grid.taps, planes)
	e.trunkWindow = kernel.NewWindow(e.grid.cells, e.grid.taps, e.net.channels)
	e.cellWindow = kernel.NewWindow(e.grid.cells, here, e.net.channels)
	clear(e.trunk)
	clear(e.inner)
	clear(e.next)
}

func (e *Evaluator) runBlock(b *fixedBlock) {
	e.pool()
	e.apply(&b.pooled, &e.pooledWindow, e.dense, e.pooled, linear)
	for i, bias := range b.first.bias {
		e.bias[i] = bias + int32(e.dense[i])<<kernel.WeightBits
	}
	conv := kernel.ByteConv{Window: &e.trunkWindow, In: &e.bytes}
	e.narrow(e.trunk)
	conv.Filter, conv.Bias, conv.Out = &b.first.filter, e.bias, e.inner
	e.isa.ConvolveBytes(&conv)

	e.isa.Pool(e.sums, e.peaks(), e.onGrid(e.inner))
	e.narrow(e.inner)
	conv.Filter, conv.Bias, conv.Skip, conv.Out = &b.second.filter, b.second.bias, e.trunk, e.next
	e.isa.ConvolveBytes(&conv)
	e.trunk, e.next = e.next, e.trunk
}

func (e *Evaluator) apply(l *fixedLayer, w *kernel.Window, out, in []int16, floor int16) {
	e.isa.Convolve(&kernel.Conv{Window: w, Filter: &l.filter, Bias: l.bias, In: in, Out: out, Floor: floor})
}

// pool sums the trunk up in e.pooled.
func (e *Evaluator) pool() {
	cells := int32(len(e.grid.cells))
	e.isa.Pool(e.sums, e.peaks(), e.onGrid(e.trunk))
	for i, sum := range e.sums {
		e.pooled[i] = int16((sum + cells/2) / cells)
	}
}

// narrow sets e.bytes from the activations that were last pooled.
func (e *Evaluator) narrow(activations []int16) {
	e.isa.Narrow(&e.bytes, e.onGrid(activations), slices.Max(e.peaks()))
}

func (e *Evaluator) peaks() []int16 { return e.pooled[e.net.channels:] }

// onGrid returns the part of a buffer that this board size uses.
func (e *Evaluator) onGrid(activations []int16) []int16 {
	return activations[:e.grid.sites()*e.net.channels]
}
