// Package boardtest holds what the tests of proofs share: small random
// positions, and their winners by trying every line of play.
package boardtest

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hex/bot/internal/board"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// Position draws a board that nobody has won, with so few empty cells that an
// Oracle is quick. Either side may have any share of the stones, and the move.
func Position(t *rapid.T) board.Board {
	const mostEmpty = 11
	b := board.Board{Size: rapid.IntRange(2, 6).Draw(t, "size"), Turn: board.Side(rapid.IntRange(0, 1).Draw(t, "turn"))}
	all := b.Empty()
	cells := rapid.Permutation(slices.Collect(all.All())).Draw(t, "cells")
	for _, c := range cells {
		if b.Cells()-b.StoneCount() <= min(mostEmpty, b.Cells()-b.Size+2) {
			break
		}
		side := board.Side(rapid.IntRange(0, 1).Draw(t, "side"))
		for _, side := range []board.Side{side, side.Other()} {
			next := b
			if next.Stones[side].Add(c); !joins(next, side) {
				b = next
				break
			}
		}
	}
	return b
}

// Stones returns a board with the stones that are named, and First to move.
func Stones(t testing.TB, size int, first, second string) board.Board {
	b := board.Board{Size: size}
	b.Stones[board.First], b.Stones[board.Second] = Cells(t, size, first), Cells(t, size, second)
	return b
}

// Cells returns the cells that are named.
func Cells(t testing.TB, size int, names string) (cells board.Set) {
	for _, m := range hextest.Moves(t, names) {
		cells.Add(board.CellOf(m.Cell(), size))
	}
	return cells
}

// Confined returns b with every empty cell outside carrier given to side's opponent.
func Confined(b board.Board, side board.Side, carrier board.Set) board.Board {
	outside := b.Empty()
	outside.RemoveAll(&carrier)
	b.Stones[side.Other()].AddAll(&outside)
	return b
}

// An Oracle remembers the winners of positions.
type Oracle map[board.Board]board.Side

// Winner returns who wins b with best play.
func (o Oracle) Winner(b board.Board) board.Side {
	winner, known := o[b]
	if known {
		return winner
	}
	winner = b.Turn.Other()
	if empty := b.Empty(); joins(b, b.Turn) {
		winner = b.Turn
	} else if !joins(b, winner) {
		for c := range empty.All() {
			if o.Winner(b.Play(c)) == b.Turn {
				winner = b.Turn
				break
			}
		}
	}
	o[b] = winner
	return winner
}

// joins is a flood fill on the coordinates of the rules.
func joins(b board.Board, side board.Side) bool {
	depth, stones := [2]hexgame.Side{hexgame.First, hexgame.Second}[side].Depth, b.Stones[side]
	var fill func(c hexgame.Cell) bool
	fill = func(c hexgame.Cell) bool {
		if !stones.Has(board.CellOf(c, b.Size)) {
			return false
		}
		stones.Remove(board.CellOf(c, b.Size))
		for next := range c.Neighbours(b.Size) {
			if fill(next) {
				return true
			}
		}
		return depth(c) == b.Size
	}
	for c := range hexgame.Cells(b.Size) {
		if depth(c) == 1 && fill(c) {
			return true
		}
	}
	return false
}
