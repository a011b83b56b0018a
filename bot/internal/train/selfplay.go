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

	// A side that was given stones plays a random cell with slipChance while it leads by more than
	// slipValue. The side behind then meets every degree of disadvantage, down to an even game.
	slipValue  = 0.8
	slipChance = 0.25
)

// A turn is one searched position of a game.
type turn struct {
	nn.Example
	slipped bool // the move was random, so what followed says nothing of this position
}

// playGame plays one game against itself, and returns its positions as examples.
func playGame(s *search.Search, start start, settings search.Gumbel, rng *rand.Rand) []nn.Example {
	var turns []turn
	playOn := rng.Float64() < playOnShare
	for b := start.board; ; {
		cell, example := s.Improve(b, settings)
		if example.Policy == nil {
			return examplesOf(turns, example.Value, ending(s, b))
		}
		leads := start.handicap && b.Turn == board.First && example.Value > slipValue
		slipped := leads && rng.Float64() < slipChance
		if slipped {
			cell = randomCell(b, rng)
		}
		turns = append(turns, turn{example, slipped})
		b = b.Play(cell)

		mustFight := start.handicap && len(turns) < 3*b.Size
		decided := !mustFight && agreed(turns)
		switch {
		case len(turns) == start.plies:
			return examplesOf(turns, -example.Value, nil)
		case decided && playOn:
			settings.Candidates, settings.Simulations = 4, 16 // enough to finish a decided game
		case decided:
			return examplesOf(turns, -example.Value, ending(s, b))
		}
	}
}

// agreed reports whether the last few searches all saw the same clear winner.
func agreed(turns []turn) bool {
	if len(turns) < resignPlies {
		return false
	}
	last := turns[len(turns)-resignPlies:]
	for i, t := range last {
		if t.Value*t.Value < resignValue*resignValue || i > 0 && t.Value*last[i-1].Value > 0 {
			return false
		}
	}
	return true
}

// ending plays on by the policy alone until one side has a chain of bridges.
func ending(s *search.Search, b board.Board) *nn.Ending {
	b, winner, path := s.PlayOut(b)
	end := &nn.Ending{Stones: b.Stones}
	end.Chains[winner] = path
	return end
}

// examplesOf gives each turn the targets that come from later in the game. The final value is for
// the side to move after the last turn, and end is nil if the game was cut short.
//
// Value targets are TD(λ) (Sutton, "Learning to Predict by the Methods of Temporal Differences", 1988).
// They look about half the board's side ahead, in plies.
func examplesOf(turns []turn, final float32, end *nn.Ending) []nn.Example {
	examples := make([]nn.Example, len(turns))
	later := final
	var reply []nn.Share
	for i := len(turns) - 1; i >= 0; i-- {
		ex := turns[i].Example
		if turns[i].slipped {
			end = nil
		} else {
			lambda := 1 - 2/float32(ex.Board.Size)
			ex.Value, ex.Reply = (1-lambda)*ex.Value-lambda*later, reply
		}
		ex.Ending = end
		later, reply = ex.Value, ex.Policy
		examples[i] = ex
	}
	return examples
}
