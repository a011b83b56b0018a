// Package words holds everything that a player reads or hears.
//
// Text is kept as whole sentences with {named} gaps, so that a translator can
// reorder them. It is plain text: escaping is the views' job. Fixed text is a
// constant; text that depends on the look or on who is listening is a method
// of [Voice].
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hex/hexgame"
)

// A Voice speaks to one listener about one game. The zero Voice uses the Sky
// look and long labels, and calls both sides by their colours.
type Voice struct {
	Look   Look
	Labels Labels
	// You is the listener's side: Nobody when they watch, or play both sides.
	You hexgame.Side
	// Computer is the side that the computer plays, if any.
	Computer hexgame.Side
	// Names are the players' own names, indexed by side; any may be empty.
	Names [3]string
}

// who names a side in the middle of a sentence.
func (v Voice) who(s hexgame.Side) string {
	switch {
	case s == v.Computer:
		return "the computer"
	case v.Names[s] != "":
		return v.Names[s]
	}
	return v.Colour(s)
}

// about picks the sentence for the listener or the one for anybody else, and
// fills in {Who} or {who}, {colour} and {edges} along with the given gaps.
func (v Voice) about(s hexgame.Side, you, other string, gaps ...string) string {
	sentence, opening := other, v.who(s)
	if s == v.You {
		sentence = you
	}
	if s == v.Computer {
		opening = capital(opening) // people's names stay as they wrote them
	}
	return fill(sentence, append(gaps, "Who", opening, "who", v.who(s), "colour", v.Colour(s), "edges", v.Edges(s))...)
}

// fill replaces each {name} by the value that follows name in gaps. Values are
// not searched again, so a player may be called "{cell}".
func fill(sentence string, gaps ...string) string {
	var out strings.Builder
	out.Grow(len(sentence) + 16)
	for {
		before, rest, found := strings.Cut(sentence, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var name string
		name, sentence, _ = strings.Cut(rest, "}")
		out.WriteString(valueOf(name, gaps))
	}
}

func valueOf(name string, gaps []string) string {
	for i := 0; i+1 < len(gaps); i += 2 {
		if gaps[i] == name {
			return gaps[i+1]
		}
	}
	panic("words: nothing fills {" + name + "}")
}

// Join runs sentences together, leaving out the empty ones.
func Join(sentences ...string) string {
	var kept []string
	for _, s := range sentences {
		if s != "" {
			kept = append(kept, s)
		}
	}
	return strings.Join(kept, " ")
}

// count picks the singular or the plural, and fills in {n}.
func count(n int, one, many string) string {
	if n == 1 {
		return fill(one, "n", "1")
	}
	return fill(many, "n", strconv.Itoa(n))
}

func allOf(items []string) string { return list(items, "{some} and {last}") }
func oneOf(items []string) string { return list(items, "{some} or {last}") }

func list(items []string, pattern string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return fill(pattern, "some", strings.Join(items[:last], ", "), "last", items[last])
}

func each[T any](items []T, say func(T) string) []string {
	said := make([]string, len(items))
	for i, item := range items {
		said[i] = say(item)
	}
	return said
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, width := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[width:]
}
