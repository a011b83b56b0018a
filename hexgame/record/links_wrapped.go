package record

import (
	"regexp"
	"strings"
)

// An openLink may have been broken by the end of a line.
type openLink struct {
	site   site
	text   []byte
	closed bool
	joined bool // as in a link
}

// longestLink is well above a full board with the longest names.
const longestLink = 8 << 10

const closers = `.!?;)>]"'”`

func newOpenLink(l link, word string) *openLink {
	enclosed := strings.ContainsAny(word[len(word)-1:], closers)
	return &openLink{site: l.site, text: []byte(l.text), closed: enclosed || l.site == elsewhere}
}

func (o *openLink) link() link { return link{site: o.site, text: string(o.text), joined: o.joined} }

// The pieces into which a link may be broken: the end of one move, whole moves, and the start of another.
var (
	fragmentPiece = regexp.MustCompile(`(?i)^(?:\d\d?|[spbw]|[rf][bw])?` +
		`(?:[a-z]\d\d?|:[sp]|:[rf][bw]|,)*(?:[a-z]|:[rf]?)?$`)
	queryPiece = regexp.MustCompile(`(?i)^(?:\d\d?|w?a?p)?(?:[a-z]\d\d?|swap|,|%2C)*(?:[a-z]|swa?)?$` +
		`|^[\w%+,.~-]*(?:&[\w%+,.~=-]*)+$`) // or further parameters
	queryRestart = regexp.MustCompile(`(?i)^size=`)
	midParameter = regexp.MustCompile(`(?i)(?:&\w*|(?:size|winner|ending)=)$`)
	wholeResult  = regexp.MustCompile(`(?i)(?:winner=(?:first|second)|ending=(?:resign|time|forfeit))$`)
	endsInCell   = regexp.MustCompile(`(?i)[a-z]\d\d?$`)
	midMove      = regexp.MustCompile(`(?i)(?:[\d,][a-z]|:[rf]?|,|,swa?)$`)
)

// extend adds word to the link if it reads as the next piece, and otherwise closes the link.
func (o *openLink) extend(word string, startsLine, endsLine bool) bool {
	if o.closed || len(o.text) > longestLink {
		return false
	}
	word = markupEscapes.Replace(word)
	piece := strings.TrimRight(word, closers)
	// After a whole cell, a number on the same line is something else, such as the winner in a table of games.
	lengthensCell := isNumber(strings.Trim(piece, ",")) && endsInCell.Match(o.text[max(0, len(o.text)-4):])
	fits := piece != "" && (startsLine || !lengthensCell) && o.continuesWith(piece, endsLine)
	if fits {
		o.text, o.joined = append(o.text, piece...), lengthensCell
	}
	o.closed = !fits || piece != word
	return fits
}

func (o *openLink) continuesWith(piece string, endsLine bool) bool {
	tail, pattern := string(o.text[max(0, len(o.text)-16):]), fragmentPiece
	if o.site == review {
		if strings.Contains(piece, "/") || queryRestart.MatchString(piece) {
			return false
		}
		if midParameter.MatchString(tail) || wholeResult.MatchString(tail+piece) {
			return true
		}
		pattern = queryPiece
	}
	// A short piece needs more evidence, since a cell may begin a remark: "f6 was the mistake".
	hasDigit, broken := strings.ContainsAny(piece, "0123456789:"), midMove.MatchString(tail)
	return (len(piece) > 3 || endsLine && (hasDigit || broken) || hasDigit && broken) && pattern.MatchString(piece)
}
