package words

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// A Message is the id of a text in the message files.
type Message string

// A Language is one message file, with English in place of whatever that file lacks.
type Language struct {
	tag language.Tag
	// texts has the file's usable messages; of one with plural forms, it has the form "other".
	texts map[Message]string
	// plurals chooses among plural forms, by the language's CLDR rule.
	plurals     *i18n.Localizer
	inflections map[string]inflection
	alphabet    [][]string
	// english is nil in English itself.
	english *Language

	betweenSentences, betweenItems, betweenGroups string
}

func newLanguage(file *i18n.MessageFile, english *Language) (*Language, error) {
	l := &Language{tag: file.Tag, texts: map[Message]string{}, inflections: map[string]inflection{}, english: english}
	var withPlurals []*i18n.Message
	for _, m := range file.Messages {
		if form, ok := strings.CutPrefix(m.ID, formPrefix); ok {
			l.inflections[form], _ = parseInflection(m.Other) // a bad table changes nothing
			continue
		}
		original := m.Other
		if english != nil && !strings.HasPrefix(m.ID, TypedPrefix) {
			if original, _ = english.originalOf(Message(m.ID)); !canReplace(m, original) {
				continue
			}
		}
		l.texts[Message(m.ID)] = m.Other
		if strings.Contains(original, "{"+countPlaceholder+"}") {
			withPlurals = append(withPlurals, m)
		}
	}
	bundle := i18n.NewBundle(file.Tag)
	if err := bundle.AddMessages(file.Tag, withPlurals...); err != nil {
		return nil, err
	}
	l.plurals = i18n.NewLocalizer(bundle)
	if l.alphabet = parseAlphabet(l.texts[alphabet]); l.alphabet == nil && english != nil {
		l.alphabet = english.alphabet
	}
	l.betweenSentences = l.separator("join.sentences")
	l.betweenItems = l.separator("join.items")
	l.betweenGroups = l.separator("join.groups")
	return l, nil
}

// originalOf returns the text in this, the English, that a translation's message stands for.
// A translation may add variants of a sentence about a side, which stand for the named one.
func (l *Language) originalOf(id Message) (string, bool) {
	for _, candidate := range []Message{id, withNamed(id, 1), withNamed(id, 2)} {
		if text, ok := l.texts[candidate]; ok {
			return text, true
		}
	}
	return "", false
}

// canReplace reports whether a translation is safe to use: it has a text, and no placeholder that the code would not fill.
func canReplace(translation *i18n.Message, original string) bool {
	if original == "" || translation.Other == "" {
		return false
	}
	allowed := placeholders(original)
	for _, form := range forms(translation) {
		for _, name := range placeholders(form) {
			if !slices.Contains(allowed, name) {
				return false
			}
		}
	}
	return true
}

func forms(m *i18n.Message) []string { return []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} }

// orEnglish lets other programs use the views, whose models had no language at first.
func (l *Language) orEnglish() *Language {
	if l == nil {
		return English()
	}
	return l
}

// Tag returns the language's tag, such as "en".
func (l *Language) Tag() language.Tag { return l.orEnglish().tag }

// Text returns a fixed text. It is empty for the zero Message.
func (l *Language) Text(m Message) string {
	text, ok := l.lookUp(m)
	if !ok && m != "" {
		panic("words: there is no message " + string(m))
	}
	return text
}

func (l *Language) lookUp(m Message) (string, bool) {
	l = l.orEnglish()
	text, ok := l.texts[m]
	if !ok && l.english != nil {
		text, ok = l.english.texts[m]
	}
	return text, ok
}

func (l *Language) has(m Message) bool {
	_, ok := l.lookUp(m)
	return ok
}

// fill returns a message with its placeholders filled in. The values are pairs of a name and its text.
func (l *Language) fill(m Message, values ...string) string { return l.substitute(l.Text(m), values) }

// countPlaceholder is in every English message that has plural forms, and in no other.
const countPlaceholder = "count"

// plural is fill for a message with plural forms. It also fills in {count}.
func (l *Language) plural(m Message, count int, values ...string) string {
	return l.substitute(l.pluralForm(m, count), append(values, countPlaceholder, strconv.Itoa(count)))
}

func (l *Language) pluralForm(m Message, count int) string {
	// IdentityParser returns the text as it is, so that text/template never runs.
	form, err := l.orEnglish().plurals.Localize(&i18n.LocalizeConfig{
		MessageID: string(m), PluralCount: count, TemplateParser: template.IdentityParser{},
	})
	switch {
	case err == nil:
		return form
	case l.english != nil && l.english.has(m):
		return l.english.pluralForm(m, count)
	case l.english != nil: // a variant that only the translation has
		return l.Text(m)
	}
	panic("words: " + err.Error())
}
