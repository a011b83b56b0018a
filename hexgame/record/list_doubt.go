package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A short word for the swap is one only as the second move: elsewhere "s" is seconds, or the end of "Ann's".
const shortSwap = `(?:2\W+)?(?:(?:white|black|red|blue|rose|[bw])\W+)?:?(s|sw|swp|pie)(?:[\s,;.)"]|$)`

var (
	swapAfterOpening = regexp.MustCompile(
		`(?i)^(?:\W*(?:1|white|black|red|sky|[bw])\b)*\W*[a-z]\d\d?[\s,;"]*` + shortSwap)
	swapOnItsLine = regexp.MustCompile(`(?i)^\W*?` + shortSwap)
)

// spellSwap writes out a short word for the swap, if it stands where a swap can.
func (l *listReader) spellSwap(line string) string {
	pattern := swapAfterOpening
	if played := len(l.current.steps); played == 1 && !l.titled && !l.ended {
		pattern = swapOnItsLine
	} else if played > 0 && !l.titled && !l.ended && !strings.HasPrefix(line, "1") {
		return line
	}
	const longestOpening = 48
	if at := pattern.FindStringSubmatchIndex(line[:min(len(line), longestOpening)]); at != nil {
		return line[:at[2]] + " swap" + line[at[3]:]
	}
	return line
}

// leadingMove returns the cell with which a line begins, and any number before it. It is empty if words come first.
func leadingMove(line string) (cell string, number int) {
	for word, kind := range listWords(line) {
		switch kind {
		case cellWord:
			return word, number
		case numberWord:
			number, _ = strconv.Atoi(word)
		case plainWord, namedWord:
			return "", 0
		}
	}
	return "", 0
}

func (l *listReader) hasPlayed(cell string) bool {
	return slices.ContainsFunc(l.current.steps, func(s step) bool { return strings.EqualFold(s.text, cell) })
}

// goesOnWithRemark reports whether a line that is mostly words starts with the next move, under its right number.
func (l *listReader) goesOnWithRemark(line string) bool {
	cell, number := leadingMove(line)
	ply := len(l.current.steps) + 1
	return cell != "" && ply > 1 && (number == ply || ply%2 == 1 && number == (ply+1)/2) && !l.hasPlayed(cell)
}

// doubt stops the game at a line of words that begins with an unplayed cell, since that may be a move.
// Before the list, only the line just above it is in doubt, and only if it is too short to be a title.
func (l *listReader) doubt(line string, t tally) {
	cell, _ := leadingMove(line)
	switch l.doubtful = ""; {
	case !l.options.whole || cell == "" || l.ended || l.hasPlayed(cell):
	case len(l.current.steps) > 0:
		l.current.add(brokenStep(ErrDoubtful, line))
	case t.plain == 1:
		l.doubtful = line
	}
}
