package words

import (
	"cmp"

	"hex/hexgame"
	"hex/internal/look"
)

// A Voice speaks to one listener about one game. The zero Voice speaks English,
// uses the Sky look and long labels, and calls both sides by their colours.
type Voice struct {
	*Language
	Look   look.Look
	Labels Labels
	// Turned says that the board is shown from the other side.
	Turned bool
	// You is the listener's side: Nobody when they watch, or play both sides.
	You hexgame.Side
	// Computer is the side that the computer plays, if any.
	Computer hexgame.Side
	// Names are the players' own names, indexed by side; any may be empty.
	Names [3]string
	// ExtraStones is the game's handicap, which its moves do not tell until it has been placed.
	ExtraStones int
}

// A sentence about a side has a whole variant for each kind of player, and its id ends in
// one of these. The named variant always exists, and is used where another does not.
const (
	youVariant      Message = ".you"
	computerVariant Message = ".computer"
	namedVariant    Message = ".named"
)

func (v Voice) variantOf(s hexgame.Side) Message {
	switch s {
	case v.You:
		return youVariant
	case v.Computer:
		return computerVariant
	}
	return namedVariant
}

func (v Voice) variant(m Message, s hexgame.Side) Message {
	if id := m + v.variantOf(s); v.has(id) {
		return id
	}
	return m + namedVariant
}

// nameOf returns a player's own name, or else their colour.
func (v Voice) nameOf(s hexgame.Side) string { return cmp.Or(v.Names[s], v.Colour(s)) }

func (v Voice) withSide(s hexgame.Side, values []string) []string {
	return append(values, "name", v.nameOf(s), "colour", v.Colour(s), "edges", v.Edges(s))
}

// fillSide is fill for a sentence about a side. It also fills in that side's {name}, {colour} and {edges}.
func (v Voice) fillSide(m Message, s hexgame.Side, values ...string) string {
	return v.fill(v.variant(m, s), v.withSide(s, values)...)
}

// pluralSide is fillSide for a message with plural forms.
func (v Voice) pluralSide(m Message, s hexgame.Side, count int, values ...string) string {
	return v.plural(v.variant(m, s), count, v.withSide(s, values)...)
}

// fillBothSides is fillSide for a sentence about a side and its opponent, whose
// id has a variant for each, as in ".you.computer". It also fills in {opponent}.
func (v Voice) fillBothSides(m Message, s hexgame.Side, values ...string) string {
	values = append(v.withSide(s, values), "opponent", v.nameOf(s.Other()))
	id := v.variant(m+v.variantOf(s), s.Other())
	if !v.has(id) {
		id = v.variant(m+namedVariant, s.Other())
	}
	return v.fill(id, values...)
}

// youOrFirst is the side that a sentence about both sides begins with.
func (v Voice) youOrFirst() hexgame.Side { return cmp.Or(v.You, hexgame.First) }
