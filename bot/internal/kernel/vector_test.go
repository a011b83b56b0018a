//go:build (amd64 || arm64) && !purego

package kernel

import (
	"math/rand/v2"
	"runtime"
	"testing"
)

func TestEveryARMProcessorUsesNEON(t *testing.T) {
	if got := Best().String(); (got == "neon") != (runtime.GOARCH == "arm64") {
		t.Errorf("the kernel on %s is %q", runtime.GOARCH, got)
	}
}

// The twins finish whatever the assembly leaves, so no result would show this.
func TestTheAssemblyDoesAllTheWorkOfPlay(t *testing.T) {
	const outputs = 3 * Lanes
	window := NewWindow([]int32{0}, []int32{0}, Lanes)
	filter := NewFilter(randomMatrix(Lanes, outputs, rand.New(rand.NewPCG(6, 6))))
	c := Conv{Window: &window, Filter: &filter, Bias: make([]int32, outputs)}
	c.In, c.Out = make([]int16, Lanes), make([]int16, outputs)
	for _, isa := range Available() {
		want := outputs
		if isa == Go {
			want = 0
		}
		if got := isa.convolveVector(&c); got != want {
			t.Errorf("%v: the assembly computed %d outputs, want %d", isa, got, want)
		}
		bytes, _, in := randomByteConv(0, 1, rand.New(rand.NewPCG(6, 6)))
		isa.Narrow(bytes.In, in, 1)
		if isa.narrowVector(bytes.In.values, in, 1) != (isa != Go) || isa.convolveBytesVector(&bytes) != (isa != Go) {
			t.Errorf("%v: the wrong code worked in 8 bits", isa)
		}
		if got := isa.poolVector(make([]int32, outputs), make([]int16, outputs), c.Out); got != (isa != Go) {
			t.Errorf("%v: pooled in assembly: %v", isa, got)
		}
	}
}
