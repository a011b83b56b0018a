package kernel

import (
	"math"
	"slices"
)

// A Sparse matrix lists some of its elements, row by row. The rest are zero.
// Most activations inside a block are zero, and products that skip them are several times as fast.
type Sparse struct {
	width   int
	starts  []int32 // where each row begins in columns and values, and then where the last ends
	columns []int32
	values  []float32
}

// SetPositive lists the positive elements of m, whose columns must be at offsets 0, 1, 2 and so on. It is a ReLU.
func (s *Sparse) SetPositive(m Matrix) {
	s.resize(len(m.Rows), len(m.Cols), len(m.Rows)*len(m.Cols))
	columns, values, n := s.columns, s.values, 0
	for i, row := range m.Rows {
		for j, x := range m.Data[row:][:s.width] {
			// Every element is written, and kept by counting it. A branch here could not be predicted.
			columns[n], values[n] = int32(j), x
			n += int(uint64(-int64(int32(math.Float32bits(x)))) >> 63)
		}
		s.starts[i+1] = int32(n)
	}
	s.columns, s.values = columns[:n], values[:n]
}

// SetTranspose makes s the transpose of another matrix.
func (s *Sparse) SetTranspose(from *Sparse) {
	s.resize(from.width, from.height(), len(from.values))
	clear(s.starts)
	for _, j := range from.columns {
		s.starts[j]++
	}
	for j := range from.width {
		s.starts[j+1] += s.starts[j]
	}
	// Each start is now its row's end, and moves back as the row is filled.
	for i := from.height() - 1; i >= 0; i-- {
		for k := from.starts[i]; k < from.starts[i+1]; k++ {
			at := &s.starts[from.columns[k]]
			*at--
			s.columns[*at], s.values[*at] = int32(i), from.values[k]
		}
	}
}

// RowSums sets each of sums to the total of a row.
func (s *Sparse) RowSums(sums []float32) {
	for i := range s.height() {
		var sum float32
		for _, x := range s.values[s.starts[i]:s.starts[i+1]] {
			sum += x
		}
		sums[i] = sum
	}
}

func (s *Sparse) height() int { return len(s.starts) - 1 }

func (s *Sparse) resize(height, width, elements int) {
	s.width = width
	s.starts = slices.Grow(s.starts[:0], height+1)[:height+1]
	s.columns = slices.Grow(s.columns[:0], elements)[:elements]
	s.values = slices.Grow(s.values[:0], elements)[:elements]
}

// MulAddSparse adds the product of a and b to c. The rows of c may overlap.
func (isa ISA) MulAddSparse(c Matrix, a *Sparse, b Matrix) {
	for first, n := range a.runs(&c, &b) {
		done := isa.mulAddSparseVector(&c, a, &b, first, n)
		if done == n {
			continue
		}
		for i, row := range c.Rows {
			sums := c.Data[row+c.Cols[first+done]:][:n-done]
			for k := a.starts[i]; k < a.starts[i+1]; k++ {
				for j, x := range b.Data[b.Rows[a.columns[k]]+b.Cols[first+done]:][:len(sums)] {
					sums[j] += a.values[k] * x
				}
			}
		}
	}
}

// MulListed sets the elements that c lists to those of a times the transpose of b.
func (isa ISA) MulListed(c *Sparse, a, b Matrix) {
	clear(c.values)
	for first, n := range c.runs(&a, &b) {
		done := isa.mulListedVector(c, &a, &b, first, n)
		if done == n {
			continue
		}
		for i, row := range a.Rows {
			xs := a.Data[row+a.Cols[first+done]:][:n-done]
			for k := c.starts[i]; k < c.starts[i+1]; k++ {
				for j, y := range b.Data[b.Rows[c.columns[k]]+b.Cols[first+done]:][:len(xs)] {
					c.values[k] += xs[j] * y
				}
			}
		}
	}
}

// runs checks that byRow has a row for each row of s, and byColumn a row for each column. It then
// yields the first and the number of each run of columns that lie side by side in both.
func (s *Sparse) runs(byRow, byColumn *Matrix) func(yield func(first, n int) bool) {
	if len(byRow.Rows) != s.height() || len(byColumn.Rows) != s.width || len(byRow.Cols) != len(byColumn.Cols) {
		panic("kernel: the matrices do not match")
	}
	byRow.mustFit()
	byColumn.mustFit()
	return func(yield func(first, n int) bool) {
		first, xs, ys := 0, byRow.Cols, byColumn.Cols
		for j := 1; j <= len(xs); j++ {
			if j < len(xs) && xs[j] == xs[j-1]+1 && ys[j] == ys[j-1]+1 {
				continue
			}
			if !yield(first, j-first) {
				return
			}
			first = j
		}
	}
}
