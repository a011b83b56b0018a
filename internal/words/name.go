package words

import (
	"slices"
	"strings"
	"unicode"

	"hex/hexgame"
)

// Among returns the voice for a game between players of these names, either of
// which may be empty. A name that could be taken for somebody else gains its colour.
func (v Voice) Among(first, second string) Voice {
	names := [3]string{hexgame.First: first, hexgame.Second: second}
	for _, s := range []hexgame.Side{hexgame.First, hexgame.Second} {
		name := names[s]
		if name == "" {
			continue
		}
		taken := []string{
			v.Text("seat.nameForYou"), v.Text("seat.nameForComputer"), v.Text("seat.theComputer"),
			v.Colour(s.Other()), names[s.Other()],
		}
		v.Names[s] = isolated(name)
		if slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }) {
			v.Names[s] = v.fill("seat.confusingName", "colour", v.Colour(s), "name", v.Names[s])
		}
	}
	return v
}

// isolated keeps a name in a right-to-left script from reordering the words around it.
func isolated(name string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	if strings.ContainsFunc(name, isRightToLeft) {
		return firstStrongIsolate + name + popIsolate
	}
	return name
}

func isRightToLeft(c rune) bool {
	const rightToLeftMark = '\u200f'
	return c == rightToLeftMark ||
		unicode.In(c, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
}
