//go:build (amd64 || arm64) && !purego

package kernel

// convArgs is a Conv cut down to one span of outputs.
type convArgs struct {
	in, skip, out *int16
	weights       *int16
	bias          *int32
	cells, runs   []int32
	inBytes       int // from one cell to the next
	outBytes      int
	laneBytes     int // from the weights of one group of Lanes outputs to the next
	floor         int16
}

// convolveVector returns the number of outputs that it computed.
func (isa ISA) convolveVector(c *Conv) (done int) {
	f := c.Filter
	args := convArgs{
		in: &c.In[0], cells: c.Window.cells, runs: c.Window.runs, floor: c.Floor,
		inBytes: 2 * c.Window.channels, outBytes: 2 * f.outputs, laneBytes: 2 * Lanes * f.inputs,
	}
	for span := isa.span(f.outputs); span > 0; span = isa.span(f.outputs - done) {
		args.out, args.weights, args.bias = &c.Out[done], &f.weights[done*f.inputs], &c.Bias[done]
		if c.Skip != nil {
			args.skip = &c.Skip[done]
		}
		convolveSpan(&args, span)
		done += span
	}
	return done
}

// byteArgs is a ByteConv cut down to one span of outputs. It leaves in unset.
type byteArgs struct {
	convArgs // first, so that its offsets hold here too
	values   *int8
	packed   *int8
	scales   [2][Lanes]int16
}

// convolveBytesVector reports whether it did the work.
func (isa ISA) convolveBytesVector(c *ByteConv) bool {
	if isa == Go {
		return false
	}
	f := c.Filter
	args := byteArgs{values: &c.In.values[0]}
	args.cells, args.runs = c.Window.cells, c.Window.runs
	args.inBytes, args.outBytes, args.laneBytes = c.Window.channels, 2*f.outputs, Lanes*f.inputs
	for first := 0; first < f.outputs; {
		span := isa.span(f.outputs - first)
		args.out, args.bias = &c.Out[first], &c.Bias[first]
		args.weights, args.packed = &f.plain[first*f.inputs], &f.packed[first*f.inputs]
		for i := range span / Lanes {
			args.scales[i] = f.scales(first+i*Lanes, c.In.factor)
		}
		if c.Skip != nil {
			args.skip = &c.Skip[first]
		}
		convolveByteSpan(&args, span)
		first += span
	}
	return true
}

// narrowVector reports whether it did the work.
func (isa ISA) narrowVector(out []int8, in []int16, factor int16) bool {
	if isa == Go || len(in) == 0 || len(in)%Lanes != 0 {
		return false
	}
	narrowLanes(&out[0], &in[0], len(in), factor)
	return true
}

//go:noescape
func convolveByteLanes(args *byteArgs)

//go:noescape
func narrowLanes(out *int8, in *int16, n int, factor int16)

// poolVector reports whether it did the work.
func (isa ISA) poolVector(sums []int32, peaks, in []int16) bool {
	channels := len(sums)
	if isa == Go || channels%Lanes != 0 || len(in) < channels {
		return false
	}
	for first := 0; first < channels; first += Lanes {
		poolLanes(&sums[first], &peaks[first], &in[first], len(in)/channels, 2*channels)
	}
	return true
}
