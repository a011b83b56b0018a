//go:build !purego

package kernel

// sparseArgs is a sparse product, cut down to one span of the dense matrices' columns.
type sparseArgs struct {
	byRow, byColumn           *float32
	rowOffsets, columnOffsets []int32 // the Rows of those two
	starts, columns           []int32
	values                    []float32
	span                      int
}

// The spans of a row that the assembly can keep in registers.
const (
	wideSpan   = 6 * Lanes
	middleSpan = 4 * Lanes
)

// mulAddSparseVector returns how many of n columns it computed, from first on.
func (isa ISA) mulAddSparseVector(c *Matrix, a *Sparse, b *Matrix, first, n int) (done int) {
	for ; isa != Go && n-done >= Lanes; done += sparseSpan(n - done) {
		args := newSparseArgs(a, c, b, first+done, sparseSpan(n-done))
		if isa == AVX512 {
			mulAddSparseAVX512(&args)
		} else {
			mulAddSparseAVX2(&args)
		}
	}
	return done
}

// mulListedVector returns how many of n columns it added in, from first on.
func (isa ISA) mulListedVector(c *Sparse, a, b *Matrix, first, n int) (done int) {
	for ; isa != Go && n-done >= Lanes; done += sparseSpan(n - done) {
		args := newSparseArgs(c, a, b, first+done, sparseSpan(n-done))
		if isa == AVX512 {
			mulListedAVX512(&args)
		} else {
			mulListedAVX2(&args)
		}
	}
	return done
}

func sparseSpan(remaining int) int {
	switch {
	case remaining >= wideSpan:
		return wideSpan
	case remaining >= middleSpan:
		return middleSpan
	}
	return Lanes
}

func newSparseArgs(s *Sparse, byRow, byColumn *Matrix, first, span int) sparseArgs {
	// Offsets may be negative, so the pointers are to each matrix's first row, and the assembly subtracts that.
	return sparseArgs{
		byRow:      &byRow.Data[byRow.Rows[0]+byRow.Cols[first]],
		byColumn:   &byColumn.Data[byColumn.Rows[0]+byColumn.Cols[first]],
		rowOffsets: byRow.Rows, columnOffsets: byColumn.Rows,
		starts: s.starts, columns: s.columns, values: s.values, span: span,
	}
}

//go:noescape
func mulAddSparseAVX2(args *sparseArgs)

//go:noescape
func mulAddSparseAVX512(args *sparseArgs)

//go:noescape
func mulListedAVX2(args *sparseArgs)

//go:noescape
func mulListedAVX512(args *sparseArgs)
