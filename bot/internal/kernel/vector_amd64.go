//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// Available lists the instruction sets that this processor has, slowest first.
func Available() []ISA {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return []ISA{Go}
	case !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512BW || !cpu.X86.HasAVX512VNNI:
		return []ISA{Go, AVX2}
	}
	return []ISA{Go, AVX2, AVX512}
}

// span returns how many of the remaining channels the next call into assembly
// takes: 32 with AVX-512, 16 with AVX2, or none.
func (isa ISA) span(remaining int) int {
	switch {
	case isa == AVX512 && remaining >= 2*Lanes:
		return 2 * Lanes
	case isa != Go && remaining >= Lanes:
		return Lanes
	}
	return 0
}

func convolveSpan(args *convArgs, span int) {
	if span == Lanes {
		convolveAVX2(args)
	} else {
		convolveAVX512(args)
	}
}

func convolveByteSpan(args *byteArgs, span int) {
	if span == Lanes {
		convolveByteLanes(args)
	} else {
		convolveBytesAVX512(args)
	}
}

// tileArgs is tileRows rows of a product, cut down to one span of columns.
type tileArgs struct {
	c, a, b      *float32
	cRows, aRows [tileRows]int32
	aCols, bRows []int32
}

// mulAddVector returns the number of columns that it computed.
func (isa ISA) mulAddVector(c, a, b *Matrix) (done int) {
	args := tileArgs{a: &a.Data[0], aCols: a.Cols, bRows: b.Rows}
	for span := isa.span(len(c.Cols)); span > 0; span = isa.span(len(c.Cols) - done) {
		args.c, args.b = &c.Data[done], &b.Data[done]
		for top := 0; top < len(c.Rows); top += tileRows {
			// A short tile repeats its last row. That is harmless, since a
			// tile is read in full before any of it is written.
			for i := range tileRows {
				row := min(top+i, len(c.Rows)-1)
				args.cRows[i], args.aRows[i] = c.Rows[row], a.Rows[row]
			}
			if span == Lanes {
				tileAVX2(&args)
			} else {
				tileAVX512(&args)
			}
		}
		done += span
	}
	return done
}

// gateVector returns the number of elements that it gated.
func (isa ISA) gateVector(x, by []float32) int {
	n := len(x) &^ 7
	if isa == Go || n == 0 {
		return 0
	}
	gateAVX2(&x[0], &by[0], n)
	return n
}

//go:noescape
func convolveAVX2(args *convArgs)

//go:noescape
func convolveAVX512(args *convArgs)

//go:noescape
func convolveBytesAVX512(args *byteArgs)

//go:noescape
func poolLanes(sums *int32, peaks, in *int16, cells, cellBytes int)

//go:noescape
func tileAVX2(args *tileArgs)

//go:noescape
func tileAVX512(args *tileArgs)

//go:noescape
func gateAVX2(x, by *float32, n int)
