package words

import (
	"cmp"
	"maps"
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
	// texts has every message; of one with plural forms, it has the form "other".
	texts map[Message]string
	// plurals chooses among plural forms, by the language's CLDR rule.
	plurals *i18n.Localizer
	// english is nil in English itself.
	english *Language

	betweenSentences, betweenItems, betweenGroups string
}

func newLanguage(file *i18n.MessageFile, english *Language) (*Language, error) {
	l := &Language{tag: file.Tag, texts: map[Message]string{}, english: english}
	messages := file.Messages
	if english != nil {
		l.texts = maps.Clone(english.texts)
		messages = slices.DeleteFunc(messages, func(m *i18n.Message) bool { return !english.canBeReplacedBy(m) })
	}
	var withPlurals []*i18n.Message
	for _, m := range messages {
		id := Message(m.ID)
		l.texts[id] = m.Other
		if strings.Contains(cmp.Or(english, l).texts[id], "{"+countPlaceholder+"}") {
			withPlurals = append(withPlurals, m)
		}
	}
	bundle := i18n.NewBundle(file.Tag)
	if err := bundle.AddMessages(file.Tag, withPlurals...); err != nil {
		return nil, err
	}
	l.plurals = i18n.NewLocalizer(bundle)
	l.betweenSentences = l.separator("join.sentences")
	l.betweenItems = l.separator("join.items")
	l.betweenGroups = l.separator("join.groups")
	return l, nil
}

// canBeReplacedBy reports whether a translation is safe to use: it has a text,
// and no placeholder that the code would not fill.
func (l *Language) canBeReplacedBy(translation *i18n.Message) bool {
	original, known := l.texts[Message(translation.ID)]
	if !known || translation.Other == "" {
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
	text, ok := l.orEnglish().texts[m]
	if !ok && m != "" {
		panic("words: there is no message " + string(m))
	}
	return text
}

func (l *Language) has(m Message) bool {
	_, ok := l.orEnglish().texts[m]
	return ok
}

// fill returns a message with its placeholders filled in. The values are pairs of a name and its text.
func (l *Language) fill(m Message, values ...string) string { return substitute(l.Text(m), values) }

// countPlaceholder is in every English message that has plural forms, and in no other.
const countPlaceholder = "count"

// plural is fill for a message with plural forms. It also fills in {count}.
func (l *Language) plural(m Message, count int, values ...string) string {
	return substitute(l.pluralForm(m, count), append(values, countPlaceholder, strconv.Itoa(count)))
}

func (l *Language) pluralForm(m Message, count int) string {
	// IdentityParser returns the text as it is, so that text/template never runs.
	form, err := l.orEnglish().plurals.Localize(&i18n.LocalizeConfig{
		MessageID: string(m), PluralCount: count, TemplateParser: template.IdentityParser{},
	})
	switch {
	case err == nil:
		return form
	case l.english != nil:
		return l.english.pluralForm(m, count)
	}
	panic("words: " + err.Error())
}
