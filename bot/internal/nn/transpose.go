package nn

import "hex/bot/internal/kernel"

// A transposed model has a model's weights in the layouts that a Tape multiplies by.
//
// A block's two convolutions each have a row for every channel inside the block, and a column for every
// tap and channel of the trunk. The row says how one inner cell is tied to the trunk around it.
// Every other layer is plainly transposed.
type transposed struct{ *Model }

func newTransposed(s Shape) transposed {
	m := NewModel(s)
	for _, l := range m.Layers {
		l.Weights = kernel.Dense(l.Weights.Data, len(l.Weights.Cols), len(l.Weights.Rows))
	}
	return transposed{m}
}

// set copies the weights of m. The stem passes no gradient back, so it is left out.
func (t transposed) set(m *Model) {
	for i := range m.blocks {
		to, from := &t.blocks[i], &m.blocks[i]
		copyMatrix(to.pooled.Weights, from.pooled.Weights.T())
		copyMatrix(to.first.Weights, from.first.Weights.T())
		copyMatrix(to.second.Weights, byInput(&from.second))
	}
	copyMatrix(t.hidden.Weights, m.hidden.Weights.T())
	copyMatrix(t.cellHeads.Weights, m.cellHeads.Weights.T())
	copyMatrix(t.boardHeads.Weights, m.boardHeads.Weights.T())
}

// restoreBlocks copies the weights of the blocks' convolutions back to m.
func (t transposed) restoreBlocks(m *Model) {
	for i := range m.blocks {
		copyMatrix(m.blocks[i].first.Weights.T(), t.blocks[i].first.Weights)
		copyMatrix(byInput(&m.blocks[i].second), t.blocks[i].second.Weights)
	}
}

// byInput views a convolution with a row for each input channel. Seen from the input,
// every tap points the opposite way. The columns' offsets fall, so no kernel may use the view.
func byInput(l *Layer) kernel.Matrix {
	inputs := len(l.Weights.Rows) / l.Taps
	view := kernel.Matrix{Data: l.Weights.Data, Rows: l.Weights.Rows[:inputs]}
	for tap := l.Taps - 1; tap >= 0; tap-- {
		for _, col := range l.Weights.Cols {
			view.Cols = append(view.Cols, l.Weights.Rows[tap*inputs]+col)
		}
	}
	return view
}

func copyMatrix(to, from kernel.Matrix) {
	for i, row := range to.Rows {
		for j, col := range to.Cols {
			to.Data[row+col] = from.Data[from.Rows[i]+from.Cols[j]]
		}
	}
}
