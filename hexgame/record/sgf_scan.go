package record

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"
)

// An sgfScanner walks one game tree without building it, and without recursion.
type sgfScanner struct {
	rest string
	// bare is set for nodes without their parentheses, as people quote them.
	bare bool
	// rawNames is set for Little Golem, which escapes nothing in players' names.
	rawNames bool
	// deepest is how far variations may be nested.
	deepest int
	// visit, if set, is given each value on the main line, the first variation at every branch.
	visit func(name, value string)
	// punctuation, if set, is given each parenthesis and semicolon. Then visit gets the values of every line.
	punctuation func(sign byte)

	depth    int
	mainDone bool // whether the main line has reached its end
	branched bool // whether there were other variations
}

// scan reads to the end of the tree. On an error, rest starts at the trouble.
func (s *sgfScanner) scan() error {
	if s.bare {
		s.depth = 1
	}
	for {
		if s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace); s.rest == "" {
			if s.bare && s.depth == 1 {
				return nil
			}
			return ErrCutShort
		}
		switch s.rest[0] {
		case '(':
			if s.depth > 0 && sgfRoot.MatchString(s.ahead(16)) {
				return ErrCutShort // by the next game
			}
			if s.depth++; s.depth > s.deepest {
				return ErrTooDeep
			}
			s.takeSign()
			s.branched = s.branched || s.mainDone
		case ')':
			s.takeSign()
			s.mainDone = true
			if s.depth--; s.depth == 0 {
				return nil
			}
		case ';':
			s.takeSign()
		default:
			if s.skipRule() {
				continue
			}
			if err := s.property(); err != nil {
				return err
			}
		}
	}
}

// A line of dashes or the like holds no move. One of dots may stand for moves that were left out.
var ruleLine = regexp.MustCompile("^[-=_*~#`+–—─][-=_*~#`+–—─ \t]*\n")

// skipRule passes over a line that mail or a forum has drawn across the record, and reports whether there was one.
func (s *sgfScanner) skipRule() bool {
	if isLetter(s.rest[0]) {
		return false
	}
	rule := ruleLine.FindString(s.ahead(256))
	s.rest = s.rest[len(rule):]
	return rule != ""
}

func (s *sgfScanner) takeSign() {
	if s.punctuation != nil {
		s.punctuation(s.rest[0])
	}
	s.rest = s.rest[1:]
}

var laterMove = regexp.MustCompile(`(?i)^[^(]*?;\s*[BW]\[`)

// damage returns the fault at which the main line stops, if there is one, after a scan that ended with err.
func (s *sgfScanner) damage(err error) (step, bool) {
	moreMoves := func() bool { return laterMove.MatchString(s.ahead(256)) }
	switch {
	case err == nil && moreMoves(): // a parenthesis too many
		return brokenStep(ErrSyntax, ")"+s.ahead(maxQuote)), true
	case err == nil, s.mainDone:
	case errors.Is(err, ErrCutShort):
		return brokenStep(err, ""), true
	case !s.bare || moreMoves() || strings.Contains(s.ahead(8), "]"): // otherwise words follow the nodes
		return brokenStep(err, s.ahead(2*maxQuote)), true
	}
	return step{}, false
}

var sgfRoot = regexp.MustCompile(`(?i)^\(\s*;\s*(?:FF|GM|AP)\[`)

func (s *sgfScanner) ahead(n int) string { return s.rest[:min(n, len(s.rest))] }

func (s *sgfScanner) property() error {
	// Lines get wrapped even inside a name, and the end of "PB" must not pass for a move.
	after := strings.TrimLeftFunc(s.rest, func(c rune) bool { return isLetterRune(c) || unicode.IsSpace(c) })
	name := propertyName(s.rest[:len(s.rest)-len(after)])
	switch {
	case after == "" && !s.bare:
		return ErrCutShort
	case name == "" || !strings.HasPrefix(after, "["):
		return ErrSyntax
	}
	for s.rest = after; strings.HasPrefix(s.rest, "["); {
		end := s.valueEnd(name)
		if end < 0 {
			s.rest = ""
			return ErrCutShort
		}
		if s.visit != nil && (!s.mainDone || s.punctuation != nil) {
			s.visit(name, s.unescape(name, s.rest[1:end]))
		}
		s.rest = strings.TrimLeftFunc(s.rest[end+1:], unicode.IsSpace)
	}
	return nil
}

// propertyName returns "AB" for "AB", "ab" and the older "AddBlack". It is empty
// for stray words, whose last letter may be the B or W of a move.
func propertyName(letters string) string {
	name := withoutSpace(letters)
	if len(name) <= 2 {
		return strings.ToUpper(name)
	}
	if strings.ContainsFunc(strings.TrimSpace(letters), unicode.IsSpace) {
		return ""
	}
	return cmp.Or(without(name, unicode.IsLower), name)
}

func withoutSpace(text string) string { return without(text, unicode.IsSpace) }

func without(text string, unwanted func(rune) bool) string {
	return strings.Map(func(c rune) rune {
		if unwanted(c) {
			return -1
		}
		return c
	}, text)
}

func (s *sgfScanner) isRaw(name string) bool { return s.rawNames && (name == "PB" || name == "PW") }

var rawNameEnd = regexp.MustCompile(`\]\s*(?:[A-Z]\n?[A-Z]|;\s*[BW])\n?\[`)

// valueEnd returns the index of the bracket that closes the value at rest, or -1.
func (s *sgfScanner) valueEnd(name string) int {
	if s.isRaw(name) {
		if at := rawNameEnd.FindStringIndex(s.ahead(2 * maxName)); at != nil {
			return at[0]
		}
	}
	for i := 1; i < len(s.rest); i++ {
		if s.rest[i] == '\\' {
			i++
		} else if s.rest[i] == ']' {
			// If another closes before any opens or the tree ends, this one is text that nobody escaped.
			after := s.rest[i+1:]
			if next := strings.IndexAny(after, "[])"); next < 0 || after[next] != ']' {
				return i
			}
		}
	}
	return -1
}

var sgfEscape = regexp.MustCompile(`\\(?:\n|(.))`)

func (s *sgfScanner) unescape(name, value string) string {
	if s.isRaw(name) || !strings.Contains(value, `\`) {
		return strings.ReplaceAll(value, `\]`, "]")
	}
	return sgfEscape.ReplaceAllString(value, "$1")
}
