// Package words holds everything that a player reads or hears, in each language.
//
// The text is in messages/, one file a language, as whole sentences with {named}
// placeholders that a translator can reorder. It is plain text: escaping is the
// views' job. Fixed text is a [Message] constant, text with placeholders is a
// method of [Language], and text that depends on the look or on who is listening
// is a method of [Voice]. The code holds no grammar: see docs/languages.md.
package words

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

const englishFile = "en.json"

// A Catalogue is English and its translations. It never changes once loaded.
type Catalogue struct {
	languages []*Language // English first
	matcher   language.Matcher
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
func English() *Language { return Shipped().languages[0] }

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
	languages, tags := []*Language{english}, []language.Tag{english.tag}
	for _, name := range names {
		if name == englishFile {
			continue
		}
		translation, err := loadLanguage(files, name, english)
		if err != nil {
			return nil, err
		}
		languages = append(languages, translation)
		tags = append(tags, translation.tag)
	}
	return &Catalogue{languages: languages, matcher: language.NewMatcher(tags)}, nil
}

// loadLanguage reads one file. The argument english is nil when that file is the English one.
func loadLanguage(files fs.FS, name string, english *Language) (*Language, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	file, err := i18n.ParseMessageFileBytes(data, name, nil)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", name, err)
	}
	if file.Tag == language.Und {
		return nil, fmt.Errorf("%s is not named after a language", name)
	}
	l, err := newLanguage(file, english)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", name, err)
	}
	return l, nil
}

// English returns the language that stands in for the others.
func (c *Catalogue) English() *Language { return c.languages[0] }

// Languages returns every language, English first.
func (c *Catalogue) Languages() []*Language { return slices.Clone(c.languages) }

// maxWanted limits the work that a request can cause. Browsers send far shorter values.
const maxWanted = 512

// Match returns the language for the first of its arguments that the catalogue can serve, or else
// English. Each is a tag or an Accept-Language value. Empty and malformed ones are skipped.
func (c *Catalogue) Match(wanted ...string) *Language {
	if len(c.languages) == 1 {
		return c.languages[0]
	}
	for _, value := range wanted {
		if value == "" || len(value) > maxWanted {
			continue
		}
		tags, _, err := language.ParseAcceptLanguage(value)
		if err != nil {
			continue
		}
		if _, index, confidence := c.matcher.Match(tags...); confidence != language.No {
			return c.languages[index]
		}
	}
	return c.languages[0]
}
