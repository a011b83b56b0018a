package room

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the length of the longest name, in Unicode code points.
const MaxName = 40

// cleanName trims a player's name, which may be empty. One that shows nothing is.
func cleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case !utf8.ValidString(name), strings.ContainsFunc(name, disturbsText):
		return "", ErrNameNotText
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameTooLong
	case !strings.ContainsFunc(name, leavesInk):
		return "", nil
	}
	return name, nil
}

func leavesInk(c rune) bool {
	const blankBraille = '\u2800'
	return c != blankBraille && unicode.In(c, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, c)
}

// disturbsText reports whether c could break or reverse the sentence around a
// name. Joiners and direction marks pass, since some scripts need them.
func disturbsText(c rune) bool {
	embedsOrOverrides := '\u202a' <= c && c <= '\u202e'
	isolates := '\u2066' <= c && c <= '\u2069'
	return embedsOrOverrides || isolates || unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp)
}
