package train

import (
	"math/rand/v2"
	"slices"

	"hex/bot/internal/board"
	"hex/bot/internal/search"
)

// The shares of the games that are not whole games from an even start.
const (
	firstMoveShare = 0.45
	handicapShare  = 0.05
)

const (
	// firstMovePlies is the length of a game that is played only to value its first stone.
	firstMovePlies = 6
	maxHandicap    = 9
)

// A start is where a game begins, and what kind it is.
type start struct {
	board    board.Board
	plies    int  // after which the game is cut short, if not zero
	handicap bool // First has been given stones
}

func drawStart(s *search.Search, size int, rng *rand.Rand) start {
	switch x := rng.Float64(); {
	case x < firstMoveShare:
		// The swap needs the value of every first stone, however lopsided.
		empty := board.Board{Size: size}
		return start{board: empty.Play(randomCell(empty, rng)), plies: firstMovePlies}
	case x < firstMoveShare+handicapShare:
		return start{board: handicapBoard(size, rng), handicap: true}
	}
	return start{board: evenBoard(s, size, rng)}
}

// evenBoard scatters a few stones, and prefers results that the net finds even.
func evenBoard(s *search.Search, size int, rng *rand.Rand) board.Board {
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
		guess := s.NetValue(b)
		if balance := 1 - max(guess, -guess); rng.Float32() < balance*balance+lopsidedOdds {
			break
		}
	}
	return b
}

// handicapBoard gives First one stone and up to maxHandicap more, with Second to move.
// Small handicaps and inner cells are the likelier.
func handicapBoard(size int, rng *rand.Rand) board.Board {
	most := min(maxHandicap, size-2)
	b := board.Board{Size: size, Turn: board.Second}
	for range 2 + min(rng.IntN(most), rng.IntN(most)) {
		cell, other := randomCell(b, rng), randomCell(b, rng)
		if board.Ring(other.Named(size), size) > board.Ring(cell.Named(size), size) {
			cell = other
		}
		b.Stones[board.First].Add(cell)
	}
	return b
}

func randomCell(b board.Board, rng *rand.Rand) board.Cell {
	empty := b.Empty()
	return slices.Collect(empty.All())[rng.IntN(empty.Len())]
}
