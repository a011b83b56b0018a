package words

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

const (
	// The glossary is for translators, and is never shown.
	glossaryPrefix = "glossary."
	// Each language has its own parts of typed phrases.
	partPrefix = TypedPrefix + "part."
)

// Check compares a message file, which may be the English one, with the catalogue's English.
// It returns the ids that the file lacks, and what is wrong with the messages that it has.
func (c *Catalogue) Check(name string, data []byte) (missing, faults []string, err error) {
	file, err := i18n.ParseMessageFileBytes(data, name, nil)
	if err != nil {
		return nil, nil, fmt.Errorf("read %s: %w", name, err)
	}
	english, has := c.English(), map[string]bool{}
	for _, m := range file.Messages {
		has[m.ID] = true
	}
	for _, m := range file.Messages {
		for _, fault := range english.faultsOf(m, file, has) {
			faults = append(faults, m.ID+" "+fault)
		}
	}
	for id := range english.texts {
		if !has[string(id)] && !strings.HasPrefix(string(id), partPrefix) {
			missing = append(missing, string(id))
		}
	}
	slices.Sort(missing)
	slices.Sort(faults)
	return missing, slices.Compact(faults), nil
}

// faultsOf compares a message with this, the English. The file that it is from has the given ids.
func (l *Language) faultsOf(m *i18n.Message, file *i18n.MessageFile, has map[string]bool) []string {
	original, known := l.originalOf(Message(m.ID))
	switch {
	case m.Other == "":
		return []string{"is empty"}
	case strings.HasPrefix(m.ID, formPrefix):
		if _, err := parseInflection(m.Other); err != nil {
			return []string{err.Error()}
		}
		return nil
	case strings.HasPrefix(m.ID, glossaryPrefix), strings.HasPrefix(m.ID, partPrefix):
		return nil
	case !known:
		return []string{"is unused"}
	case strings.HasPrefix(m.ID, TypedPrefix):
		return nil // package command checks these
	case Message(m.ID) == alphabet && parseAlphabet(m.Other) == nil:
		return []string{"must name the letters A to S, parted by commas"}
	}
	mayLack := []string{}
	if !l.has(Message(m.ID)) { // a variant that English has not
		mayLack = []string{"name", "opponent"}
	}
	return append(placeholderFaults(m, original, mayLack, has), pluralFaults(m, original, file)...)
}

// placeholderFaults lets a plural form leave out {count}, as in "one stone".
func placeholderFaults(m *i18n.Message, original string, mayLack []string, has map[string]bool) []string {
	var found []string
	want := placeholders(original)
	for _, form := range slices.DeleteFunc(forms(m), func(form string) bool { return form == "" }) {
		names := placeholders(form)
		for _, name := range names {
			if !slices.Contains(want, name) {
				found = append(found, fmt.Sprintf("has {%s}, which English has not", name))
			}
		}
		for _, name := range want {
			optional := slices.Contains(mayLack, name) || name == countPlaceholder && form != m.Other
			if !slices.Contains(names, name) && !optional {
				found = append(found, fmt.Sprintf("lacks {%s}", name))
			}
		}
		for _, whole := range wholePlaceholders(form) {
			if _, inflection, ok := strings.Cut(whole, ":"); ok && !has[formPrefix+inflection] {
				found = append(found, fmt.Sprintf("has {%s}, but there is no %s%s", whole, formPrefix, inflection))
			}
		}
		if count := len(names); strings.Count(form, "{") != count || strings.Count(form, "}") != count {
			found = append(found, "has a stray brace")
		}
	}
	return found
}

// pluralFaults asks for each form that the language's rule chooses for a count up to 200. No count here is a fraction.
func pluralFaults(m *i18n.Message, original string, file *i18n.MessageFile) []string {
	if !slices.Contains(placeholders(original), countPlaceholder) {
		if m.Zero+m.One+m.Two+m.Few+m.Many != "" {
			return []string{"has plural forms, but no count"}
		}
		return nil
	}
	bundle := i18n.NewBundle(file.Tag)
	if err := bundle.AddMessages(file.Tag, m); err != nil {
		return []string{err.Error()}
	}
	localizer, found := i18n.NewLocalizer(bundle), map[string]bool{}
	for count := range 201 {
		config := &i18n.LocalizeConfig{MessageID: m.ID, PluralCount: count, TemplateParser: template.IdentityParser{}}
		if _, err := localizer.Localize(config); err != nil {
			found[strings.TrimPrefix(err.Error(), fmt.Sprintf("message %q ", m.ID))] = true
		}
	}
	return slices.Collect(maps.Keys(found))
}
