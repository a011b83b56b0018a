package train

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hex/bot/internal/nn"
)

const (
	batchSize = 128
	// A batch is cut into the same shards however many threads there are, so
	// that its sums, and so the whole run, come out the same.
	shardCount = 4
)

// A learner improves a model by gradient descent.
type learner struct {
	*optimiser
	shards [shardCount]shard
}

// A shard works out the gradient of part of a batch.
type shard struct {
	tape *nn.Tape
	loss nn.Loss
}

// A pick is an example, and the way up in which the net will see it.
type pick struct {
	example  *nn.Example
	halfTurn bool
}

func newLearner(o *optimiser) *learner {
	shape := o.model.Shape
	l := &learner{optimiser: o}
	for i := range l.shards {
		l.shards[i] = shard{tape: nn.NewTape(shape, o.isa)}
	}
	return l
}

// learn takes one step on a random batch of the examples, and returns its mean loss.
func (l *learner) learn(examples []nn.Example, rate float32, threads int, rng *rand.Rand) nn.Loss {
	batch := make([]pick, batchSize)
	for i := range batch {
		batch[i] = pick{&examples[rng.IntN(len(examples))], rng.IntN(2) == 0}
	}
	// A tape clears itself whenever the board size changes.
	slices.SortStableFunc(batch, func(a, b pick) int { return cmp.Compare(a.example.Board.Size, b.example.Board.Size) })

	inParallel(shardCount, threads, func(i int) {
		s := &l.shards[i]
		s.tape.Load(l.model)
		s.loss = nn.Loss{}
		for j := i; j < batchSize; j += shardCount {
			s.loss.Add(s.tape.Loss(batch[j].example, batch[j].halfTurn), 1.0/batchSize)
			s.tape.Backward()
		}
	})

	grad, loss := l.shards[0].tape.Gradient(), l.shards[0].loss
	for _, s := range l.shards[1:] {
		for i, g := range s.tape.Gradient().Params {
			grad.Params[i] += g
		}
		loss.Add(s.loss, 1)
	}
	for i := range grad.Params {
		grad.Params[i] /= batchSize
	}
	l.step(grad, rate)
	return loss
}
