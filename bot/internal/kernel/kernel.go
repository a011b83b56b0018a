// Package kernel holds the net's inner loops: 8-bit and 16-bit ones for play,
// and float ones for training.
//
// Each has a twin in plain Go, which defines its result and runs wherever the
// assembly cannot. The integer kernels match their twins bit for bit; the float
// ones differ by rounding.
package kernel

// An ISA is an instruction set that the kernels can run on.
type ISA int

const (
	Go ISA = iota
	AVX2
	AVX512
	NEON
)

func (isa ISA) String() string { return [...]string{"go", "avx2", "avx512", "neon"}[isa] }

// Best returns the fastest instruction set that this processor has.
func Best() ISA {
	all := Available()
	return all[len(all)-1]
}

const (
	// Lanes is the number of channels that the assembly handles at once.
	Lanes = 16
	// tileRows is the number of output rows whose sums stay in registers.
	tileRows = 6
)
