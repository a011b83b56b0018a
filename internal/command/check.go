package command

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// Check returns the faults of a language's typed phrases: those that are malformed, lack
// what their verb needs, or are taken for something else, in that language or in English.
func Check(language *words.Language) []string {
	g := grammarOf(language)
	var faults []string
	for _, err := range g.faults {
		faults = append(faults, err.Error())
	}
	game, review := g.pages[InGame], g.pages[InReview]
	own := func(page Page) []rule { return g.pages[page].plain[:len(g.pages[page].plain)-len(game.plain)] }
	for _, c := range []struct {
		page   Page
		rules  []rule
		ending string
	}{
		{InGame, game.plain, ""}, {InGame, game.asking, "?"},
		{InReview, own(InReview), ""}, {InReview, review.writing, ": !"}, {InExercise, own(InExercise), ""},
	} {
		for _, r := range c.rules {
			faults = append(faults, r.faults(language, c.page, c.ending)...)
		}
	}
	faults = append(faults, keyWordFaults(language, InGame, words.Questions)...)
	faults = append(faults, keyWordFaults(language, InReview, words.StepKeys)...)
	slices.Sort(faults)
	return slices.Compact(faults)
}

// faults tries many of a rule's phrases, and gives the shortest example of each fault.
func (r rule) faults(language *words.Language, page Page, ending string) []string {
	const tries = 400
	random, examples := rand.New(rand.NewPCG(1, 1)), map[string]string{}
	tried := map[string]bool{}
	for range tries {
		said, ok := r.bare.sample(random)
		if text := strings.Join(said, " "); ok && !tried[text] {
			tried[text] = true
			fault := r.fault(text+ending, language, page)
			if example, seen := examples[fault]; fault != "" && (!seen || len(text) < len(example)) {
				examples[fault] = text
			}
		}
	}
	var faults []string
	for _, fault := range slices.Sorted(maps.Keys(examples)) {
		faults = append(faults, fmt.Sprintf("%s%s: %q %s", words.TypedPrefix, r.id, examples[fault], fault))
	}
	return faults
}

func (r rule) fault(text string, language *words.Language, page Page) string {
	for _, which := range []look.Look{look.Sky, look.Classic, look.Tournament} {
		say := words.Voice{Language: language, Look: which}
		want, ok := r.read(tokensOf(text, -1), say)
		if slices.Contains(writingPhrases, r.phrase) {
			want, ok = r.readWriting(text)
		}
		if !ok {
			continue // it names a colour of another look
		}
		if !want.isWhole() {
			return "lacks a cell, a colour or a number"
		}
		got, by, _ := readLine(text, say, page, words.English(), language)
		if got == want {
			return ""
		}
		if own, _, _ := readLine(text, say, page, language); own == want {
			return "is English for " + words.TypedPrefix + by.id
		}
		return "is taken for " + words.TypedPrefix + by.id
	}
	return "says nothing"
}

// isWhole reports whether a command has all that its verb needs.
func (c Command) isWhole() bool {
	hasCell := c.Cell.Letter > 0 && c.Cell.Number > 0
	switch c.Verb {
	case Place, RemoveStone, Mark, Unmark, Label:
		return hasCell
	case AddStone:
		return hasCell && c.Whose != 0
	case GoTo:
		return c.Ply > 0
	case Row, Column:
		return !hasCell
	}
	return hasCell || c.Cell == hexgame.Cell{}
}

// sample returns one of a pattern's phrases. It fails if it comes to a message that is missing.
func (p *pattern) sample(random *rand.Rand) (said []string, ok bool) {
	if p.example != "" {
		return []string{p.example}, true
	}
	if len(p.choices) == 0 {
		return nil, false
	}
	for _, part := range p.choices[random.IntN(len(p.choices))] {
		more, ok := part.sample(random)
		if !ok {
			return nil, false
		}
		said = append(said, more...)
	}
	return said, true
}

// keyWordFaults checks that the word shown beside each key does what the key does.
func keyWordFaults(language *words.Language, page Page, keys []words.Question) []string {
	var faults []string
	say := words.Voice{Language: language}
	for _, key := range keys {
		want, _ := Parse(key.Text, say, page)
		if got, _ := Parse(language.Text(key.Word), say, page); got != want {
			faults = append(faults, fmt.Sprintf("%s: %q does not do what %q does", key.Word, language.Text(key.Word), key.Text))
		}
	}
	return faults
}
