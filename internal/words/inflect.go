package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formPrefix opens the id of a translation's table of one grammatical form, which {colour:genitive} asks for.
const formPrefix = "form."

// An inflection is such a table.
type inflection struct {
	changes []change // the longest first
	// otherwise, if set, is for a value with no change, which goes in place of its *.
	otherwise string
}

type change struct{ from, to string }

// parseInflection reads "Biali = białych; Czarni = czarnych; * = gracza *".
func parseInflection(text string) (inflection, error) {
	var table inflection
	for entry := range strings.SplitSeq(strings.TrimRight(text, "; "), ";") {
		from, to, _ := strings.Cut(entry, "=")
		switch from, to = strings.TrimSpace(from), strings.TrimSpace(to); {
		case from == "" || to == "" || from == "*" && !strings.Contains(to, "*"):
			return inflection{}, fmt.Errorf("has %q, which is not like \"word = form\" or \"* = word *\"", entry)
		case from == "*":
			table.otherwise = to
		default:
			table.changes = append(table.changes, change{from, to})
		}
	}
	slices.SortStableFunc(table.changes, func(a, b change) int { return cmp.Compare(len(b.from), len(a.from)) })
	return table, nil
}

// inflect puts the value of a placeholder in this form.
func (table inflection) inflect(placeholder, value string) string {
	inflected, changed := table.changeWords(value)
	if placeholder == "name" || placeholder == "opponent" {
		// A player's own name must stay whole, even if a colour is part of it. A level may end in a number.
		whole := strings.TrimRight(value, "0123456789 \u00a0")
		changed = slices.ContainsFunc(table.changes, func(c change) bool { return c.from == whole || c.from == value })
	}
	switch {
	case changed:
		return inflected
	case table.otherwise != "":
		return strings.Replace(table.otherwise, "*", value, 1)
	}
	return value
}

// changeWords changes whole words wherever they stand, as a value may be a list.
func (table inflection) changeWords(value string) (inflected string, changed bool) {
	var out strings.Builder
	for inWord := false; value != ""; {
		i := slices.IndexFunc(table.changes, func(c change) bool { return !inWord && startsWithWords(value, c.from) })
		if i >= 0 {
			out.WriteString(table.changes[i].to)
			value, changed = value[len(table.changes[i].from):], true
			continue
		}
		c, size := utf8.DecodeRuneInString(value)
		out.WriteString(value[:size])
		value, inWord = value[size:], unicode.IsLetter(c)
	}
	return out.String(), changed
}

func startsWithWords(text, words string) bool {
	rest, ok := strings.CutPrefix(text, words)
	next, _ := utf8.DecodeRuneInString(rest)
	return ok && !unicode.IsLetter(next)
}
