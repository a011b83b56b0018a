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
	policy, value head
}

type fixedBlock struct {
	pooled, first, second fixedLayer
}

type fixedLayer struct {
	filter kernel.Filter
	bias   []int32
}

// A head is a layer with one output.
type head struct {
	weights []int16
	bias    float32
}

// Quantise returns the model as a net.
func (m *Model) Quantise() *Net {
	n := &Net{
		channels: m.Shape.Channels,
		stem:     quantiseLayer(&m.stem),
		hidden:   quantiseLayer(&m.hidden),
		policy:   quantiseHead(&m.policy),
		value:    quantiseHead(&m.value),
	}
	for _, b := range m.blocks {
		n.blocks = append(n.blocks, fixedBlock{quantiseLayer(&b.pooled), quantiseLayer(&b.first), quantiseLayer(&b.second)})
	}
	return n
}

func quantiseLayer(l *Layer) fixedLayer {
	const half = 1 << (kernel.WeightBits - 1) // makes the kernel's shift round to nearest
	fixed := fixedLayer{filter: kernel.NewFilter(l.Weights)}
	for _, b := range l.Bias.Data {
		fixed.bias = append(fixed.bias, int32(math.Round(float64(b)*productOne))+half)
	}
	return fixed
}

func quantiseHead(l *Layer) head {
	h := head{bias: l.Bias.Data[0]}
	for _, w := range l.Weights.Data {
		h.weights = append(h.weights, kernel.QuantiseWeight(w))
	}
	return h
}

func (h *head) apply(in []int16) float32 {
	in = in[:len(h.weights)]
	var sum int64
	for i, w := range h.weights {
		sum += int64(w) * int64(in[i])
	}
	return float32(sum)/productOne + h.bias
}
