package kernel

// A Matrix is a view of floats: element (i, j) is Data[Rows[i]+Cols[j]].
// Neither list of offsets may fall.
//
// With cells for rows and their neighbours' channels for columns, a board is a
// matrix without being copied, and a convolution is a product.
type Matrix struct {
	Data       []float32
	Rows, Cols []int32
}

// Dense views data as a matrix stored row by row.
func Dense(data []float32, rows, cols int) Matrix {
	return Matrix{Data: data[:rows*cols], Rows: Offsets(rows, cols), Cols: Offsets(cols, 1)}
}

// Offsets returns the first n multiples of step.
func Offsets(n, step int) []int32 {
	offsets := make([]int32, n)
	for i := range offsets {
		offsets[i] = int32(i * step)
	}
	return offsets
}

// T returns the transpose, as a view of the same data.
func (m Matrix) T() Matrix { return Matrix{Data: m.Data, Rows: m.Cols, Cols: m.Rows} }

// mustFit panics if the view leaves its data, as the assembly checks nothing.
func (m *Matrix) mustFit() {
	_ = m.Data[m.Rows[0]+m.Cols[0]]
	_ = m.Data[m.Rows[len(m.Rows)-1]+m.Cols[len(m.Cols)-1]]
}

// MulAdd adds the product of a and b to c. The columns of b and c must be at
// offsets 0, 1, 2 and so on.
func (isa ISA) MulAdd(c, a, b Matrix) {
	if len(c.Rows) != len(a.Rows) || len(a.Cols) != len(b.Rows) || len(b.Cols) != len(c.Cols) {
		panic("kernel: the matrices do not match")
	}
	a.mustFit()
	b.mustFit()
	c.mustFit()
	done := isa.mulAddVector(&c, &a, &b)
	mulAddGo(&c, &a, &b, done)
}

// mulAddGo handles the columns from first on.
func mulAddGo(c, a, b *Matrix, first int) {
	for j := first; j < len(c.Cols); j++ {
		column := b.Data[j:]
		for i, row := range a.Rows {
			var sum float32
			for k, col := range a.Cols {
				sum += a.Data[row+col] * column[b.Rows[k]]
			}
			c.Data[int(c.Rows[i])+j] += sum
		}
	}
}

// Gate zeroes x wherever by is not positive. Gating x by itself is a ReLU, and
// gating a gradient by that output takes it back through the ReLU.
func (isa ISA) Gate(x, by []float32) {
	by = by[:len(x)]
	for i := isa.gateVector(x, by); i < len(x); i++ {
		if by[i] <= 0 {
			x[i] = 0
		}
	}
}
