package nn

import (
	"math"

	"hex/bot/internal/kernel"
)

// productOne is 1.0 in a sum of activations times weights.
const productOne = one << kernel.WeightBits

// A Net is a model in integers, ready to play. It never changes, so any number
// of evaluators may share it.
type Net struct {
	channels              int
	stem                  fixedLayer
	blocks                []fixedBlock
	hidden                fixedLayer
	cellHeads, boardHeads fixedLayer
}

type fixedBlock struct {
	pooled        fixedLayer
	first, second byteLayer
}

// A byteLayer is a convolution in 8 bits. These are nearly all of the work.
type byteLayer struct {
	filter kernel.ByteFilter
	bias   []int32
}

type fixedLayer struct {
	filter kernel.Filter
	bias   []int32
}

// Quantise returns the model as a net.
func (m *Model) Quantise() *Net {
	n := &Net{
		channels:   m.Shape.Channels,
		stem:       quantiseLayer(&m.stem),
		hidden:     quantiseLayer(&m.hidden),
		cellHeads:  quantiseLayer(&m.cellHeads),
		boardHeads: quantiseLayer(&m.boardHeads),
	}
	for _, b := range m.blocks {
		n.blocks = append(n.blocks, fixedBlock{quantiseLayer(&b.pooled), narrowLayer(&b.first), narrowLayer(&b.second)})
	}
	return n
}

func quantiseLayer(l *Layer) fixedLayer {
	filter := kernel.NewFilter(l.Weights)
	return fixedLayer{filter, quantiseBias(l, filter.Outputs())}
}

func narrowLayer(l *Layer) byteLayer {
	return byteLayer{kernel.NewByteFilter(l.Weights, l.Taps), quantiseBias(l, len(l.Bias.Data))}
}

// quantiseBias pads the layer's bias to so many outputs.
func quantiseBias(l *Layer, outputs int) []int32 {
	const half = 1 << (kernel.WeightBits - 1) // makes the kernel's shift round to nearest
	bias := make([]int32, outputs)
	for i, b := range l.Bias.Data {
		bias[i] = int32(math.Round(float64(b)*productOne)) + half
	}
	return bias
}
