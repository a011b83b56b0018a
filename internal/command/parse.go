package command

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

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

// maxLength is in characters. The player's own words, as in a comment, do not count.
const maxLength = 100

// Parse reads one command, in English or else in the voice's language. The voice's look says whose each colour is.
func Parse(text string, say words.Voice, page Page) (Command, error) {
	if cell, err := hexgame.ParseCell(text); err == nil { // as a cell's button sends it
		return Command{Verb: Place, Cell: cell}, nil
	}
	text = strings.TrimSpace(text)
	if text == "?" || text == "？" {
		return Command{Verb: Help}, nil
	}
	if c, _, ok := readLine(text, say, page, words.English(), say.Language); ok {
		return c, nil
	}
	return Command{}, ErrUnreadable
}

// readLine tries the languages in turn, and also returns the phrase that matched.
// A whole phrase, such as "Kommentar löschen", is not taken for the player's own words unless it has a colon.
func readLine(text string, say words.Voice, page Page, languages ...*words.Language) (Command, phrase, bool) {
	hasColon := strings.ContainsAny(text, ":：")
	for _, asWriting := range []bool{hasColon, !hasColon} {
		for _, language := range languages {
			rules := grammarOf(language).pages[page]
			if !asWriting {
				if c, by, ok := rules.read(text, say, language == words.English()); ok {
					return c, by, true
				}
				continue
			}
			for _, r := range rules.writing {
				if c, ok := r.readWriting(text); ok {
					return c, r.phrase, true
				}
			}
		}
	}
	return Command{}, phrase{}, false
}

// Names reports whether a typed line is the name of a control, forgiving what [Parse] forgives.
func Names(line, name string) bool {
	tokens := tokensOf(line, maxLength)
	isWhole := func(rest []token, _ reading) bool { return len(rest) == 0 }
	return len(tokens) > 0 && (asks(name) || !asks(line)) && literal(name).match(tokens, reading{}, isWhole)
}

func asks(text string) bool { return strings.ContainsAny(text, "?？¿") }

var contractions = strings.NewReplacer(
	"what's", "what is", "what’s", "what is", "whats", "what is", "'s", "", "’s", "")

// read reads a line that is a whole phrase.
func (p pageRules) read(text string, say words.Voice, isEnglish bool) (Command, phrase, bool) {
	if utf8.RuneCountInString(text) > maxLength {
		return Command{}, phrase{}, false
	}
	rules := p.plain
	if asks(text) {
		rules = p.asking
	}
	if isEnglish {
		text = contractions.Replace(strings.ToLower(text))
	}
	tokens := tokensOf(text, -1)
	for _, r := range rules {
		if c, ok := r.read(tokens, say); ok {
			return c, r.phrase, true
		}
	}
	return Command{}, phrase{}, false
}

func (r rule) read(tokens []token, say words.Voice) (c Command, ok bool) {
	ok = len(tokens) > 0 && r.whole.match(tokens, reading{}, func(rest []token, read reading) bool {
		c = read.Command
		if read.colour != "" {
			c.Whose = map[hexgame.Side]Whose{hexgame.First: Firsts, hexgame.Second: Seconds}[say.SideOf(read.colour)]
		}
		return len(rest) == 0 && (read.colour == "" || c.Whose != 0)
	})
	c.Verb = r.verb
	return c, ok
}

// readWriting reads a command that ends in the player's own words, which stay as they were typed.
func (r rule) readWriting(text string) (c Command, ok bool) {
	const longestOpening = 20
	tokens := tokensOf(text, longestOpening)
	ok = r.bare.match(tokens, reading{}, func(rest []token, read reading) bool {
		if len(rest) == len(tokens) {
			return false
		}
		after := text[tokens[len(tokens)-len(rest)-1].end:]
		c = read.Command
		c.Text = strings.TrimLeftFunc(after, func(c rune) bool {
			return unicode.IsSpace(c) || c == ':' || c == '：' || c == ',' && r.verb == Label
		})
		if c.Text == "" {
			return r.verb == Label // which then takes the next letter
		}
		return c.Text != after
	})
	c.Verb = r.verb
	return c, ok
}
