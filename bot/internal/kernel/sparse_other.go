//go:build !amd64 || purego

package kernel

// Only training uses sparse matrices, and here they are left to the twins.

func (ISA) mulAddSparseVector(_ *Matrix, _ *Sparse, _ *Matrix, _, _ int) int { return 0 }
func (ISA) mulListedVector(_ *Sparse, _, _ *Matrix, _, _ int) int            { return 0 }
