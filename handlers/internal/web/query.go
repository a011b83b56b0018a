package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hex/hexgame/record"
	"hex/internal/words"
)

// A Query reads an address as people type it: in any letter case, with stray
// spaces, empty values and unknown parameters.
type Query struct {
	// Values are as they were typed, for names and secrets.
	Values url.Values
	// Notices name the values that meant nothing.
	Notices  []string
	language *words.Language
}

// ParseQuery reads a query string, whose notices will be in the given language.
func ParseQuery(raw string, language *words.Language) *Query {
	return &Query{Values: record.ParseQuery(raw), language: language}
}

// Get returns a tidied value. The last one wins, as people add to the end of an address.
func (q *Query) Get(name string) string {
	for _, value := range slices.Backward(q.Values[name]) {
		if value = Tidy(value); value != "" {
			return value
		}
	}
	return ""
}

// Number reads a parameter that only our own links set, and gives 0 for anything else.
func (q *Query) Number(name string) int {
	n, _ := strconv.ParseUint(q.Get(name), 10, 31)
	return int(n)
}

// Notice adds a problem with the address.
func (q *Query) Notice(sentence string) { q.Notices = append(q.Notices, sentence) }

// NoticeRange says that a parameter is not a number from low to high.
func (q *Query) NoticeRange(name string, low, high, used int) {
	q.Notice(q.language.BadParameter(name, []string{q.language.NumberRange(low, high)}, strconv.Itoa(used)))
}

// Tidy trims text and puts it in lower case.
func Tidy(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
