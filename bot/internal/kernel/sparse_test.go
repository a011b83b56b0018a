package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func nearlyEqual(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-3 }

// inRuns has rows that overlap, and columns in two runs, of which the first has negative offsets.
func inRuns(rows, run int, rng *rand.Rand) Matrix {
	m := Matrix{Data: randomMatrix(rows+4, run, rng).Data, Rows: Offsets(rows+1, run)[1:]}
	for _, first := range []int{-run, run} {
		for j := range run {
			m.Cols = append(m.Cols, int32(first+j))
		}
	}
	return m
}

func TestSparseProductsMatchTheirDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, isa := range Available() {
		for _, run := range []int{3, 16, 64, 96, 179} {
			const height, width = 9, 3 // so narrow that some rows are empty
			dense := randomMatrix(width, height, rng)
			byRow, byColumn := inRuns(height, run, rng), inRuns(width, run, rng)
			dense.Data[0] = 0
			var transposed, s Sparse
			transposed.SetPositive(dense)
			s.SetTranspose(&transposed)

			wantProduct, wantSums := slices.Clone(byRow.Data), make([]float32, height)
			var wantListed []float32
			for i, row := range byRow.Rows {
				for k, picked := range byColumn.Rows {
					x := dense.Data[k*height+i]
					if x <= 0 {
						continue
					}
					var dot float32
					for _, col := range byRow.Cols {
						wantProduct[row+col] += x * byColumn.Data[picked+col]
						dot += byRow.Data[row+col] * byColumn.Data[picked+col]
					}
					wantListed = append(wantListed, dot)
					wantSums[i] += x
				}
			}

			sums := make([]float32, height)
			if s.RowSums(sums); !slices.EqualFunc(sums, wantSums, nearlyEqual) {
				t.Errorf("the rows add up to %v, want %v", sums, wantSums)
			}
			product := byRow
			product.Data = slices.Clone(byRow.Data)
			if isa.MulAddSparse(product, &s, byColumn); !slices.EqualFunc(product.Data, wantProduct, nearlyEqual) {
				t.Errorf("%v, runs of %d: the product differs", isa, run)
			}
			isa.MulListed(&s, byRow, byColumn)
			if !slices.EqualFunc(s.values, wantListed, nearlyEqual) {
				t.Errorf("%v, runs of %d: listed %v, want %v", isa, run, s.values, wantListed)
			}
		}
	}
}
