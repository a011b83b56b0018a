package web

import (
	"cmp"
	"slices"

	"hex/internal/look"
	"hex/internal/words"
)

const preferencesCookie = "hex_preferences"

// Preferences holds a choice for each of words.Preferences, by name. It may be shared, so it is read-only.
type Preferences map[string]string

// defaultPreferences serve everybody who has chosen none.
var defaultPreferences = preferencesIn(nil)

func offers(p words.Preference, value string) bool {
	return slices.ContainsFunc(p.Choices, func(c words.Choice) bool { return c.Value == value })
}

func (r *Request) loadPreferences() Preferences {
	if stored := r.loadFields(preferencesCookie); len(stored) > 0 {
		return preferencesIn(stored)
	}
	return defaultPreferences
}

func preferencesIn(stored fields) Preferences {
	chosen := Preferences{}
	for _, p := range words.Preferences {
		chosen[p.Name] = p.Choices[0].Value
		if value := stored.get(p.Name); offers(p, value) {
			chosen[p.Name] = value
		}
	}
	return chosen
}

// SavePreferences stores those in the posted form, and keeps the rest. It refuses with ErrBadChoice.
func (r *Request) SavePreferences() error {
	chosen := fields{}
	for _, p := range words.Preferences {
		value := cmp.Or(r.Field(p.Name), r.Preferences[p.Name])
		if !offers(p, value) {
			return ErrBadChoice
		}
		chosen[p.Name] = []string{value}
	}
	return r.SaveCookie(preferencesCookie, chosen)
}

// Confirm says whether moves are confirmed: "auto", "on" or "off".
func (p Preferences) Confirm() string { return p["confirm"] }

// Explain reports whether to say what the opponent's moves did.
func (p Preferences) Explain() bool { return p["explain"] == "on" }

// Voice speaks of a board to this visitor, who has no side until the caller gives one.
func (r *Request) Voice(l look.Look) words.Voice {
	say := words.Voice{Language: r.Language, Look: l}
	switch r.Preferences["labels"] {
	case "short":
		say.Labels = words.ShortLabels
	case "spelled":
		say.Labels = words.SpelledLabels
	}
	return say
}
