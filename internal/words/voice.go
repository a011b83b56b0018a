package words

import (
	"cmp"
	"iter"
	"slices"
	"strings"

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
	colourVariant   Message = ".colour" // for a player with no name; only translations have it
	namedVariant    Message = ".named"
)

var variants = [...]Message{youVariant, computerVariant, colourVariant, namedVariant}

// withNamed makes the last variants in an id the named one. It returns "" if the id has too few.
func withNamed(id Message, count int) Message {
	for range count {
		dot := strings.LastIndexByte(string(id), '.')
		if dot < 0 || !slices.Contains(variants[:], id[dot:]) {
			return ""
		}
		id = id[:dot]
	}
	return id + Message(strings.Repeat(string(namedVariant), count))
}

// variantsOf yields the variants that suit a side, the best first.
func (v Voice) variantsOf(s hexgame.Side) iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for i, suits := range [len(variants)]bool{s == v.You, s == v.Computer, v.Names[s] == "", true} {
			if suits && !yield(variants[i]) {
				return
			}
		}
	}
}

func (v Voice) variant(m Message, s hexgame.Side) Message {
	for variant := range v.variantsOf(s) {
		if v.has(m + variant) {
			return m + variant
		}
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
	for variant := range v.variantsOf(s) {
		if id := v.variant(m+variant, s.Other()); v.has(id) {
			return v.fill(id, values...)
		}
	}
	panic("words: there is no message " + string(m))
}

// youOrFirst is the side that a sentence about both sides begins with.
func (v Voice) youOrFirst() hexgame.Side { return cmp.Or(v.You, hexgame.First) }
