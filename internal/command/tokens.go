package command

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A token is a word or a number. In a script without spaces, it is one character.
type token struct {
	// exact is in lower case and of ordinary width. plain has also lost its accents.
	exact, plain string
	// end is where the token ends in its text, in bytes.
	end int
	// isPreposition marks a word that looks like a letter of the board, but is not meant as one.
	isPreposition bool
}

const unspaced = `\p{Han}\p{Hiragana}\p{Katakana}ーｰ`

// Whatever is not a token only parts them. The Ukrainian apostrophe ʼ is a letter to Unicode, but not here.
var tokenPattern = regexp.MustCompile(`[` + unspaced + `][\pMﾞﾟ]*|(?:[^\PL` + unspaced + `ʼ]\pM*)+|\pN+`)

// In Ukrainian, "в 5" is "in 5" and "о 5" is "at 5".
var preposition = regexp.MustCompile(`^[вВоО]\s+\pN`)

// tokensOf returns the first tokens of a text, or all of them if most is negative.
func tokensOf(text string, most int) []token {
	var tokens []token
	for _, at := range tokenPattern.FindAllStringIndex(text, most) {
		exact := norm.NFC.String(strings.ToLower(width.Fold.String(text[at[0]:at[1]])))
		tokens = append(tokens, token{
			exact: exact, plain: withoutAccents(exact), end: at[1], isPreposition: preposition.MatchString(text[at[0]:]),
		})
	}
	return tokens
}

var (
	// Unicode does not take these letters apart.
	ligatures = strings.NewReplacer("ß", "ss", "ł", "l", "œ", "oe", "æ", "ae", "ø", "o")
	// umlauts are written so by those who cannot type them.
	umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")
)

// withoutAccents also writes katakana as hiragana. It keeps the marks of kana, which are no accents.
func withoutAccents(word string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c >= 'ァ' && c <= 'ヶ':
			return c - 'ァ' + 'ぁ'
		case c < '\u0370' && unicode.IsMark(c):
			return -1
		}
		return c
	}, norm.NFD.String(ligatures.Replace(word)))
}

// lookAlikes are the Cyrillic letters whose capitals look like those on the board.
var lookAlikes = strings.NewReplacer(
	"а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "і", "i", "ј", "j", "к", "k", "м", "m", "о", "o", "р", "p", "ѕ", "s")

// letter returns the place in the alphabet of a token that is one letter, and else 0.
// One with an accent is a word, as "à" is in French.
func (t token) letter() int {
	latin := lookAlikes.Replace(t.exact)
	if !t.isPreposition && len(latin) == 1 && latin[0] >= 'a' && latin[0] <= 'z' {
		return int(latin[0]-'a') + 1
	}
	return 0
}
