package nn

import (
	"math"

	"hex/bot/internal/kernel"
)

// productOne is 1.0 in a sum of activations times weights.
const productOne = one << kernel.WeightBits

// A Net is a model in 16 bits, ready to play. It never changes, so any number
// of evaluators may share it.
type Net struct {
	channels      int
	stem          fixedLayer
	blocks        []fixedBlock
	hidden        fixedLayer
	policy, value fixedLayer
}

type fixedBlock struct {
	pooled, first, second fixedLayer
}

type fixedLayer struct {
	filter kernel.Filter
	bias   []int32
}

// Quantise returns the model as a net.
func (m *Model) Quantise() *Net {
	n := &Net{
		channels: m.Shape.Channels,
		stem:     quantiseLayer(&m.stem),
		hidden:   quantiseLayer(&m.hidden),
		policy:   quantiseLayer(&m.policy),
		value:    quantiseLayer(&m.value),
	}
	for _, b := range m.blocks {
		n.blocks = append(n.blocks, fixedBlock{quantiseLayer(&b.pooled), quantiseLayer(&b.first), quantiseLayer(&b.second)})
	}
	return n
}

func quantiseLayer(l *Layer) fixedLayer {
	const half = 1 << (kernel.WeightBits - 1) // makes the kernel's shift round to nearest
	fixed := fixedLayer{filter: kernel.NewFilter(l.Weights)}
	fixed.bias = make([]int32, fixed.filter.Outputs())
	for i, b := range l.Bias.Data {
		fixed.bias[i] = int32(math.Round(float64(b)*productOne)) + half
	}
	return fixed
}
