package nn

import (
	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// A Tape runs a model in floats, and keeps every activation so that it can then
// run backwards for the gradient.
type Tape struct {
	shape Shape
	isa   kernel.ISA
	encoder
	analysis board.Analysis

	model, grad                *Model
	transposed, transposedGrad transposed

	ones      kernel.Matrix // a column, with a row for each cell
	in        field
	stages    []stage         // the input of each block, then that of the heads
	inner     []kernel.Sparse // inside each block, with a row for each cell
	sums      kernel.Matrix   // the same for one block, before its ReLU
	byChannel kernel.Sparse   // the transpose of one of inner, or of its gradient
	bias      kernel.Matrix
	hidden    kernel.Matrix
	// These have a column for each head.
	cellOutputs  kernel.Matrix // a row for each cell, in the net's frame
	boardOutputs kernel.Matrix

	// The loss's gradient by the activation of the same name.
	dTrunk                      field
	dPooled, dBias, dHidden     kernel.Matrix
	dCellOutputs, dBoardOutputs kernel.Matrix
}

// A field holds channels for each site of the grid. Its border stays zero.
type field struct {
	data    []float32
	cells   kernel.Matrix // a row for each cell
	patches kernel.Matrix // the same, with the channels of every tap
}

// A stage is the trunk at one depth, and its summary.
type stage struct {
	field
	pooled kernel.Matrix // each channel's mean, then each one's peak
	peakAt []int         // indexes into data
}

// NewTape returns a tape for models of one shape.
func NewTape(s Shape, isa kernel.ISA) *Tape {
	t := &Tape{
		shape: s, isa: isa,
		stages: make([]stage, s.Blocks+1), inner: make([]kernel.Sparse, s.Blocks),
		grad: NewModel(s), transposed: newTransposed(s), transposedGrad: newTransposed(s),
		bias: row(s.Channels), dBias: row(s.Channels),
		hidden: row(hiddenWidth), dHidden: row(hiddenWidth),
		boardOutputs: row(headColumns), dBoardOutputs: row(headColumns),
		dPooled: row(2 * s.Channels),
	}
	for i := range t.stages {
		t.stages[i].pooled, t.stages[i].peakAt = row(2*s.Channels), make([]int, s.Channels)
	}
	return t
}

// Load makes the tape run m as it is now, and clears the sum of gradients.
func (t *Tape) Load(m *Model) {
	t.model = m
	t.transposed.set(m)
	clear(t.grad.Params)
	clear(t.transposedGrad.Params)
}

func zeros(rows, cols int) kernel.Matrix { return kernel.Dense(make([]float32, rows*cols), rows, cols) }

func row(n int) kernel.Matrix { return zeros(1, n) }

func (t *Tape) prepare(size int) {
	if !t.resize(size) {
		return
	}
	cells := len(t.grid.cells)
	t.ones = kernel.Matrix{Data: []float32{1}, Rows: make([]int32, cells), Cols: []int32{0}}
	t.cellOutputs, t.dCellOutputs = zeros(cells, headColumns), zeros(cells, headColumns)
	t.sums = zeros(cells, t.shape.Channels)
	t.in.layOut(&t.grid, planes)
	t.dTrunk.layOut(&t.grid, t.shape.Channels)
	for i := range t.stages {
		t.stages[i].layOut(&t.grid, t.shape.Channels)
	}
}

func (f *field) layOut(g *grid, channels int) {
	if f.data == nil {
		f.data = make([]float32, maxSites*channels)
	}
	f.data = f.data[:g.sites()*channels]
	clear(f.data)
	rows, patch := f.cells.Rows[:0], f.patches.Cols[:0]
	for _, site := range g.cells {
		rows = append(rows, site*int32(channels))
	}
	for _, tap := range g.taps {
		for channel := range int32(channels) {
			patch = append(patch, tap*int32(channels)+channel)
		}
	}
	f.cells = kernel.Matrix{Data: f.data, Rows: rows, Cols: kernel.Offsets(channels, 1)}
	f.patches = kernel.Matrix{Data: f.data, Rows: rows, Cols: patch}
}

// forward is Evaluator.Evaluate in floats.
func (t *Tape) forward(b board.Board, halfTurn bool) {
	m := t.model
	t.prepare(b.Size)
	t.analysis.Read(b)
	t.encode(&t.analysis, halfTurn)
	for i, x := range t.input {
		t.in.data[i] = float32(x) / one
	}

	trunk := &t.stages[0]
	t.apply(&m.stem, trunk.cells, t.in.patches)
	t.activate(trunk)
	for i := range m.blocks {
		block, inner, next := &m.blocks[i], &t.inner[i], &t.stages[i+1]
		t.apply(&block.pooled, t.bias, trunk.pooled)
		t.apply(&block.first, t.sums, trunk.patches)
		t.isa.MulAdd(t.sums, t.ones, t.bias)
		inner.SetPositive(t.sums)

		copy(next.data, trunk.data)
		t.isa.MulAdd(next.cells, t.ones, block.second.Bias)
		t.isa.MulAddSparse(next.patches, inner, t.transposed.blocks[i].second.Weights)
		t.clearBorder(&next.field)
		t.activate(next)
		trunk = next
	}
	t.apply(&m.cellHeads, t.cellOutputs, trunk.cells)
	t.apply(&m.hidden, t.hidden, trunk.pooled)
	t.isa.Gate(t.hidden.Data, t.hidden.Data)
	t.apply(&m.boardHeads, t.boardOutputs, t.hidden)
}

// apply sets out to the layer's output.
func (t *Tape) apply(l *Layer, out, in kernel.Matrix) {
	clear(out.Data)
	t.isa.MulAdd(out, t.onesFor(out), l.Bias)
	t.isa.MulAdd(out, in, l.Weights)
}

// clearBorder undoes what a sum into patches has left outside the board.
func (t *Tape) clearBorder(f *field) {
	from := int32(0)
	for row := range t.grid.size {
		first := f.cells.Rows[row*t.grid.size]
		clear(f.data[from:first])
		from = first + int32(t.grid.size*t.shape.Channels)
	}
	clear(f.data[from:])
}

// onesFor returns a column of ones as tall as m.
func (t *Tape) onesFor(m kernel.Matrix) kernel.Matrix {
	ones := t.ones
	ones.Rows = ones.Rows[:len(m.Rows)]
	return ones
}

// activate applies the ReLU to a stage, and pools it.
func (t *Tape) activate(s *stage) {
	t.isa.Gate(s.data, s.data)

	c := t.shape.Channels
	clear(s.pooled.Data)
	clear(s.peakAt) // a channel of zeros peaks in the border, where no gradient flows
	means, peaks := t.means(s.pooled), s.pooled.Data[c:]
	t.isa.MulAdd(means, t.ones.T(), s.cells)
	t.divideByCells(means.Data)
	for _, at := range s.cells.Rows {
		for i, x := range s.data[at:][:len(peaks)] {
			if x > peaks[i] {
				peaks[i], s.peakAt[i] = x, int(at)+i
			}
		}
	}
}

// means returns the first half of a pooled row.
func (t *Tape) means(pooled kernel.Matrix) kernel.Matrix {
	c := t.shape.Channels
	return kernel.Matrix{Data: pooled.Data[:c], Rows: pooled.Rows, Cols: pooled.Cols[:c]}
}

func (t *Tape) divideByCells(xs []float32) {
	for i := range xs {
		xs[i] /= float32(len(t.grid.cells))
	}
}
