package words

import (
	"slices"
	"strconv"

	"hex/hexgame"
)

// Handicaps.
const (
	HandicapLabel    Message = "handicap.label"
	HandicapEndsSwap Message = "handicap.endsSwap"
)

// Handicap names a handicap where it stands alone, such as "Handicap 2".
func (l *Language) Handicap(stones int) string {
	return l.fill("handicap.name", "stones", strconv.Itoa(stones))
}

// HandicapChoice names a handicap in its menu.
func (l *Language) HandicapChoice(stones int) string {
	if stones == 0 {
		return l.Text("handicap.none")
	}
	return l.plural("handicap.choice", stones)
}

// HandicapTooLarge is the notice for a handicap that a board has no room for.
func (l *Language) HandicapTooLarge(size, most int) string {
	return l.fill("handicap.tooLarge", "size", l.Size(size), "most", strconv.Itoa(most))
}

// handicapTurn says how many stones First has left to place, while Second waits for them.
func (v Voice) handicapTurn(g hexgame.Game, handicap int) (string, bool) {
	switch left := g.HandicapLeft(handicap); {
	case left == 0:
		return "", false
	case g.Ply() == 0:
		return v.pluralSide("handicap.begins", hexgame.First, left), true
	default:
		return v.pluralSide("handicap.left", hexgame.First, left), true
	}
}

// handicapPlayed reports a handicap stone and not the pass after it, or all of the computer's at once.
func (v Voice) handicapPlayed(g hexgame.Game, handicap int) (string, bool) {
	switch {
	case handicap == 0 || g.Ply() == 0 || g.Ply() > 2*handicap+1:
		return "", false
	case v.Computer == hexgame.First:
		stones := slices.DeleteFunc(g.Moves(), hexgame.Move.IsPass)
		return v.fill("handicap.computerPlaced", "cells", v.moves(stones)), true
	case g.LastMove().IsPass():
		return v.Played(g.At(g.Ply() - 1)), true
	}
	return "", false
}

// HandicapLabelFor names the menu of handicaps by who gets the stones.
func (v Voice) HandicapLabelFor() string { return v.fillSide("handicap.labelFor", hexgame.First) }
