package command

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hex/hexgame"
	"hex/internal/words"
)

// A compiler makes patterns from the messages of one language.
type compiler struct {
	language *words.Language
	// parts are those made so far, by name. One that is being made is nil.
	parts  map[string]*pattern
	faults []error
}

// message returns the pattern of a message. One that is missing or malformed accepts nothing.
func (c *compiler) message(id string) *pattern {
	text, ok := c.language.Phrases(id)
	if !ok {
		return anyOf()
	}
	p, rest, err := c.choice(symbolPattern.FindAllString(text, -1))
	if err == nil && len(rest) > 0 {
		err = errors.New("has a ) too many")
	}
	if err != nil {
		c.faults = append(c.faults, fmt.Errorf("%s%s %w", words.TypedPrefix, id, err))
		return anyOf()
	}
	return p
}

var symbolPattern = regexp.MustCompile(`\{\w+\}|[(){}|?]|[^(){}|?\s]+`)

// choice reads symbols up to the end, or to a closing bracket.
func (c *compiler) choice(symbols []string) (p *pattern, rest []string, err error) {
	p = &pattern{choices: [][]*pattern{nil}}
	for len(symbols) > 0 && symbols[0] != ")" {
		var item *pattern
		if symbols[0] == "|" {
			p.choices, symbols = append(p.choices, nil), symbols[1:]
			continue
		}
		if item, symbols, err = c.item(symbols); err != nil {
			return nil, nil, err
		}
		if len(symbols) > 0 && symbols[0] == "?" {
			item, symbols = optional(item), symbols[1:]
		}
		last := &p.choices[len(p.choices)-1]
		*last = append(*last, item)
	}
	if slices.ContainsFunc(p.choices, func(sequence []*pattern) bool { return len(sequence) == 0 }) {
		return nil, nil, errors.New("has an empty choice")
	}
	return p, symbols, nil
}

// item reads a word, a part, or a choice in brackets.
func (c *compiler) item(symbols []string) (p *pattern, rest []string, err error) {
	switch first := symbols[0]; {
	case first == "(":
		if p, rest, err = c.choice(symbols[1:]); err != nil {
			return nil, nil, err
		}
		if len(rest) == 0 {
			return nil, nil, errors.New("has a ( too many")
		}
		return p, rest[1:], nil
	case len(first) > 1 && first[0] == '{':
		if p = c.part(strings.Trim(first, "{}")); p == nil {
			return nil, nil, fmt.Errorf("has %s, which is not defined, or is defined by itself", first)
		}
		return p, symbols[1:], nil
	case !tokenPattern.MatchString(first) || strings.ContainsAny(first, "（）｜？"):
		return nil, nil, fmt.Errorf("has a stray %q", first)
	default:
		return literal(first), symbols[1:], nil
	}
}

// part returns what a name in braces stands for, or nil.
func (c *compiler) part(name string) *pattern {
	if _, known := c.parts[name]; !known {
		c.parts[name] = nil
		c.parts[name] = c.newPart(name)
	}
	return c.parts[name]
}

func (c *compiler) newPart(name string) *pattern {
	var choices []*pattern
	add := func(p *pattern, means func(*reading)) { choices = append(choices, meaning(p, means)) }
	switch name {
	case "number":
		return number
	case "ply":
		return ply
	case "cell", "please":
		return c.message(name)
	case "letter":
		choices = append(choices, oneLetter)
		for letter := 1; letter <= hexgame.MaxSize; letter++ {
			for _, spelled := range c.language.LetterNames(letter) {
				add(literal(spelled), func(r *reading) { r.Cell.Letter = letter })
			}
		}
		letter := anyOf(choices...)
		letter.example = oneLetter.example
		return letter
	case "shape":
		for _, shape := range shapes {
			add(c.message(shape), func(r *reading) { r.Text = shape })
		}
	case "colour":
		for _, colour := range words.Colours() {
			add(c.message(colourID(colour)), func(r *reading) { r.colour = colour })
		}
	case "whose":
		for _, owner := range owners {
			add(c.message(owner.id), func(r *reading) { r.Whose = owner.whose })
		}
		choices = append(choices, c.part("colour"))
	default:
		if _, ok := c.language.Phrases("part." + name); !ok {
			return nil
		}
		return c.message("part." + name)
	}
	if slices.Contains(choices, nil) {
		return nil
	}
	return anyOf(choices...)
}

func colourID(colour words.Message) string { return strings.TrimPrefix(string(colour), "colour.") }
