package command

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hex/hexgame"
	"hex/internal/words"
)

// ErrUnreadable means that text is no command.
var ErrUnreadable = errors.New("not a move or a question")

// A Page is where a line was typed. Each has a few phrases of its own.
type Page uint8

// The pages.
const (
	InGame Page = iota
	InReview
	InExercise
)

const maxLength = 100

// Parse reads one command. The voice gives the colours' names.
func Parse(text string, say words.Voice, page Page) (Command, error) {
	if cell, err := hexgame.ParseCell(text); err == nil { // as a cell's button sends it
		return Command{Verb: Place, Cell: cell}, nil
	}
	if c, ok := parseWriting(text); ok && page == InReview {
		return c, nil
	}
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "?" {
		return Command{Verb: Help}, nil
	}
	if len(text) > maxLength {
		return Command{}, ErrUnreadable
	}
	grammar := grammars()[page].plain
	if strings.ContainsAny(text, "?？") {
		grammar = grammars()[page].asking
	}
	line := wordsOf(text, say)
	for _, rule := range grammar {
		if match := rule.FindStringSubmatch(line); match != nil {
			return rule.command(match), nil
		}
	}
	return Command{}, ErrUnreadable
}

var (
	wordOrNumber = regexp.MustCompile(`\pL+|\pN+`)
	apostrophes  = strings.NewReplacer("what's", "what is", "what’s", "what is", "whats", "what is", "'s", "", "’s", "")
)

// In a line, a colour's name is replaced by a mark that no typed word can equal.
const firstMark, secondMark = "<1>", "<2>"

// wordsOf returns the words of a line, each followed by one space.
func wordsOf(text string, say words.Voice) string {
	var line strings.Builder
	for _, word := range wordOrNumber.FindAllString(apostrophes.Replace(text), -1) {
		switch {
		case strings.EqualFold(word, say.Colour(hexgame.First)):
			word = firstMark
		case strings.EqualFold(word, say.Colour(hexgame.Second)):
			word = secondMark
		}
		line.WriteString(word + " ")
	}
	return line.String()
}

// A rule is a phrase, compiled.
type rule struct {
	verb Verb
	*regexp.Regexp
}

// A grammar is a page's rules, for a line without a question mark and with one. The first match wins.
type grammar struct{ plain, asking []rule }

var grammars = sync.OnceValue(func() map[Page]grammar {
	questions, marked := compile(questionPhrases), compile(withQuestionMark)
	game := grammar{slices.Concat(compile(gamePhrases), questions), slices.Concat(questions, marked)}
	best := compile(reviewQuestions)
	return map[Page]grammar{
		InGame:     game,
		InReview:   {slices.Concat(compile(reviewPhrases), best, game.plain), slices.Concat(best, game.asking)},
		InExercise: {slices.Concat(compile(exercisePhrases), game.plain), game.asking},
	}
})

var patternWord = regexp.MustCompile(`\{[a-z]+\}|[a-z]+|\s+`)

func compile(phrases []phrase) []rule {
	var rules []rule
	for _, p := range phrases {
		whole := "^" + expand("please? ("+p.pattern+") please?") + "$"
		rules = append(rules, rule{p.verb, regexp.MustCompile(whole)})
	}
	return rules
}

// expand turns a phrase's pattern into one for Go, over a line from wordsOf.
func expand(pattern string) string {
	return patternWord.ReplaceAllStringFunc(pattern, func(word string) string {
		name := strings.Trim(word, "{}")
		switch {
		case strings.TrimSpace(word) == "":
			return ""
		case name == word:
			return "(?:" + word + " )"
		case name == "letter":
			return "(?:(?P<letter>[a-z]|" + strings.Join(spelledLetters(), "|") + ") )"
		case name == "number":
			return "(?:(?P<number>0*[1-9][0-9]{0,5}) )"
		case name == "ply":
			return "(?:(?P<ply>[0-9]{1,6}) )"
		case name == "shape":
			return "(?:(?P<shape>circle|square|triangle|cross) )"
		case name == "colour":
			return "(?:(?P<colour>" + firstMark + "|" + secondMark + ") )"
		case owners[name] != "":
			return "(?P<" + name + ">" + expand(owners[name]) + ")"
		case parts[word] != "":
			return "(?:" + expand(parts[word]) + ")"
		}
		panic("command: no part is called " + word)
	})
}

// spelledLetters are the spelling alphabet, and two other spellings of it. Each begins with its letter.
func spelledLetters() []string {
	names := []string{"alpha", "juliet"}
	for _, name := range words.Alphabet {
		names = append(names, strings.ToLower(name))
	}
	return names
}

func (r rule) command(match []string) Command {
	c := Command{Verb: r.verb}
	for i, text := range match {
		if text == "" {
			continue
		}
		switch r.SubexpNames()[i] {
		case "letter":
			c.Cell.Letter = int(text[0]-'a') + 1
		case "number":
			c.Cell.Number, _ = strconv.Atoi(text) // the pattern allows only digits
		case "ply":
			c.Ply, _ = strconv.Atoi(text)
		case "shape":
			c.Text = text
		case "mine":
			c.Whose = Mine
		case "opponents":
			c.Whose = Opponents
		case "computers":
			c.Whose = Computers
		case "colour":
			c.Whose = map[string]Whose{firstMark: Firsts, secondMark: Seconds}[text]
		}
	}
	return c
}
