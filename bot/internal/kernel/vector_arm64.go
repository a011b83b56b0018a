//go:build !purego

package kernel

// Available lists the instruction sets that this processor has, slowest first.
// Go itself requires NEON on arm64, so there is nothing to detect.
func Available() []ISA { return []ISA{Go, NEON} }

// span returns how many of the remaining channels the next call into assembly
// takes: 16 or none.
func (isa ISA) span(remaining int) int {
	if isa == Go || remaining < Lanes {
		return 0
	}
	return Lanes
}

func convolveSpan(args *convArgs, _ int) { convolveNEON(args) }

func convolveByteSpan(args *byteArgs, _ int) { convolveByteLanes(args) }

// Only training uses floats, and here it is left to the twins.

func (ISA) mulAddVector(_, _, _ *Matrix) int { return 0 }
func (ISA) gateVector(_, _ []float32) int    { return 0 }

//go:noescape
func convolveNEON(args *convArgs)

//go:noescape
func poolLanes(sums *int32, peaks, in *int16, cells, cellBytes int)
