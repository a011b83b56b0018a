package bot

import (
	"math/rand/v2"

	"hex/bot/internal/board"
	"hex/bot/internal/flat"
	"hex/hexgame"
)

// chooseAtRandom plays any cell that touches a stone, and swaps half the time.
func chooseAtRandom(pos hexgame.Position, _ levelSpec, _ Options, rng *rand.Rand, _ *timer) Choice {
	switch {
	case pos.Stones() == 0:
		return Choice{Move: hexgame.Place(opening(pos.Rules(), rng))}
	case pos.CanSwap() && rng.IntN(2) == 0:
		return Choice{Move: hexgame.Swap()}
	}
	touching := flat.Near(pos, 1)
	return Choice{Move: hexgame.Place(touching[rng.IntN(len(touching))])}
}

// chooseByPlayouts judges moves by random fill-ins, and swaps a stone that is two steps or more from every edge.
func chooseByPlayouts(pos hexgame.Position, level levelSpec, _ Options, rng *rand.Rand, clock *timer) Choice {
	switch {
	case pos.Stones() == 0:
		return Choice{Move: hexgame.Place(opening(pos.Rules(), rng))}
	case pos.CanSwap() && board.Ring(pos.Owned(hexgame.First)[0], pos.Size()) >= 2:
		return Choice{Move: hexgame.Swap()}
	}
	cell, playouts := flat.Search(pos, level.playouts, rng, clock.isUp)
	return Choice{Move: hexgame.Place(cell), Playouts: playouts}
}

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
