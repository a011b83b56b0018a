// Package nn is the policy and value net: its weights and their file, its
// inputs, fast 16-bit evaluation, and the float gradients that train it.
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
	valueWidth  = 64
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
		return fmt.Errorf("a net's channels are a multiple of %d up to %d, not %d", kernel.Lanes, maxChannels, s.Channels)
	}
	return nil
}

// A Layer is a convolution, or with a single tap a plain linear map.
type Layer struct {
	Taps    int
	Weights kernel.Matrix // a row for each tap and input, a column for each output
	Bias    kernel.Matrix // one row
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

	stem                  Layer
	blocks                []block
	hidden, policy, value Layer
}

// NewModel returns a model of zeros. The shape must pass Check.
func NewModel(s Shape) *Model {
	m := &Model{Shape: s, blocks: make([]block, s.Blocks)}
	type plan struct {
		layer                 *Layer
		taps, inputs, outputs int
	}
	c := s.Channels
	plans := []plan{{&m.stem, hexTaps, planes, c}}
	for i := range m.blocks {
		b := &m.blocks[i]
		plans = append(plans, plan{&b.pooled, 1, 2 * c, c}, plan{&b.first, hexTaps, c, c}, plan{&b.second, hexTaps, c, c})
	}
	plans = append(plans, plan{&m.hidden, 1, 2 * c, valueWidth}, plan{&m.policy, 1, c, 1}, plan{&m.value, 1, valueWidth, 1})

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
	fill(&m.policy, 0.25)
	fill(&m.value, 0.25)
}

// Deepened returns a model with at least so many blocks that gives the same
// answers: the new ones, spread among the old, begin as the identity (Chen et
// al., "Net2Net", 2016).
func (m *Model) Deepened(blocks int, rng *rand.Rand) *Model {
	deep := NewModel(Shape{Blocks: max(blocks, m.Shape.Blocks), Channels: m.Shape.Channels})
	deep.Randomise(rng)
	pairs := map[*Layer]*Layer{&deep.stem: &m.stem, &deep.hidden: &m.hidden, &deep.policy: &m.policy, &deep.value: &m.value}
	for i := range m.blocks {
		to, from := &deep.blocks[i*(len(deep.blocks)-1)/max(1, len(m.blocks)-1)], &m.blocks[i]
		pairs[&to.pooled], pairs[&to.first], pairs[&to.second] = &from.pooled, &from.first, &from.second
	}
	for to, from := range pairs {
		copy(to.Weights.Data, from.Weights.Data)
		copy(to.Bias.Data, from.Bias.Data)
	}
	return deep
}

// Reverse sets m's weights to those that carry a gradient backwards through
// from's: each tap's matrix is transposed, and the taps change places with
// their opposites. Only a Tape can use the result.
func (m *Model) Reverse(from *Model) {
	for i, l := range from.Layers {
		inputs, outputs := len(l.Weights.Rows)/l.Taps, len(l.Weights.Cols)
		to := &m.Layers[i].Weights
		if len(to.Cols) != inputs {
			*to = kernel.Dense(to.Data, l.Taps*outputs, inputs)
		}
		for tap := range l.Taps {
			source := l.Weights.Data[tap*inputs*outputs:]
			target := to.Data[(l.Taps-1-tap)*inputs*outputs:]
			for in := range inputs {
				for out := range outputs {
					target[out*inputs+in] = source[in*outputs+out]
				}
			}
		}
	}
}
