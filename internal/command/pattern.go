package command

import (
	"slices"
	"strconv"

	"hex/internal/words"
)

// A pattern is a set of phrases, as docs/languages.md describes them. It is one token, or else a choice of sequences.
type pattern struct {
	// reads, if set, reports whether it accepts a token, and notes what that means.
	reads func(token, *reading) bool
	// example, if set, is a token that it accepts, and stands for all the others in [Check].
	example string

	choices [][]*pattern
	// means, if set, notes what it means that the choice was made.
	means func(*reading)
}

// A reading is what a line has said so far.
type reading struct {
	Command
	// colour is one that was named, which may be of another look.
	colour words.Message
}

// match tries each way to read the start of tokens, until then accepts what is left.
func (p *pattern) match(tokens []token, r reading, then func([]token, reading) bool) bool {
	if p.reads != nil {
		return len(tokens) > 0 && p.reads(tokens[0], &r) && then(tokens[1:], r)
	}
	if p.means != nil {
		p.means(&r)
	}
	return slices.ContainsFunc(p.choices, func(sequence []*pattern) bool { return matchAll(sequence, tokens, r, then) })
}

func matchAll(sequence []*pattern, tokens []token, r reading, then func([]token, reading) bool) bool {
	if len(sequence) == 0 {
		return then(tokens, r)
	}
	return sequence[0].match(tokens, r, func(rest []token, r reading) bool {
		return matchAll(sequence[1:], rest, r, then)
	})
}

func inOrder(parts ...*pattern) *pattern { return &pattern{choices: [][]*pattern{parts}} }

func optional(p *pattern) *pattern { return &pattern{choices: [][]*pattern{{p}, nil}} }

func anyOf(parts ...*pattern) *pattern {
	either := &pattern{}
	for _, p := range parts {
		either.choices = append(either.choices, []*pattern{p})
	}
	return either
}

func meaning(p *pattern, means func(*reading)) *pattern {
	return &pattern{choices: [][]*pattern{{p}}, means: means}
}

// literal accepts a text, with or without its accents.
func literal(text string) *pattern {
	var sequence []*pattern
	for _, want := range tokensOf(text, -1) {
		spelledOut := withoutAccents(umlauts.Replace(want.exact))
		sequence = append(sequence, &pattern{example: want.exact, reads: func(t token, _ *reading) bool {
			return t.plain == want.plain || t.plain == spelledOut
		}})
	}
	return inOrder(sequence...)
}

var (
	oneLetter = &pattern{example: "c", reads: func(t token, r *reading) bool {
		r.Cell.Letter = t.letter()
		return r.Cell.Letter > 0
	}}
	number = &pattern{example: "3", reads: func(t token, r *reading) (ok bool) {
		r.Cell.Number, ok = t.number()
		return ok && r.Cell.Number > 0
	}}
	ply = &pattern{example: "3", reads: func(t token, r *reading) (ok bool) {
		r.Ply, ok = t.number()
		return ok
	}}
)

func (t token) number() (int, bool) {
	n, err := strconv.Atoi(t.exact)
	return n, err == nil && n < 1e6
}
