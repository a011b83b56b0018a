// Package words holds everything that a player reads or hears, in each language.
//
// The text is in messages/, one file a language, as whole sentences with {named}
// placeholders that a translator can reorder. It is plain text: escaping is the
// views' job. Fixed text is a [Message] constant, text with placeholders is a
// method of [Language], and text that depends on the look or on who is listening
// is a method of [Voice]. The code holds no grammar: see docs/languages.md.
package words

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

const englishFile = "en.json"

// A Catalogue is English and its translations. It never changes once loaded.
type Catalogue struct {
	// These are in one order, with English first. A translation takes memory only once somebody reads it.
	choices   []LanguageChoice
	languages []func() *Language
	matcher   language.Matcher
	// matches has the index of the language for recent values of Accept-Language, or noMatch.
	matches *lru.Cache[string, int]
}

var shipped = sync.OnceValue(func() *Catalogue {
	catalogue, err := Load(Files())
	if err != nil {
		panic(err) // the files are our own, so this is a bug
	}
	return catalogue
})

// Shipped returns the catalogue of the built-in files, which it loads once.
func Shipped() *Catalogue { return shipped() }

// English returns the built-in English, for text that is never translated, such as the command line's.
func English() *Language { return Shipped().English() }

// Load reads a folder of message files, each named after its language's tag. It must hold en.json.
func Load(files fs.FS) (*Catalogue, error) {
	english, err := loadLanguage(files, englishFile, nil)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "*.json")
	if err != nil {
		return nil, err
	}
	c := &Catalogue{
		choices:   []LanguageChoice{{english.tag.String(), english.texts[languageName]}},
		languages: []func() *Language{func() *Language { return english }},
	}
	tags := []language.Tag{english.tag}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == englishFile }) {
		tag, ownName, err := identify(files, name)
		if err != nil {
			return nil, fmt.Errorf("read %s: %w", name, err)
		}
		tags = append(tags, tag)
		c.choices = append(c.choices, LanguageChoice{tag.String(), cmp.Or(ownName, tag.String())})
		c.languages = append(c.languages, sync.OnceValue(func() *Language {
			translation, _ := loadLanguage(files, name, english) // Check gives the reason
			return cmp.Or(translation, english)
		}))
	}
	c.matcher = language.NewMatcher(tags)
	c.matches, err = lru.New[string, int](256)
	return c, err
}

// identify returns a file's language, and its name for itself.
func identify(files fs.FS, name string) (language.Tag, string, error) {
	tag, err := language.Parse(strings.TrimSuffix(name, ".json"))
	if err != nil {
		return tag, "", err
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return tag, "", err
	}
	var file struct {
		Name any `json:"language.name"`
	}
	if err := json.Unmarshal(data, &file); err != nil || file.Name == nil {
		return tag, "", err
	}
	message, err := i18n.NewMessage(file.Name)
	if err != nil {
		return tag, "", err
	}
	return tag, message.Other, nil
}

// loadLanguage reads one file. The argument english is nil when that file is the English one.
func loadLanguage(files fs.FS, name string, english *Language) (*Language, error) {
	// Parsing leaves megabytes of garbage, which an idle server would hold for minutes.
	defer debug.FreeOSMemory()
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	file, err := i18n.ParseMessageFileBytes(data, name, nil)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", name, err)
	}
	l, err := newLanguage(file, english)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", name, err)
	}
	return l, nil
}

// English returns the language that stands in for the others.
func (c *Catalogue) English() *Language { return c.languages[0]() }

// Choices names every language, English first. The caller must not change them.
func (c *Catalogue) Choices() []LanguageChoice { return c.choices }

// Languages loads and returns every language, English first.
func (c *Catalogue) Languages() []*Language {
	var all []*Language
	for _, load := range c.languages {
		all = append(all, load())
	}
	return all
}
