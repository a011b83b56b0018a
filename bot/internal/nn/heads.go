package nn

import (
	"math"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// headColumns is the number of outputs for each cell, and for the whole board. The kernels compute
// so many at once, so a head in a spare column costs nothing in play and needs no new file version.
const headColumns = kernel.Lanes

// The columns of the outputs for each cell. Play reads only the policy. The others are there to
// teach the trunk more from each game (Wu, "Accelerating Self-Play Learning in Go", 2019).
const (
	policyColumn    = iota // the logit of the move
	replyColumn            // the logit of the opponent's next move
	moveValueColumn        // the log-odds of a win after the move, less those of the position
	ownChainColumn         // the log-odds that the mover wins by a chain through the cell
	otherChainColumn
	ownStoneColumn // the log-odds that the mover will have a stone on the cell when the game is decided
	otherStoneColumn
)

// valueColumn is the output for the whole board that holds the log-odds of a win.
const valueColumn = 0

// The weight of each head's loss, beside the policy's.
const (
	valueWeight     = 1.5
	replyWeight     = 0.15
	moveValueWeight = 1.5
	chainWeight     = 1.5
	stoneWeight     = 1.5
)

// An Example is a position, and what the net should say of it.
type Example struct {
	Board  board.Board
	Policy []Share // adds up to 1
	Value  float32 // for the side to move, from -1 to 1

	// The rest may be absent.
	Reply      []Share // the policy of the next position
	MoveValues []MoveValue
	Ending     *Ending
}

// A Share is a move's part of a policy.
type Share struct {
	Cell  board.Cell
	Share float32
}

// A MoveValue is what a search found for one move.
type MoveValue struct {
	Cell   board.Cell
	Visits int16
	Value  float32 // for the side that makes it, from -1 to 1
}

// An Ending is how a game stood when it was decided. Both arrays are by side.
type Ending struct {
	Stones [2]board.Set
	Chains [2]board.Set // the winner's shortest paths; the loser's set is empty
}

// Loss is the cross-entropy of the heads with their targets, in nats.
type Loss struct {
	Policy, Value float64
	Others        float64 // with their weights
}

// Total is the quantity that training lowers.
func (l Loss) Total() float64 { return l.Policy + valueWeight*l.Value + l.Others }

// Add adds a share of another loss, as for a mean.
func (l *Loss) Add(other Loss, share float64) {
	l.Policy += share * other.Policy
	l.Value += share * other.Value
	l.Others += share * other.Others
}

// Loss runs the loaded model on an example, and finds the gradient by each head. Backward may follow.
func (t *Tape) Loss(ex *Example, halfTurn bool) (loss Loss) {
	t.forward(ex.Board, halfTurn)
	clear(t.dCellOutputs.Data)
	empty := ex.Board.Empty()

	loss.Policy = t.choiceLoss(policyColumn, &empty, ex.Policy, 1)
	var slope float32
	loss.Value, slope = chanceLoss(t.boardOutputs.Data[valueColumn], (ex.Value+1)/2)
	t.dBoardOutputs.Data[valueColumn] = valueWeight * slope

	if ex.Reply != nil {
		loss.Others += replyWeight * t.choiceLoss(replyColumn, &empty, ex.Reply, replyWeight)
	}
	loss.Others += t.moveValueLoss(ex.MoveValues)
	if end := ex.Ending; end != nil {
		own, other := ex.Board.Turn, ex.Board.Turn.Other()
		all := (&board.Board{Size: ex.Board.Size}).Empty()
		loss.Others += t.setLoss(ownChainColumn, &all, &end.Chains[own], chainWeight)
		loss.Others += t.setLoss(otherChainColumn, &all, &end.Chains[other], chainWeight)
		loss.Others += t.setLoss(ownStoneColumn, &empty, &end.Stones[own], stoneWeight)
		loss.Others += t.setLoss(otherStoneColumn, &empty, &end.Stones[other], stoneWeight)
	}
	return loss
}

// cellOutput returns the index of a cell's output in one column.
func (t *Tape) cellOutput(c board.Cell, column int) int { return int(t.frame[c])*headColumns + column }

// lowestLogit keeps probabilities clear of denormal floats, which are very slow.
const lowestLogit = -30

// choiceLoss is for a softmax over some cells. Only the gradient is weighted.
func (t *Tape) choiceLoss(column int, cells *board.Set, targets []Share, weight float32) (loss float64) {
	logits, d := t.cellOutputs.Data, t.dCellOutputs.Data
	top := float32(math.Inf(-1))
	for c := range cells.All() {
		top = max(top, logits[t.cellOutput(c, column)])
	}
	var total float32
	for c := range cells.All() {
		i := t.cellOutput(c, column)
		d[i] = float32(math.Exp(float64(max(logits[i]-top, lowestLogit))))
		total += d[i]
	}
	for c := range cells.All() {
		d[t.cellOutput(c, column)] *= weight / total
	}
	for _, target := range targets {
		i := t.cellOutput(target.Cell, column)
		d[i] -= weight * target.Share
		loss -= float64(target.Share * (logits[i] - top))
	}
	return loss + math.Log(float64(total))
}

// moveValueLoss is the weighted loss of the moves that were searched. Those searched more count for more.
func (t *Tape) moveValueLoss(moves []MoveValue) (loss float64) {
	var visits float32
	for _, move := range moves {
		visits += float32(move.Visits)
	}
	for _, move := range moves {
		i, weight := t.cellOutput(move.Cell, moveValueColumn), moveValueWeight*float32(move.Visits)/visits
		part, slope := chanceLoss(t.boardOutputs.Data[valueColumn]+t.cellOutputs.Data[i], (move.Value+1)/2)
		loss += float64(weight) * part
		t.dCellOutputs.Data[i] = weight * slope
		t.dBoardOutputs.Data[valueColumn] += weight * slope
	}
	return loss
}

// setLoss is the weighted mean loss, over some cells, of saying whether each is in a set.
func (t *Tape) setLoss(column int, cells, set *board.Set, weight float32) (loss float64) {
	weight /= float32(cells.Len())
	for c := range cells.All() {
		var target float32
		if set.Has(c) {
			target = 1
		}
		i := t.cellOutput(c, column)
		part, slope := chanceLoss(t.cellOutputs.Data[i], target)
		loss += part
		t.dCellOutputs.Data[i] = weight * slope
	}
	return float64(weight) * loss
}

// chanceLoss returns the cross-entropy of log-odds with a chance, and its derivative.
func chanceLoss(logOdds, target float32) (loss float64, slope float32) {
	x := float64(logOdds)
	lesserOdds := math.Exp(max(-math.Abs(x), lowestLogit))
	chance := 1 / (1 + lesserOdds)
	loss = max(x, 0) - math.Log(chance) - float64(target)*x
	if x < 0 {
		chance = 1 - chance
	}
	return loss, float32(chance) - target
}
