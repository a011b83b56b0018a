//go:build !(amd64 || arm64) || purego

package kernel

// Available lists the instruction sets that this processor has, slowest first.
func Available() []ISA { return []ISA{Go} }

// With no assembly, all the work is left to the twins.

func (ISA) convolveVector(*Conv) int                  { return 0 }
func (ISA) convolveBytesVector(*ByteConv) bool        { return false }
func (ISA) narrowVector([]int8, []int16, int16) bool  { return false }
func (ISA) poolVector([]int32, []int16, []int16) bool { return false }
func (ISA) mulAddVector(_, _, _ *Matrix) int          { return 0 }
func (ISA) gateVector(_, _ []float32) int             { return 0 }
