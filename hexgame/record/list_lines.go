package record

import (
	"iter"
	"regexp"
	"strings"
)

func withoutAddresses(text string) string {
	var kept strings.Builder
	for at := address.FindStringIndex(text); at != nil; at = address.FindStringIndex(text) {
		kept.WriteString(strings.TrimRightFunc(text[:at[0]], isLetterRune)) // without the scheme
		kept.WriteByte(' ')
		text = text[at[1]:]
	}
	return kept.String() + text
}

// withoutRemarks removes what stands in parentheses or braces, and reports whether that had cells.
func withoutRemarks(text string) (plain string, hadCells bool) {
	kept := make([]byte, 0, len(text))
	var opened []int // offsets in kept
	for _, b := range []byte(text) {
		switch {
		case (b == '(' || b == '{') && len(opened) < MaxDepth:
			opened = append(opened, len(kept))
		case (b == ')' || b == '}') && len(opened) > 0:
			start := opened[len(opened)-1]
			opened = opened[:len(opened)-1]
			// A word such as "(swap)" is no remark, nor is the board's size.
			if inside := string(kept[start+1:]); kindOf(inside) != namedWord && !onlySize.MatchString(inside) {
				kept, hadCells = kept[:start], hadCells || tallyOf(inside).cells > 0
			}
			b = ' '
		}
		kept = append(kept, b)
	}
	return string(kept), hadCells
}

var (
	// Three cells in a row show that the digits after the break are no move number.
	brokenCell  = regexp.MustCompile(`(?i)(?:[a-z]\d\d?[ ,]+){3}[a-z]1?$`)
	cellsEnd    = regexp.MustCompile(`^\d\d?(?:[ ,\n]|$)`)
	newSentence = regexp.MustCompile(`[A-Za-z]\d\d?[.!] +(\p{Lu}\D*)$`)
)

// listLines yields the lines of text. It joins those that were broken in the
// middle of a cell, and gives a sentence after the moves a line of its own.
func listLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var joined strings.Builder
		for rest := text; rest != ""; {
			var line string
			line, rest, _ = strings.Cut(rest, "\n")
			joined.WriteString(line)
			if cellsEnd.MatchString(rest[:min(len(rest), 3)]) && brokenCell.MatchString(line[max(0, len(line)-20):]) {
				continue
			}
			line, sentence := cutSentence(joined.String())
			if joined.Reset(); !yield(line) || !yield(sentence) {
				return
			}
		}
	}
}

func cutSentence(line string) (before, sentence string) {
	if strings.ContainsAny(line, ".!") {
		if match := newSentence.FindStringSubmatch(line[max(0, len(line)-200):]); match != nil {
			return strings.TrimSuffix(line, match[1]), match[1]
		}
	}
	return line, ""
}
