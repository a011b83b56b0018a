package views

import (
	"slices"

	"hex/hexgame"
	"hex/internal/words"
)

// A GuidePage is the rules and the manual.
type GuidePage struct {
	Frame
}

// figureBoard plays out a figure. The guide is our own text, so a mistake in it is a bug.
func figureBoard(f words.Figure) *board {
	moves := must(hexgame.ParseMoves(f.Moves))
	game := must(hexgame.New(hexgame.Rules{Size: f.Size, Swap: slices.Contains(moves, hexgame.Swap())}, moves...))
	var marks []hexgame.Cell
	for _, m := range must(hexgame.ParseMoves(f.Marks)) {
		marks = append(marks, m.Cell())
	}
	return newBoard(words.Voice{Look: f.Look}, game, BoardOptions{Marks: marks})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
