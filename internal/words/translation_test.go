package words

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

func parseMessages(t *testing.T, name string, data []byte) *i18n.MessageFile {
	t.Helper()
	file, err := i18n.ParseMessageFileBytes(data, name, nil)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return file
}

// faults compares a file with the English one, which may be the same file.
func faults(t *testing.T, file, english *i18n.MessageFile) []string {
	t.Helper()
	unseen := map[string]*i18n.Message{}
	for _, m := range english.Messages {
		unseen[m.ID] = m
	}
	var found []string
	for _, m := range file.Messages {
		original, known := unseen[m.ID]
		delete(unseen, m.ID)
		switch {
		case !known:
			found = append(found, m.ID+" is unused")
		case m.Other == "":
			found = append(found, m.ID+" is empty")
		default:
			found = append(found, placeholderFaults(m, original)...)
			found = append(found, pluralFaults(t, file, m, original)...)
		}
	}
	for id := range unseen {
		found = append(found, id+" is missing")
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// placeholderFaults lets a form leave out {count}, as in "one stone".
func placeholderFaults(m, original *i18n.Message) []string {
	var found []string
	want := placeholders(original.Other)
	for _, form := range slices.DeleteFunc(forms(m), func(form string) bool { return form == "" }) {
		has := placeholders(form)
		for _, name := range has {
			if !slices.Contains(want, name) {
				found = append(found, fmt.Sprintf("%s has {%s}, which English has not", m.ID, name))
			}
		}
		for _, name := range want {
			if !slices.Contains(has, name) && (name != countPlaceholder || form == m.Other) {
				found = append(found, fmt.Sprintf("%s lacks {%s}", m.ID, name))
			}
		}
	}
	return found
}

// pluralFaults asks for each form that the language's rule chooses for a count up to 200. No count here is a fraction.
func pluralFaults(t *testing.T, file *i18n.MessageFile, m, original *i18n.Message) []string {
	t.Helper()
	if !slices.Contains(placeholders(original.Other), countPlaceholder) {
		if m.Zero+m.One+m.Two+m.Few+m.Many != "" {
			return []string{m.ID + " has plural forms, but no count"}
		}
		return nil
	}
	bundle := i18n.NewBundle(file.Tag)
	if err := bundle.AddMessages(file.Tag, m); err != nil {
		t.Fatal(err)
	}
	localizer, found := i18n.NewLocalizer(bundle), map[string]bool{}
	for count := range 201 {
		config := &i18n.LocalizeConfig{MessageID: m.ID, PluralCount: count, TemplateParser: template.IdentityParser{}}
		if _, err := localizer.Localize(config); err != nil {
			found[err.Error()] = true
		}
	}
	return slices.Collect(maps.Keys(found))
}

func TestEveryShippedLanguageIsWhole(t *testing.T) {
	read := func(name string) *i18n.MessageFile {
		data, err := fs.ReadFile(Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		return parseMessages(t, name, data)
	}
	entries, err := fs.ReadDir(Files(), ".")
	if err != nil {
		t.Fatal(err)
	}
	english := read(englishFile)
	for _, entry := range entries {
		for _, fault := range faults(t, read(entry.Name()), english) {
			t.Errorf("%s: %s", entry.Name(), fault)
		}
	}
}

func TestEachFaultOfATranslationIsFound(t *testing.T) {
	english := parseMessages(t, "en.json", []byte(`{
		"good": "{cell}", "missing": "a", "empty": "a", "renamed": "{cell}", "uncounted": "a",
		"stones": {"one": "{count} stone", "other": "{count} stones"}
	}`))
	polish := parseMessages(t, "pl.json", []byte(`{
		"good": "{cell}", "extra": "a", "empty": "", "renamed": "{pole}", "uncounted": {"one": "a", "other": "b"},
		"stones": {"one": "kamień", "few": "{count} kamienie", "other": "{count} kamienia"}
	}`))
	want := []string{
		"empty is empty",
		"extra is unused",
		`message "stones" has no plural form "many"`,
		"missing is missing",
		"renamed has {pole}, which English has not",
		"renamed lacks {cell}",
		"uncounted has plural forms, but no count",
	}
	if got := faults(t, polish, english); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
