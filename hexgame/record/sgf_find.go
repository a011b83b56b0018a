package record

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const spaces = " \t\n\v\f"

// propertyNames yields the offset and the letters of whatever stands before an opening bracket.
func propertyNames(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		offset := 0
		for part := range strings.SplitSeq(text, "[") {
			head := strings.TrimRight(part, spaces)
			start := len(strings.TrimRightFunc(head, isLetterRune))
			if offset+len(part) == len(text) || start < len(head) && !yield(offset+start, head[start:]) {
				return
			}
			offset += len(part) + 1
		}
	}
}

// nextTree finds the first "(;" that leads to a property, which a smiley does not.
func nextTree(text string) (sgfScanner, bool) {
	for at := range propertyNames(text) {
		opening := text[len(strings.TrimRight(text[:at], spaces+";(")):at]
		if i := strings.IndexByte(opening, '('); i >= 0 && strings.Contains(opening[i:], ";") {
			return sgfScanner{rest: text[at-len(opening)+i:]}, true
		}
	}
	return sgfScanner{}, false
}

var bareStarts = []string{"FF", "GM", "SZ", "AP", "CA", "PB", "PW", "AB", "AW", "B", "W"}

// firstTree also finds bare nodes, if they stand alone or lead straight into a variation.
func firstTree(text string) (sgfScanner, bool) {
	tree, found := nextTree(text)
	before := strings.TrimRight(text[:len(text)-len(tree.rest)], spaces)
	if found && !strings.HasSuffix(before, "]") {
		return tree, true
	}
	start := -1
	for at, name := range propertyNames(before) {
		if !slices.Contains(bareStarts, strings.ToUpper(name)) || before[at+len(name)] != '[' {
			continue
		}
		if start < 0 {
			start = at // even a mention, since no move may be passed over
		}
		if !isMention(text, at) {
			return sgfScanner{rest: text[start:], bare: true}, true
		}
	}
	return tree, found
}

var (
	moveProperty = regexp.MustCompile(`(?i)^[BW]\[[^\]]*\]`)
	moreSGF      = regexp.MustCompile(`^\s*(?:[;()]|[A-Za-z]{1,2}\[)`)
)

// isMention reports whether a lone move stands at the offset, among words: "we went wrong after W[c7]".
func isMention(text string, at int) bool {
	const nearby = 80
	before, ahead := text[max(0, at-nearby):at], text[at:min(len(text), at+nearby)]
	move := moveProperty.FindString(ahead)
	if move == "" || strings.HasSuffix(before, ";") || moreSGF.MatchString(ahead[len(move):]) {
		return false
	}
	after, _, _ := strings.Cut(ahead[len(move):], "\n")
	return strings.ContainsFunc(before[strings.LastIndexByte(before, '\n')+1:]+after, unicode.IsLetter)
}

var anySGFRoot = regexp.MustCompile(`(?i)\(\s*;\s*(?:FF|GM|AP|SZ|CA)\[`)

// skipDamagedTree goes on to the next game, so that this one's variations are not taken for games.
func skipDamagedTree(text string) string {
	if at := anySGFRoot.FindStringIndex(text); at != nil {
		return text[at[0]:]
	}
	return ""
}
