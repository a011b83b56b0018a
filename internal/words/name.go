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
		if names[s] == "" {
			continue
		}
		v.Names[s] = isolated(names[s])
		taken := []string{"you", "computer", "the computer", v.Colour(s.Other()), names[s.Other()]}
		if slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, names[s]) }) {
			v.Names[s] = fill("{colour} (“{name}”)", "colour", v.Colour(s), "name", v.Names[s])
		}
	}
	return v
}

// isolated keeps a name in a right-to-left script from reordering the words around it.
func isolated(name string) string {
	const rightToLeftMark, firstStrongIsolate, popIsolate = '\u200f', "\u2068", "\u2069"
	rightToLeft := func(c rune) bool {
		return c == rightToLeftMark || unicode.In(c, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}
	if strings.ContainsFunc(name, rightToLeft) {
		return firstStrongIsolate + name + popIsolate
	}
	return name
}
