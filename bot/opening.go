package bot

import (
	"math/rand/v2"

	"hex/bot/internal/board"
	"hex/hexgame"
)

// opening returns the first stone of Easy, Medium and Hard: the centre, or
// under the swap rule a cell that they would not swap themselves.
func opening(rules hexgame.Rules, rng *rand.Rand) hexgame.Cell {
	var modest []hexgame.Cell
	for c := range hexgame.Cells(rules.Size) {
		if board.Ring(c, rules.Size) == 1 {
			modest = append(modest, c)
		}
	}
	if rules.Swap && len(modest) > 0 {
		return modest[rng.IntN(len(modest))]
	}
	// An even board has four middle cells; those on the short diagonal are the strong ones.
	return hexgame.Cell{Letter: rules.Size/2 + 1, Number: (rules.Size + 1) / 2}
}

// wantsSwap judges the swap for Easy, Medium and Hard.
func wantsSwap(pos hexgame.Position, level Level, rng *rand.Rand) bool {
	if level == Easy {
		return rng.IntN(2) == 0
	}
	return board.Ring(pos.Owned(hexgame.First)[0], pos.Size()) >= 2
}
