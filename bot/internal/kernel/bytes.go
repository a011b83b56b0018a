package kernel

import (
	"math"
	"slices"
)

// A convolution in 8 bits takes half the instructions of one in 16, as long as its sums stay in 16 bits.
const (
	// bytePeak is what the largest input becomes.
	bytePeak = math.MaxInt8
	// byteMass bounds the total of the weights of one sign in one sum. For the sum to overflow, the inputs
	// of those weights must average over half the largest input on the board, which is very rare in a net.
	byteMass = 450
)

const (
	// stepBits is the number of binary places in a ByteFilter's steps.
	stepBits = 20
	// finestStep keeps the scale of very small weights from rounding to zero.
	finestStep = 1 << (stepBits - 9)
	// factorBits is the number of binary places in the factor of Bytes.
	factorBits = 15
)

// A ByteFilter is the 8-bit weights of a layer.
type ByteFilter struct {
	inputs, outputs int
	steps           []int64 // for each output, the weight that 1 stands for
	// plain lies by group of Lanes outputs, by input, and by output.
	plain []int16
	// packed is the same numbers as x86 reads them: by group of Lanes outputs,
	// by four inputs, by output, and then the four.
	packed []int8
}

// NewByteFilter quantises a matrix with a row for each tap and input channel, and a
// column for each output. The channels and the outputs must be multiples of Lanes.
func NewByteFilter(m Matrix, taps int) ByteFilter {
	f := ByteFilter{inputs: len(m.Rows), outputs: len(m.Cols)}
	channels := f.inputs / taps
	if channels%Lanes != 0 || f.outputs%Lanes != 0 {
		panic("kernel: a filter's inputs and outputs must fill their lanes")
	}
	f.plain, f.packed = make([]int16, f.inputs*f.outputs), make([]int8, f.inputs*f.outputs)
	for out, col := range m.Cols {
		step := byteStep(m, col)
		f.steps = append(f.steps, step)
		group, lane := out/Lanes*Lanes*f.inputs, out%Lanes
		for channel := range channels {
			// Neighbouring cells hold like values, so each tap makes up for the rounding of the last.
			var owed float64
			for in := channel; in < f.inputs; in += channels {
				owed += float64(m.Data[m.Rows[in]+col]) * (1 << stepBits) / float64(step)
				w := max(-math.MaxInt8, min(math.Round(owed), math.MaxInt8))
				owed -= w
				f.plain[group+in*Lanes+lane] = int16(w)
				f.packed[group+in/4*4*Lanes+lane*4+in%4] = int8(w)
			}
		}
	}
	return f
}

// byteStep returns the step for the column at an offset.
func byteStep(m Matrix, col int32) int64 {
	var positive, negative [2]float64 // by sum
	var largest float64
	for in, row := range m.Rows {
		w := float64(m.Data[row+col])
		positive[in/2%2] += max(w, 0)
		negative[in/2%2] += max(-w, 0)
		largest = max(largest, math.Abs(w))
	}
	mass := max(positive[0], positive[1], negative[0], negative[1])
	step := max(mass/byteMass, largest/math.MaxInt8)
	return int64(max(finestStep, min(math.Ceil(step*(1<<stepBits)), math.MaxInt32)))
}

// scales returns what turns the sums of Lanes outputs into those of a 16-bit convolution.
func (f *ByteFilter) scales(first int, factor int16) (scales [Lanes]int16) {
	for i, step := range f.steps[first:][:Lanes] {
		scale := (step<<(factorBits+WeightBits-stepBits) + int64(factor/2)) / int64(factor)
		scales[i] = int16(min(scale, math.MaxInt16))
	}
	return scales
}

// Bytes are 16-bit activations, scaled to fit in 8.
type Bytes struct {
	values []int8
	factor int16 // by which they were multiplied
}

// Narrow sets out from in, whose length is a multiple of Lanes and whose values are from 0 to peak.
func (isa ISA) Narrow(out *Bytes, in []int16, peak int16) {
	out.values = slices.Grow(out.values[:0], len(in))[:len(in)]
	out.factor = int16(bytePeak << factorBits / max(int32(peak), bytePeak+1))
	if isa.narrowVector(out.values, in, out.factor) {
		return
	}
	for i, x := range in {
		out.values[i] = int8((int32(x)*int32(out.factor) + 1<<(factorBits-1)) >> factorBits)
	}
}

// A ByteConv is close to the Conv of the same weights and inputs with a Floor of zero.
//
// Each output has two sums, which take pairs of inputs in turn and wrap at 16 bits.
// They are then scaled and added to the bias, and the rest is as in a Conv.
type ByteConv struct {
	Window *Window
	Filter *ByteFilter
	Bias   []int32
	In     *Bytes
	Skip   []int16 // may be nil
	Out    []int16 // must not overlap Skip
}

// ConvolveBytes computes c.Out at the window's cells, and leaves the rest alone.
func (isa ISA) ConvolveBytes(c *ByteConv) {
	c.Window.mustFit(c.Filter.inputs, c.Filter.outputs, len(c.In.values), c.Bias, c.Skip, c.Out)
	if isa.convolveBytesVector(c) {
		return
	}
	for first := 0; first < c.Filter.outputs; first += Lanes {
		convolveBytesGo(c, first)
	}
}

// convolveBytesGo computes Lanes outputs, starting at first.
func convolveBytesGo(c *ByteConv, first int) {
	scales := c.Filter.scales(first, c.In.factor)
	for _, cell := range c.Window.cells {
		var halves [2][Lanes]int16
		weights := c.Filter.plain[first*c.Filter.inputs:]
		for _, run := range c.Window.runs {
			in := c.In.values[int(cell)*c.Window.channels+int(run):]
			addByteRun(&halves, (*[Lanes]int8)(in), (*[Lanes * Lanes]int16)(weights))
			weights = weights[Lanes*Lanes:]
		}
		sums := [Lanes]int32(c.Bias[first:])
		for i, scale := range scales {
			sums[i] += (int32(halves[0][i]) + int32(halves[1][i])) * int32(scale)
		}
		store(&sums, c.Out, c.Skip, int(cell)*c.Filter.outputs+first, 0)
	}
}

func addByteRun(halves *[2][Lanes]int16, in *[Lanes]int8, weights *[Lanes * Lanes]int16) {
	for pair := 0; pair < Lanes; pair += 2 {
		x, y := int16(in[pair]), int16(in[pair+1])
		if x|y == 0 {
			continue // common after a ReLU
		}
		sums, w := &halves[pair/2%2], (*[2 * Lanes]int16)(weights[pair*Lanes:])
		for i := range sums {
			sums[i] += x*w[i] + y*w[Lanes+i]
		}
	}
}
