// Package wordstest makes a pseudo-language from the English messages. It has
// no plain letters, so any that a page shows did not come from the catalogue.
package wordstest

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"testing"
	"testing/fstest"

	"hex/internal/words"
)

// Tag names the pseudo-language.
const Tag = "en-XA"

// Pseudo returns a catalogue of English and the pseudo-language, in which "New game" is "Ñéŵ ĝáɱé".
func Pseudo(t testing.TB) *words.Catalogue {
	t.Helper()
	var messages map[string]any
	if err := json.Unmarshal(EnglishFile(t), &messages); err != nil {
		t.Fatal(err)
	}
	accentAll(messages)
	pseudo, err := json.Marshal(messages)
	if err != nil {
		t.Fatal(err)
	}
	return With(t, map[string]string{Tag: string(pseudo)})
}

// With returns a catalogue of English and more languages, given the text of their files by tag.
func With(t testing.TB, languages map[string]string) *words.Catalogue {
	t.Helper()
	files := fstest.MapFS{"en.json": {Data: EnglishFile(t)}}
	for tag, text := range languages {
		files[tag+".json"] = &fstest.MapFile{Data: []byte(text)}
	}
	catalogue, err := words.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

// EnglishFile returns the text of the English messages.
func EnglishFile(t testing.TB) []byte {
	t.Helper()
	data, err := fs.ReadFile(words.Files(), "en.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// accentAll changes every string in a decoded JSON object.
func accentAll(object map[string]any) {
	for key, value := range object {
		switch value := value.(type) {
		case string:
			object[key] = placeholderOrLetter.ReplaceAllStringFunc(value, accent)
		case map[string]any:
			accentAll(value)
		}
	}
}

var (
	placeholderOrLetter = regexp.MustCompile(`\{\w+\}|[A-Za-z]`)
	upperCase           = []rune("ÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
	lowerCase           = []rune("áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž")
)

// accent changes a letter, and leaves a placeholder as it is.
func accent(match string) string {
	switch first := match[0]; {
	case first == '{':
		return match
	case first >= 'a':
		return string(lowerCase[first-'a'])
	default:
		return string(upperCase[first-'A'])
	}
}

var plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// PlainEnglish returns the words in a text that did not come from the pseudo-language.
// A single letter is not a word here, because cell names and keys are the same in every language.
func PlainEnglish(text string) []string { return plainWord.FindAllString(text, -1) }
