package nn

import (
	"math"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// valueWeight is the weight of the value's loss beside the policy's.
const valueWeight = 1.5

// An Example is a position, and what the net should say of it.
type Example struct {
	Board  board.Board
	Policy []Share // adds up to 1
	Value  float32 // for the side to move, from -1 to 1
}

// A Share is a move's part of a policy.
type Share struct {
	Cell  board.Cell
	Share float32
}

// Loss is the cross-entropy of each head with its target, in nats.
type Loss struct {
	Policy, Value float64
}

// Total is the quantity that training lowers.
func (l Loss) Total() float64 { return l.Policy + valueWeight*l.Value }

// Add adds a share of another loss, as for a mean.
func (l *Loss) Add(other Loss, share float64) {
	l.Policy += share * other.Policy
	l.Value += share * other.Value
}

// Loss runs m on an example. Backward may follow.
func (t *Tape) Loss(m *Model, ex *Example, halfTurn bool) Loss {
	t.forward(m, ex.Board, halfTurn)
	return Loss{Policy: t.policyLoss(ex), Value: t.valueLoss(ex)}
}

// policyLoss takes the softmax over the empty cells, and sets dLogits.
func (t *Tape) policyLoss(ex *Example) (loss float64) {
	// Denormal floats are very slow, and so small a probability would breed them.
	const lowestLogit = -30
	logits, d := t.logits.Data, t.dLogits.Data
	empty := ex.Board.Empty()
	top := float32(math.Inf(-1))
	for c := range empty.All() {
		top = max(top, logits[t.frame[c]])
	}
	clear(d)
	var total float32
	for c := range empty.All() {
		i := t.frame[c]
		d[i] = float32(math.Exp(float64(max(logits[i]-top, lowestLogit))))
		total += d[i]
	}
	for i := range d {
		d[i] /= total
	}
	for _, target := range ex.Policy {
		i := t.frame[target.Cell]
		d[i] -= target.Share
		loss -= float64(target.Share * (logits[i] - top))
	}
	return loss + math.Log(float64(total))
}

// valueLoss sets dValue.
func (t *Tape) valueLoss(ex *Example) float64 {
	logOdds, target := float64(t.value.Data[0]), float64(ex.Value+1)/2
	t.dValue.Data[0] = float32(valueWeight * (1/(1+math.Exp(-logOdds)) - target))
	return max(logOdds, 0) + math.Log1p(math.Exp(-math.Abs(logOdds))) - target*logOdds
}

// Backward adds the gradient of the last Loss to grad. It is given the Reverse
// of that call's model, and retraces forward line by line.
func (t *Tape) Backward(grad, reverse *Model) {
	trunk := &t.stages[len(t.stages)-1]
	t.learn(&grad.value, t.dValue, t.hidden)
	t.pass(&reverse.value, t.dHidden, t.dValue)
	t.isa.Gate(t.dHidden.Data, t.hidden.Data)
	t.learn(&grad.hidden, t.dHidden, trunk.pooled)
	t.pass(&reverse.hidden, t.dPooled, t.dHidden)
	t.learn(&grad.policy, t.dLogits, trunk.cells)
	t.pass(&reverse.policy, t.dTrunk.cells, t.dLogits)
	t.deactivate(trunk)

	for i := len(grad.blocks) - 1; i >= 0; i-- {
		g, r := &grad.blocks[i], &reverse.blocks[i]
		trunk, inner := &t.stages[i], &t.inner[i]
		t.learn(&g.second, t.dTrunk.cells, inner.patches)
		t.pass(&r.second, t.dInner.cells, t.dTrunk.patches)
		t.isa.Gate(t.dInner.data, inner.data)

		t.learn(&g.first, t.dInner.cells, trunk.patches)
		// What dTrunk holds already has come down the skip connection.
		t.isa.MulAdd(t.dTrunk.cells, t.dInner.patches, r.first.Weights)
		clear(t.dBias.Data)
		t.isa.MulAdd(t.dBias, t.ones.T(), t.dInner.cells)
		t.learn(&g.pooled, t.dBias, trunk.pooled)
		t.pass(&r.pooled, t.dPooled, t.dBias)
		t.deactivate(trunk)
	}
	t.learn(&grad.stem, t.dTrunk.cells, t.in.patches)
}

// learn adds to a layer's gradient, given its input and the gradient by its output.
func (t *Tape) learn(grad *Layer, dOut, in kernel.Matrix) {
	t.isa.MulAdd(grad.Bias, t.onesFor(dOut).T(), dOut)
	t.isa.MulAdd(grad.Weights, in.T(), dOut)
}

// pass sets the gradient by a layer's input from that by its output.
func (t *Tape) pass(reverse *Layer, dIn, dOut kernel.Matrix) {
	clear(dIn.Data)
	t.isa.MulAdd(dIn, dOut, reverse.Weights)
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
