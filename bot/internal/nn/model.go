// Package nn is the policy and value net: its weights and their file, its
// inputs, fast evaluation in integers, and the float gradients that train it.
//
// The net is a stack of convolutions, so one set of weights serves every board
// size. It sees each position from the side to move, playing top to bottom.
package nn

import (
	"fmt"
	"math"
	"math/rand/v2"

	"hex/bot/internal/kernel"
)

const (
	hexTaps     = 7 // a cell and its six neighbours
	hiddenWidth = 64
	maxBlocks   = 32
	maxChannels = 256
)

// A Shape is the depth and width of a net.
type Shape struct {
	Blocks, Channels int
}

// Check returns an error if no net can have this shape.
func (s Shape) Check() error {
	if s.Blocks < 1 || s.Blocks > maxBlocks {
		return fmt.Errorf("a net has 1 to %d blocks, not %d", maxBlocks, s.Blocks)
	}
	if s.Channels < kernel.Lanes || s.Channels > maxChannels || s.Channels%kernel.Lanes != 0 {
		return fmt.Errorf("a net's channels are a multiple of %d up to %d, not %d",
			kernel.Lanes, maxChannels, s.Channels)
	}
	return nil
}

// A Layer is a convolution, or with a single tap a plain linear map.
type Layer struct {
	Taps    int
	Weights kernel.Matrix // a row for each tap and input, a column for each output
	Bias    kernel.Matrix // one row
}

// copyFrom copies a layer with the same inputs into the first outputs of l.
func (l *Layer) copyFrom(from *Layer) {
	outputs := len(from.Bias.Data)
	for i, row := range from.Weights.Rows {
		copy(l.Weights.Data[l.Weights.Rows[i]:], from.Weights.Data[row:][:outputs])
	}
	copy(l.Bias.Data, from.Bias.Data)
}

// A block is a residual block (He et al., "Deep Residual Learning", 2015) whose
// first convolution is biased by the mean and peak of each channel over the
// board (Wu, "Accelerating Self-Play Learning in Go", 2019).
type block struct {
	pooled, first, second Layer
}

// A Model is a net's weights as floats. Gradients and the like have the same form.
type Model struct {
	Shape  Shape
	Params []float32
	Layers []*Layer // views of Params, in order: each one's weights, then its bias

	stem                          Layer
	blocks                        []block
	hidden, cellHeads, boardHeads Layer
}

// NewModel returns a model of zeros. The shape must pass Check.
func NewModel(s Shape) *Model { return newModel(s, headColumns) }

// newModel is NewModel with so many columns of heads.
func newModel(s Shape, columns int) *Model {
	m := &Model{Shape: s, blocks: make([]block, s.Blocks)}
	type plan struct {
		layer                 *Layer
		taps, inputs, outputs int
	}
	c := s.Channels
	plans := []plan{{&m.stem, hexTaps, planes, c}}
	for i := range m.blocks {
		b := &m.blocks[i]
		plans = append(plans,
			plan{&b.pooled, 1, 2 * c, c},
			plan{&b.first, hexTaps, c, c},
			plan{&b.second, hexTaps, c, c})
	}
	plans = append(plans,
		plan{&m.hidden, 1, 2 * c, hiddenWidth},
		plan{&m.cellHeads, 1, c, columns},
		plan{&m.boardHeads, 1, hiddenWidth, columns})

	total := 0
	for _, p := range plans {
		total += (p.taps*p.inputs + 1) * p.outputs
	}
	m.Params = make([]float32, total)
	rest := m.Params
	take := func(rows, cols int) kernel.Matrix {
		matrix := kernel.Dense(rest, rows, cols)
		rest = rest[rows*cols:]
		return matrix
	}
	for _, p := range plans {
		*p.layer = Layer{Taps: p.taps, Weights: take(p.taps*p.inputs, p.outputs), Bias: take(1, p.outputs)}
		m.Layers = append(m.Layers, p.layer)
	}
	return m
}

// Clone returns a copy that shares nothing.
func (m *Model) Clone() *Model {
	clone := NewModel(m.Shape)
	copy(clone.Params, m.Params)
	return clone
}

// Randomise sets the weights from which training starts. Each block begins as
// the identity, which lets the net learn without batch normalisation (Zhang et
// al., "Fixup Initialization", 2019).
func (m *Model) Randomise(rng *rand.Rand) {
	clear(m.Params)
	fill := func(l *Layer, gain float64) {
		deviation := math.Sqrt(gain / float64(len(l.Weights.Rows)))
		for i := range l.Weights.Data {
			l.Weights.Data[i] = float32(deviation * rng.NormFloat64())
		}
	}
	fill(&m.stem, 2)
	for i := range m.blocks {
		fill(&m.blocks[i].first, 2)
	}
	fill(&m.hidden, 0.5)
	fill(&m.cellHeads, 0.25)
	fill(&m.boardHeads, 0.25)
}

// Deepened returns a model with at least so many blocks that gives the same
// answers: the new ones, spread among the old, begin as the identity (Chen et
// al., "Net2Net", 2016).
func (m *Model) Deepened(blocks int, rng *rand.Rand) *Model {
	deep := NewModel(Shape{Blocks: max(blocks, m.Shape.Blocks), Channels: m.Shape.Channels})
	deep.Randomise(rng)
	deep.stem.copyFrom(&m.stem)
	for i := range m.blocks {
		to, from := &deep.blocks[i*(len(deep.blocks)-1)/max(1, len(m.blocks)-1)], &m.blocks[i]
		to.pooled.copyFrom(&from.pooled)
		to.first.copyFrom(&from.first)
		to.second.copyFrom(&from.second)
	}
	deep.hidden.copyFrom(&m.hidden)
	deep.cellHeads.copyFrom(&m.cellHeads)
	deep.boardHeads.copyFrom(&m.boardHeads)
	return deep
}
