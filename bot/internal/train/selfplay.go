package train

import (
	"math/rand/v2"

	"hex/bot/internal/board"
	"hex/bot/internal/nn"
	"hex/bot/internal/search"
)

const (
	// A game is given up once both sides have agreed on the winner, beyond
	// resignValue, for resignPlies. Some play on, so that endgames are learnt.
	resignValue = 0.92
	resignPlies = 3
	playOnShare = 0.15

	// lambda is the weight of what came later in a position's value target
	// (Sutton, "Learning to Predict by the Methods of Temporal Differences", 1988).
	lambda = 0.8
)

// playGame plays one game against itself, and returns its positions as examples.
func playGame(s *search.Search, size int, settings search.Gumbel, rng *rand.Rand) []nn.Example {
	var examples []nn.Example
	playOn := rng.Float64() < playOnShare
	b := opening(s, size, rng)
	for {
		cell, example := s.Improve(b, settings)
		if example.Policy == nil {
			blendValues(examples, example.Value)
			return examples
		}
		examples = append(examples, example)
		if agreed(examples) {
			if !playOn {
				blendValues(examples, -example.Value)
				return examples
			}
			settings.Candidates, settings.Simulations = 4, 16 // enough to finish a decided game
		}
		b = b.Play(cell)
	}
}

// agreed reports whether the last few searches all saw the same clear winner.
func agreed(examples []nn.Example) bool {
	if len(examples) < resignPlies {
		return false
	}
	last := examples[len(examples)-resignPlies:]
	for i, ex := range last {
		if ex.Value*ex.Value < resignValue*resignValue || i > 0 && ex.Value*last[i-1].Value > 0 {
			return false
		}
	}
	return true
}

// blendValues turns the searches' values into TD(λ) targets. The final value is
// for the side to move after the last example.
func blendValues(examples []nn.Example, final float32) {
	later := final
	for i := len(examples) - 1; i >= 0; i-- {
		later = (1-lambda)*examples[i].Value - lambda*later
		examples[i].Value = later
	}
}

// opening scatters a few stones, and prefers results that the net finds even.
// Single stones are the commonest, since they teach the swap.
func opening(s *search.Search, size int, rng *rand.Rand) board.Board {
	const (
		attempts     = 20
		lopsidedOdds = 0.03
	)
	counts := [...]int{1, 1, 1, 1, 2, 2, 2, 3, 4, 5 + rng.IntN(2*size)}
	stones := min(counts[rng.IntN(len(counts))], size*size/3)
	var b board.Board
	for range attempts {
		b = board.Board{Size: size}
		for _, c := range rng.Perm(size * size)[:stones] {
			b = b.Play(board.Cell(c))
		}
		guess := s.Guess(b)
		if balance := 1 - max(guess, -guess); rng.Float32() < balance*balance+lopsidedOdds {
			break
		}
	}
	return b
}
