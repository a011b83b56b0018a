package player

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the length of the longest name, in Unicode code points.
const MaxName = 40

// The reasons for which a name is refused.
var (
	ErrNameTooLong = errors.New("name is longer than 40 characters")
	ErrNameNotText = errors.New("name is not plain text")
)

// CleanName trims a player's name, which may be empty. A name with no visible character becomes empty.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case !utf8.ValidString(name), strings.ContainsFunc(name, disturbsText):
		return "", ErrNameNotText
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameTooLong
	case !strings.ContainsFunc(name, isVisible):
		return "", nil
	}
	return name, nil
}

func isVisible(c rune) bool {
	const blankBraille = '\u2800'
	blank := c == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, c)
	return !blank && unicode.In(c, unicode.L, unicode.N, unicode.P, unicode.S)
}

// disturbsText reports whether c could break or reverse the sentence around a
// name. Joiners and direction marks pass, since some scripts need them.
func disturbsText(c rune) bool {
	embedsOrOverrides := '\u202a' <= c && c <= '\u202e'
	isolates := '\u2066' <= c && c <= '\u2069'
	return embedsOrOverrides || isolates || unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp)
}
