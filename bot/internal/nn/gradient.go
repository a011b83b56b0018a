package nn

import "hex/bot/internal/kernel"

// Backward adds the gradient of the last Loss to the tape's sum. It retraces forward line by line.
func (t *Tape) Backward() {
	grad, back := t.grad, t.transposed
	trunk := &t.stages[len(t.stages)-1]
	t.learn(&grad.boardHeads, t.dBoardOutputs, t.hidden)
	t.pass(&back.boardHeads, t.dHidden, t.dBoardOutputs)
	t.isa.Gate(t.dHidden.Data, t.hidden.Data)
	t.learn(&grad.hidden, t.dHidden, trunk.pooled)
	t.pass(&back.hidden, t.dPooled, t.dHidden)
	t.learn(&grad.cellHeads, t.dCellOutputs, trunk.cells)
	t.pass(&back.cellHeads, t.dTrunk.cells, t.dCellOutputs)
	t.deactivate(trunk)

	for i := len(grad.blocks) - 1; i >= 0; i-- {
		g, gBack, b := &grad.blocks[i], &t.transposedGrad.blocks[i], &back.blocks[i]
		trunk, inner := &t.stages[i], &t.inner[i]
		t.isa.MulAdd(g.second.Bias, t.ones.T(), t.dTrunk.cells)
		t.byChannel.SetTranspose(inner)
		t.isa.MulAddSparse(gBack.second.Weights, &t.byChannel, t.dTrunk.patches)
		dInner := inner // the activations are not needed again, and the ReLU passes a gradient only to those listed
		t.isa.MulListed(dInner, t.dTrunk.patches, b.second.Weights)

		t.byChannel.SetTranspose(dInner)
		t.isa.MulAddSparse(gBack.first.Weights, &t.byChannel, trunk.patches)
		// What dTrunk holds already has come down the skip connection.
		t.isa.MulAddSparse(t.dTrunk.patches, dInner, b.first.Weights)
		t.byChannel.RowSums(t.dBias.Data)
		t.isa.MulAdd(g.first.Bias, t.onesFor(t.dBias), t.dBias)
		t.learn(&g.pooled, t.dBias, trunk.pooled)
		t.pass(&b.pooled, t.dPooled, t.dBias)
		t.deactivate(trunk)
	}
	t.learn(&grad.stem, t.dTrunk.cells, t.in.patches)
}

// Gradient returns the sum of the gradients since Load. It belongs to the tape, which the next Load clears.
func (t *Tape) Gradient() *Model {
	t.transposedGrad.restoreBlocks(t.grad)
	return t.grad
}

// learn adds to a layer's gradient, given its input and the gradient by its output.
func (t *Tape) learn(grad *Layer, dOut, in kernel.Matrix) {
	t.isa.MulAdd(grad.Bias, t.onesFor(dOut).T(), dOut)
	t.isa.MulAdd(grad.Weights, in.T(), dOut)
}

// pass sets the gradient by a layer's input from that by its output.
func (t *Tape) pass(transposed *Layer, dIn, dOut kernel.Matrix) {
	clear(dIn.Data)
	t.isa.MulAdd(dIn, dOut, transposed.Weights)
}

// deactivate takes dPooled and dTrunk back through activate, into dTrunk.
func (t *Tape) deactivate(s *stage) {
	dMeans, dPeaks := t.means(t.dPooled), t.dPooled.Data[t.shape.Channels:]
	t.divideByCells(dMeans.Data)
	t.isa.MulAdd(t.dTrunk.cells, t.ones, dMeans)
	for i, at := range s.peakAt {
		t.dTrunk.data[at] += dPeaks[i]
	}
	t.isa.Gate(t.dTrunk.data, s.data)
}
