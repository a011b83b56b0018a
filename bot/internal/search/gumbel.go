package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"hex/bot/internal/board"
	"hex/bot/internal/nn"
)

// Gumbel holds the settings of a self-play search.
type Gumbel struct {
	Candidates  int     // moves sampled from the policy
	Simulations int     // shared among them
	ValueScale  float32 // how far a value can move a logit
}

const (
	// priorWeight multiplies the net's logits. Each policy target builds on the last, so
	// at 1 the policy would grow ever sharper, and stop trying other moves.
	priorWeight = 0.9
	// choiceNoise is the part of a candidate's noise that still counts once it has been sampled. The paper
	// keeps all of it, but so many weak moves leave a long game's result with little to say about its start.
	choiceNoise = 0.25
	// usualSpread is about the gap between the best and the worst sampled move in an even position on 11×11.
	// Gaps are smaller on large boards, but shrinking this with them gains nothing in short runs.
	usualSpread = 0.5
)

// A candidate is a move at the root of a Gumbel search.
type candidate struct {
	edge
	logit, noise float32
}

// Improve is the search of self-play: with few simulations it finds a move to
// play, and a better policy and value than the net's own (Danihelka et al.,
// "Policy Improvement by Planning with Gumbel", 2022). If bridges already decide
// the position, the example has a value and no policy, and there is no move.
func (s *Search) Improve(b board.Board, g Gumbel) (board.Cell, nn.Example) {
	s.makeRoom(b)
	root := s.find(b)
	if len(root.edges) == 0 {
		return 0, nn.Example{Board: b, Value: root.value}
	}
	moves := make([]candidate, len(root.edges))
	for i, e := range root.edges {
		moves[i] = candidate{
			edge:  edge{cell: e.cell, share: e.share},
			logit: priorWeight * float32(math.Log(float64(e.prior()))),
			noise: float32(-math.Log(s.rng.ExpFloat64())),
		}
	}
	slices.SortFunc(moves, func(a, b candidate) int { return cmp.Compare(b.logit+b.noise, a.logit+a.noise) })
	sampled := moves[:min(g.Candidates, len(moves))]

	// Sequential halving: each round drops the worse half.
	var scale float32
	left, simulations := sampled, g.Simulations
	for rounds := max(1, bits.Len(uint(len(left)-1))); rounds > 0; rounds-- {
		each := max(1, simulations/rounds/len(left))
		for i := range left {
			for range each {
				s.follow(&left[i].edge, b)
			}
		}
		simulations -= each * len(left)
		scale = g.ValueScale / (usualSpread*uncertainty(mixedValue(root.netValue, sampled)) + valueSpread(sampled))
		score := func(c candidate) float32 { return c.logit + choiceNoise*c.noise + scale*c.value() }
		slices.SortFunc(left, func(a, b candidate) int { return cmp.Compare(score(b), score(a)) })
		left = left[:(len(left)+1)/2]
	}

	policy := improvedPolicy(moves, mixedValue(root.netValue, sampled), scale)
	example := nn.Example{Board: b, Policy: likelyShares(moves, policy), MoveValues: make([]nn.MoveValue, len(sampled))}
	var weight float32
	for i, c := range sampled {
		w := policy[i] * float32(c.visits)
		example.Value += w * c.value()
		weight += w
		example.MoveValues[i] = nn.MoveValue{Cell: c.cell, Visits: int16(c.visits), Value: c.value()}
	}
	example.Value /= weight
	return sampled[0].cell, example
}

// uncertainty is 1 for an even position, and falls as a value nears either end. Gaps between
// the moves' values shrink likewise, so dividing by it lets a side far behind tell them apart.
func uncertainty(value float32) float32 { return 1 - 0.9*value*value }

// valueSpread is the gap between the best and the worst of the moves.
func valueSpread(moves []candidate) float32 {
	low, high := float32(1), float32(-1)
	for _, c := range moves {
		low, high = min(low, c.value()), max(high, c.value())
	}
	return high - low
}

// mixedValue is the paper's estimate for the moves that were not sampled.
func mixedValue(guess float32, sampled []candidate) float32 {
	var value, prior, visits float32
	for _, c := range sampled {
		value += c.prior() * c.value()
		prior += c.prior()
		visits += float32(c.visits)
	}
	return (guess + visits*value/prior) / (1 + visits)
}

// improvedPolicy raises each move's logit by its value.
func improvedPolicy(moves []candidate, unvisited, scale float32) []float32 {
	policy := make([]float32, len(moves))
	for i, c := range moves {
		value := unvisited
		if c.visits > 0 {
			value = c.value()
		}
		policy[i] = c.logit + scale*value
	}
	softmax(policy)
	return policy
}

// likelyShares drops the policy's long tail, which would fill the trainer's memory.
func likelyShares(moves []candidate, policy []float32) []nn.Share {
	const least = 5e-4
	var shares []nn.Share
	var total float32
	for i, p := range policy {
		if p >= least {
			shares = append(shares, nn.Share{Cell: moves[i].cell, Share: p})
			total += p
		}
	}
	for i := range shares {
		shares[i].Share /= total
	}
	return shares
}
