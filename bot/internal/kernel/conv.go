package kernel

import "math"

// WeightBits is the number of binary places in a 16-bit weight.
const WeightBits = 12

// A Filter is the 16-bit weights of a layer.
type Filter struct {
	inputs, outputs int
	// Weights lie in the order in which they are read: by group of Lanes
	// outputs, by pair of inputs, by output, and then the two of the pair.
	weights []int16
}

// NewFilter quantises a matrix of inputs by outputs. The inputs must be a
// multiple of Lanes, and the outputs are padded to one with zeros.
func NewFilter(m Matrix) Filter {
	f := Filter{inputs: len(m.Rows), outputs: (len(m.Cols) + Lanes - 1) / Lanes * Lanes}
	if f.inputs%Lanes != 0 {
		panic("kernel: a filter's inputs must fill their lanes")
	}
	f.weights = make([]int16, f.inputs*f.outputs)
	for in, row := range m.Rows {
		for out, col := range m.Cols {
			at := out/Lanes*Lanes*f.inputs + in/2*2*Lanes + out%Lanes*2 + in%2
			f.weights[at] = quantise(m.Data[row+col])
		}
	}
	return f
}

// Outputs counts the filter's outputs, with the padding.
func (f *Filter) Outputs() int { return f.outputs }

// quantise returns the 16-bit weight nearest to w.
func quantise(w float32) int16 {
	return int16(max(-math.MaxInt16, min(math.Round(float64(w)*(1<<WeightBits)), math.MaxInt16)))
}

// A Window says where a convolution reads and writes. Buffers hold the channels
// of one cell after those of another.
type Window struct {
	channels int     // of the input
	cells    []int32 // the last is repeated to fill a tile
	runs     []int32 // offsets from a cell's input to each run of Lanes inputs
}

// NewWindow returns the window that computes each of cells from the cells that
// lie taps away. Both lists must rise.
func NewWindow(cells, taps []int32, channels int) Window {
	w := Window{channels: channels, cells: append([]int32(nil), cells...)}
	for len(w.cells)%tileRows != 0 {
		w.cells = append(w.cells, cells[len(cells)-1])
	}
	for _, tap := range taps {
		for channel := 0; channel < channels; channel += Lanes {
			w.runs = append(w.runs, tap*int32(channels)+int32(channel))
		}
	}
	return w
}

// A Conv is one convolution in fixed point:
//
//	Out = max(Floor, (Bias + In × Filter) >> WeightBits + Skip)
//
// The sum of products wraps at 32 bits; what follows saturates at 16.
type Conv struct {
	Window *Window
	Filter *Filter
	Bias   []int32
	In     []int16
	Skip   []int16 // may be nil
	Out    []int16 // must not overlap In or Skip
	Floor  int16   // zero makes a ReLU
}

// Convolve computes c.Out at the window's cells, and leaves the rest alone.
func (isa ISA) Convolve(c *Conv) {
	c.Window.mustFit(c.Filter.inputs, c.Filter.outputs, len(c.In), c.Bias, c.Skip, c.Out)
	for first := isa.convolveVector(c); first < c.Filter.outputs; first += Lanes {
		convolveGo(c, first)
	}
}

// mustFit panics if a buffer is too short for a filter of this shape, as the assembly checks nothing.
func (w *Window) mustFit(inputs, outputs, inLength int, bias []int32, skip, out []int16) {
	if len(w.runs)*Lanes != inputs {
		panic("kernel: the window does not match the filter")
	}
	first, last := int(w.cells[0]), int(w.cells[len(w.cells)-1])
	if first*w.channels+int(w.runs[0]) < 0 || last*w.channels+int(w.runs[len(w.runs)-1])+Lanes > inLength {
		panic("kernel: the window leaves the input")
	}
	_ = bias[outputs-1]
	_ = out[(last+1)*outputs-1]
	if skip != nil {
		_ = skip[(last+1)*outputs-1]
	}
}

// convolveGo computes Lanes outputs, starting at first.
func convolveGo(c *Conv, first int) {
	for _, cell := range c.Window.cells {
		sums := [Lanes]int32(c.Bias[first:])
		weights := c.Filter.weights[first*c.Filter.inputs:]
		for _, run := range c.Window.runs {
			in := c.In[int(cell)*c.Window.channels+int(run):]
			addRun(&sums, (*[Lanes]int16)(in), (*[Lanes * Lanes]int16)(weights))
			weights = weights[Lanes*Lanes:]
		}
		store(&sums, c.Out, c.Skip, int(cell)*c.Filter.outputs+first, c.Floor)
	}
}

// store turns sums into the outputs from an index on.
func store(sums *[Lanes]int32, out, skip []int16, at int, floor int16) {
	for i, sum := range sums {
		y := saturate(sum >> WeightBits)
		if skip != nil {
			y = saturate(int32(y) + int32(skip[at+i]))
		}
		out[at+i] = max(y, floor)
	}
}

func addRun(sums *[Lanes]int32, in *[Lanes]int16, weights *[Lanes * Lanes]int16) {
	for pair := 0; pair < Lanes; pair += 2 {
		x, y := int32(in[pair]), int32(in[pair+1])
		if x|y == 0 {
			continue // common after a ReLU
		}
		w := (*[2 * Lanes]int16)(weights[pair*Lanes:])
		for i := range sums {
			sums[i] += x*int32(w[2*i]) + y*int32(w[2*i+1])
		}
	}
}

func saturate(x int32) int16 { return int16(max(math.MinInt16, min(x, math.MaxInt16))) }

// Pool sets the sum and the peak of each channel over all the cells of in,
// which must not be negative. There are len(sums) channels, a multiple of Lanes.
func (isa ISA) Pool(sums []int32, peaks, in []int16) {
	peaks = peaks[:len(sums)]
	if isa.poolVector(sums, peaks, in) {
		return
	}
	clear(sums)
	clear(peaks)
	for ; len(in) >= len(sums); in = in[len(sums):] {
		for i, x := range in[:len(sums)] {
			sums[i] += int32(x)
			peaks[i] = max(peaks[i], x)
		}
	}
}
