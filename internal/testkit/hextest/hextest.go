// Package hextest lets tests write games in Hex notation, so that a player can check them.
package hextest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hex/hexgame"
)

// Cell returns the cell with the given name.
func Cell(t testing.TB, name string) hexgame.Cell {
	t.Helper()
	c, err := hexgame.ParseCell(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Moves reads a list such as "c2 swap f6".
func Moves(t testing.TB, text string) []hexgame.Move {
	t.Helper()
	moves, err := hexgame.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// Game plays the moves. The swap rule is on only if they include the swap.
func Game(t testing.TB, size int, moves string) hexgame.Game {
	t.Helper()
	swap := slices.Contains(Moves(t, moves), hexgame.Swap())
	return GameWith(t, hexgame.Rules{Size: size, Swap: swap}, moves)
}

// GameWith plays the moves under the given rules.
func GameWith(t testing.TB, rules hexgame.Rules, moves string) hexgame.Game {
	t.Helper()
	g, err := hexgame.New(rules, Moves(t, moves)...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// RandomGame plays random stones until the game is over or has the given number of moves.
func RandomGame(t testing.TB, rng *rand.Rand, size, plies int) hexgame.Game {
	t.Helper()
	g := Game(t, size, "")
	for g.Ply() < plies && !g.Over() {
		empty := g.Position().Owned(hexgame.Nobody)
		var err error
		if g, err = g.Play(hexgame.Place(empty[rng.IntN(len(empty))])); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// Position sets up each side's stones, such as "b1 b2", with the swap rule off.
func Position(t testing.TB, size int, first, second string, turn hexgame.Side) hexgame.Position {
	t.Helper()
	pos, err := Game(t, size, "").Position().WithTurn(turn)
	if err != nil {
		t.Fatal(err)
	}
	for i, stones := range []string{first, second} {
		for _, m := range Moves(t, stones) {
			if pos, err = pos.With(hexgame.First+hexgame.Side(i), m.Cell()); err != nil {
				t.Fatal(err)
			}
		}
	}
	return pos
}
