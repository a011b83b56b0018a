package train

import (
	"math"

	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
)

const (
	momentum    = 0.9
	squareDecay = 0.99
	weightDecay = 0.03
	adamShare   = 0.2 // of Muon's learning rate
	warmUpSteps = 30
	// averageShare is the newest weights' part in the running average.
	averageShare = 0.008
)

// An optimiser moves the convolutions by Muon (Jordan et al., "Muon: An
// Optimizer for Hidden Layers in Neural Networks", 2024), and all else by Adam
// (Kingma and Ba, 2015).
type optimiser struct {
	isa     kernel.ISA
	steps   int
	model   *nn.Model
	average *nn.Model // of recent weights; it plays better than the newest
	mean    *nn.Model // of recent gradients
	square  *nn.Model // of their squares
}

func newOptimiser(m *nn.Model, isa kernel.ISA) *optimiser {
	return &optimiser{isa: isa, model: m, average: m.Clone(), mean: nn.NewModel(m.Shape), square: nn.NewModel(m.Shape)}
}

// step moves the model against grad, which it overwrites.
func (o *optimiser) step(grad *nn.Model, rate float32) {
	o.steps++
	rate *= min(1, float32(o.steps)/warmUpSteps)
	for i, l := range o.model.Layers {
		g, mean, square := grad.Layers[i], o.mean.Layers[i], o.square.Layers[i]
		if l.Taps > 1 {
			o.muon(g.Weights, mean.Weights.Data)
		} else {
			o.adam(g.Weights.Data, mean.Weights.Data, square.Weights.Data)
		}
		o.adam(g.Bias.Data, mean.Bias.Data, square.Bias.Data)
	}

	// Early weights are soon out of date, so the average starts short.
	share := max(averageShare, 4/float32(o.steps+4))
	weights, average := o.model.Params, o.average.Params
	for i, direction := range grad.Params {
		decay := weightDecay * weights[i]
		weights[i] = flush(weights[i] - rate*(direction+decay))
		average[i] = flush(average[i] + share*(weights[i]-average[i]))
	}
}

// adam turns a gradient into a direction, in place.
func (o *optimiser) adam(grad, mean, square []float32) {
	const epsilon = 1e-6
	unbias := 1 / (1 - math.Pow(squareDecay, float64(o.steps)))
	for i, g := range grad {
		mean[i] = flush(momentum*mean[i] + (1-momentum)*g)
		square[i] = flush(squareDecay*square[i] + (1-squareDecay)*g*g)
		grad[i] = adamShare * mean[i] / float32(math.Sqrt(unbias*float64(square[i]))+epsilon)
	}
}

// muon turns a gradient into a direction, in place.
func (o *optimiser) muon(grad kernel.Matrix, mean []float32) {
	for i, g := range grad.Data {
		mean[i] = flush(momentum*mean[i] + g)
		grad.Data[i] = g + momentum*mean[i] // Nesterov's look ahead
	}
	orthogonalise(o.isa, grad)
}

// orthogonalise brings the singular values of a dense matrix near to 1, by five
// Newton–Schulz steps: X ← X(a + bG + cG²), where G = XᵀX.
func orthogonalise(isa kernel.ISA, x kernel.Matrix) {
	const a, b, c = 3.4445, -4.775, 2.0315 // Muon's coefficients
	var squares float64
	for _, v := range x.Data {
		squares += float64(v) * float64(v)
	}
	scale := float32(1 / (math.Sqrt(squares) + 1e-12))
	for i := range x.Data {
		x.Data[i] = flush(scale * x.Data[i])
	}

	n := len(x.Cols)
	zeros := func(rows int) kernel.Matrix { return kernel.Dense(make([]float32, rows*n), rows, n) }
	gram, factor, old := zeros(n), zeros(n), zeros(len(x.Rows))
	for range 5 {
		clear(gram.Data)
		isa.MulAdd(gram, x.T(), x)
		clear(factor.Data)
		isa.MulAdd(factor, gram, gram)
		for i, g := range gram.Data {
			factor.Data[i] = flush(b*g + c*factor.Data[i])
		}
		for i := range n {
			factor.Data[i*n+i] += a
		}
		copy(old.Data, x.Data)
		clear(x.Data)
		isa.MulAdd(x, old, factor)
	}
}

// flush zeroes a number that is decaying towards the denormal range, where
// arithmetic is a hundred times slower. Go cannot ask the processor to do so.
func flush(x float32) float32 {
	if math.Abs(float64(x)) < 1e-18 {
		return 0
	}
	return x
}
