package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomMatrix(rows, cols int, rng *rand.Rand) Matrix {
	data := make([]float32, rows*cols)
	for i := range data {
		data[i] = float32(rng.NormFloat64())
	}
	return Dense(data, rows, cols)
}

func randomInts(n, low, high int, rng *rand.Rand) []int16 {
	xs := make([]int16, n)
	for i := range xs {
		xs[i] = int16(low + rng.IntN(high-low+1))
	}
	return xs
}

func draw[T any](n int, from []T, rng *rand.Rand) []T {
	xs := make([]T, n)
	for i := range xs {
		xs[i] = from[rng.IntN(len(from))]
	}
	return xs
}

func TestMulAddAddsTheProduct(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, isa := range Available() {
		for _, dims := range [][3]int{{1, 1, 1}, {1, 64, 32}, {6, 5, 16}, {13, 1, 48}, {20, 33, 67}} {
			rows, depth, cols := dims[0], dims[1], dims[2]
			a, b, c := randomMatrix(depth, rows, rng).T(), randomMatrix(depth, cols, rng), randomMatrix(rows, cols, rng)
			want := slices.Clone(c.Data)
			for i := range want {
				for k := range depth {
					want[i] += a.Data[k*rows+i/cols] * b.Data[k*cols+i%cols]
				}
			}
			isa.MulAdd(c, a, b)
			if !slices.EqualFunc(c.Data, want, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-4 }) {
				t.Errorf("%v, %v: got %v, want %v", isa, dims, c.Data, want)
			}
		}
	}
}

func TestGateKeepsOnlyWhatLiesOverAPositive(t *testing.T) {
	for _, isa := range Available() {
		x := []float32{1, 2, 3, -4, 5, 6, 7, 8, 9, -10, 11}
		isa.Gate(x, []float32{1, 0, -1, 2, 0.1, -3, 0, 4, 0, 1, -1})
		if want := []float32{1, 0, 0, -4, 5, 0, 0, 8, 0, -10, 0}; !slices.Equal(x, want) {
			t.Errorf("%v: got %v, want %v", isa, x, want)
		}
	}
}

// Inputs over the whole range make the sums wrap and the outputs saturate.
func TestConvolveMatchesItsDefinitionBitForBit(t *testing.T) {
	const sites = 12
	rng := rand.New(rand.NewPCG(2, 2))
	cells, taps := []int32{2, 3, 4, 6, 7, 8, 10}, []int32{-2, 0, 1}
	for trial := range 24 {
		inputs, outputs := Lanes*(1+trial%2), Lanes*(1+trial%3)
		reach := []int{300, math.MaxInt16}[rng.IntN(2)]
		weights := randomMatrix(len(taps)*inputs, outputs, rng)
		window, filter := NewWindow(cells, taps, inputs), NewFilter(weights)
		c := Conv{Window: &window, Filter: &filter, In: randomInts(sites*inputs, -reach, reach, rng)}
		c.Floor = []int16{0, math.MinInt16}[rng.IntN(2)]
		for range outputs {
			c.Bias = append(c.Bias, rng.Int32N(1<<21)-1<<20)
		}
		if rng.IntN(2) == 0 {
			c.Skip = randomInts(sites*outputs, -reach, reach, rng)
		}

		want := make([]int16, sites*outputs)
		for _, cell := range cells {
			for out, sum := range c.Bias {
				for k := range weights.Rows {
					x := c.In[int(cell+taps[k/inputs])*inputs+k%inputs]
					sum += int32(x) * int32(quantise(weights.Data[k*outputs+out]))
				}
				at, y := int(cell)*outputs+out, saturate(sum>>WeightBits)
				if c.Skip != nil {
					y = saturate(int32(y) + int32(c.Skip[at]))
				}
				want[at] = max(y, c.Floor)
			}
		}
		for _, isa := range Available() {
			c.Out = make([]int16, len(want))
			if isa.Convolve(&c); !slices.Equal(c.Out, want) {
				t.Fatalf("%v, trial %d:\n got %v\nwant %v", isa, trial, c.Out, want)
			}
		}
	}
}

// Random numbers seldom land on a limit, so these are drawn from the limits. The
// counts of cells end a tile at each of its rows.
func TestConvolveMatchesItsTwinAtTheLimits(t *testing.T) {
	const unit = 1 << WeightBits
	rng := rand.New(rand.NewPCG(5, 5))
	limits := []int16{math.MinInt16, -math.MaxInt16, -unit, -1, 0, 1, unit, math.MaxInt16}
	biases := []int32{
		math.MinInt32, math.MinInt16*unit - 1, math.MinInt16 * unit, -1, 0,
		unit - 1, math.MaxInt16 * unit, (math.MaxInt16 + 1) * unit, math.MaxInt32,
	}
	taps := []int32{-1, 0, 1}
	for trial := range 20 * tileRows {
		sites := 3 + trial%(2*tileRows)
		inputs, outputs := Lanes*(1+rng.IntN(3)), Lanes*(1+rng.IntN(3))
		window := NewWindow(Offsets(sites-1, 1)[1:], taps, inputs)
		filter := Filter{inputs: len(taps) * inputs, outputs: outputs}
		filter.weights = draw(filter.inputs*outputs, limits, rng)
		c := Conv{
			Window: &window, Filter: &filter, Bias: draw(outputs, biases, rng),
			In: draw(sites*inputs, limits, rng), Floor: limits[rng.IntN(len(limits))],
		}
		if rng.IntN(3) == 0 {
			clear(c.In) // the biases reach the shift unchanged
		}
		if rng.IntN(2) == 0 {
			c.Skip = draw(sites*outputs, limits, rng)
		}

		before := draw(sites*outputs, limits, rng)
		run := func(isa ISA) []int16 {
			c.Out = slices.Clone(before)
			isa.Convolve(&c)
			return c.Out
		}
		want := run(Go)
		for _, isa := range Available() {
			if got := run(isa); !slices.Equal(got, want) {
				t.Fatalf("%v, trial %d:\n got %v\nwant %v", isa, trial, got, want)
			}
		}
	}
}

func TestPoolSumsAndPeaksEachChannel(t *testing.T) {
	const channels = 3 * Lanes
	in := randomInts(441*channels, 0, math.MaxInt16, rand.New(rand.NewPCG(3, 3)))
	wantSums, wantPeaks := make([]int32, channels), make([]int16, channels)
	for i, x := range in {
		wantSums[i%channels] += int32(x)
		wantPeaks[i%channels] = max(wantPeaks[i%channels], x)
	}
	for _, isa := range Available() {
		sums, peaks := slices.Repeat([]int32{7}, channels), slices.Repeat([]int16{math.MaxInt16}, channels)
		if isa.Pool(sums, peaks, in); !slices.Equal(sums, wantSums) || !slices.Equal(peaks, wantPeaks) {
			t.Errorf("%v: sums %v, peaks %v", isa, sums, peaks)
		}
	}
}

func TestAShortBufferPanicsBeforeTheAssemblyRuns(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	window, filter := NewWindow([]int32{1}, []int32{0}, Lanes), NewFilter(randomMatrix(Lanes, Lanes, rng))
	square := randomMatrix(Lanes, Lanes, rng)
	short := Matrix{Data: square.Data[:len(square.Data)-1], Rows: square.Rows, Cols: square.Cols}
	for name, call := range map[string]func(){
		"MulAdd": func() { Best().MulAdd(short, square, square) },
		"Convolve": func() {
			in, out := make([]int16, 2*Lanes), make([]int16, 2*Lanes-1)
			Best().Convolve(&Conv{Window: &window, Filter: &filter, Bias: make([]int32, Lanes), In: in, Out: out})
		},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}

// randomByteConv has inputs from 0 to peak.
func randomByteConv(trial int, peak int16, rng *rand.Rand) (c ByteConv, weights Matrix, in []int16) {
	taps := []int32{-1, 0, 1}
	sites, inputs, outputs := 3+trial%(2*tileRows), Lanes*(1+rng.IntN(3)), Lanes*(1+rng.IntN(3))
	weights = randomMatrix(len(taps)*inputs, outputs, rng)
	for i := range weights.Data {
		weights.Data[i] /= 16
	}
	window, filter := NewWindow(Offsets(sites-1, 1)[1:], taps, inputs), NewByteFilter(weights, len(taps))
	c = ByteConv{Window: &window, Filter: &filter, In: new(Bytes), Out: make([]int16, sites*outputs)}
	for range outputs {
		c.Bias = append(c.Bias, rng.Int32N(1<<21)-1<<20)
	}
	if trial%3 > 0 {
		c.Skip = randomInts(sites*outputs, 0, int(peak), rng)
	}
	return c, weights, draw(sites*inputs, append(randomInts(3, 0, int(peak), rng), 0, 0, peak), rng)
}

func TestEightBitsComeCloseToSixteen(t *testing.T) {
	const peak = 1000
	rng := rand.New(rand.NewPCG(7, 7))
	for trial := range 12 {
		c, weights, in := randomByteConv(trial, peak, rng)
		Go.Narrow(c.In, in, 2*peak) // no sum overflows while the inputs are below half the peak
		Go.ConvolveBytes(&c)
		filter, want := NewFilter(weights), make([]int16, len(c.Out))
		Go.Convolve(&Conv{Window: c.Window, Filter: &filter, Bias: c.Bias, In: in, Skip: c.Skip, Out: want})
		if !slices.EqualFunc(c.Out, want, func(x, y int16) bool { return max(x-y, y-x) < peak/16 }) {
			t.Fatalf("trial %d:\n got %v\nwant %v", trial, c.Out, want)
		}
	}
}

// Every other filter has weights at the limits of a byte, which make the sums wrap.
func TestConvolveBytesMatchesItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for trial := range 20 * tileRows {
		peak := []int16{0, 1, bytePeak, bytePeak + 1, 700, math.MaxInt16}[rng.IntN(6)]
		c, _, in := randomByteConv(trial, peak, rng)
		if f := c.Filter; rng.IntN(2) == 0 {
			for i := range f.plain {
				f.plain[i] = math.MaxInt8 * max(-1, min(f.plain[i], 1))
				f.packed[i] = math.MaxInt8 * max(-1, min(f.packed[i], 1))
			}
			f.steps = draw(f.outputs, []int64{finestStep, 1 << stepBits, math.MaxInt32}, rng)
		}
		run := func(isa ISA) []int16 {
			c.In, c.Out = new(Bytes), slices.Repeat([]int16{7}, len(c.Out))
			isa.Narrow(c.In, in, peak)
			isa.ConvolveBytes(&c)
			return c.Out
		}
		want := run(Go)
		for _, isa := range Available() {
			if got := run(isa); !slices.Equal(got, want) {
				t.Fatalf("%v, trial %d:\n got %v\nwant %v", isa, trial, got, want)
			}
		}
	}
}
