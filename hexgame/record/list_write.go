package record

import (
	"fmt"
	"strings"

	"hex/hexgame"
)

// MoveList returns r's moves on one line, as in "c2 swap f6". It leaves out the size and the result.
// A list has no set-up stones, so a starting position is written as the moves and passes that lead to it.
func MoveList(r Record) string { return join(movesFromEmptyBoard(r.Game), " ") }

// FullMoveList adds a line with the size before the moves, and one with any
// result but a chain after them, so that the list holds the whole game.
func FullMoveList(r Record) string {
	list := fmt.Sprintf("%dx%[1]d\n%s\n", r.Game.Rules().Size, MoveList(r))
	if r.Game.Over() && r.Game.Ending() != hexgame.ByChain {
		list += sgfResult(r.Game) + "\n"
	}
	return list
}

// movesFromEmptyBoard returns g's moves, after those that would make its starting position.
// The sides place their set-up stones in turn, and one that has none left passes.
func movesFromEmptyBoard(g hexgame.Game) []hexgame.Move {
	if !g.HasSetup() {
		return g.Moves()
	}
	start := g.Start()
	left := map[hexgame.Side][]hexgame.Cell{
		hexgame.First:  start.Owned(hexgame.First),
		hexgame.Second: start.Owned(hexgame.Second),
	}
	var moves []hexgame.Move
	for side, placed := hexgame.First, 0; placed < start.Stones() || side != start.Turn(); side = side.Other() {
		move := hexgame.Pass()
		if cells := left[side]; len(cells) > 0 {
			move, left[side] = hexgame.Place(cells[0]), cells[1:]
			placed++
		}
		moves = append(moves, move)
	}
	return append(moves, g.Moves()...)
}

// join lists the names of cells or moves.
func join[T fmt.Stringer](items []T, separator string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, separator)
}
