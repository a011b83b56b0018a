package web

import (
	"errors"
	"slices"

	"hex/internal/words"
	"hex/views"
)

// ErrBadChoice refuses a form.
var ErrBadChoice = errors.New("a field has a value that its menu does not offer")

// A Parameter is a setting with a few values, in an address or a form.
type Parameter[T comparable] struct {
	Name    string
	Values  []T // the default first
	Format  func(T) string
	Aliases map[string]T
	// Allowed, if set, describes the values in a notice, in place of a list of them all.
	Allowed func(*words.Language) []string
}

// Default returns the value that an address need not give.
func (p Parameter[T]) Default() T { return p.Values[0] }

// Parse reads a value. Empty text means the default, which comes with ErrBadChoice too.
func (p Parameter[T]) Parse(text string) (T, error) {
	text = Tidy(text)
	if i := slices.IndexFunc(p.Values, func(v T) bool { return text == "" || p.Format(v) == text }); i >= 0 {
		return p.Values[i], nil
	}
	if value, ok := p.Aliases[text]; ok {
		return value, nil
	}
	return p.Default(), ErrBadChoice
}

// Read returns the address's value. One that means nothing gives the default and a notice.
func (p Parameter[T]) Read(q *Query) T {
	value, err := p.Parse(q.Get(p.Name))
	if err != nil {
		q.Notice(q.language.BadParameter(p.Name, p.allowed(q.language), p.Format(value)))
	}
	return value
}

func (p Parameter[T]) allowed(language *words.Language) []string {
	if p.Allowed != nil {
		return p.Allowed(language)
	}
	var allowed []string
	for _, v := range p.Values {
		allowed = append(allowed, p.Format(v))
	}
	return allowed
}

// Pair returns "name=value".
func (p Parameter[T]) Pair(value T) string { return p.Name + "=" + p.Format(value) }

// Menu offers the values in their order, each called by name.
func (p Parameter[T]) Menu(label string, chosen T, name func(T) string) views.Select {
	var options []views.Option
	for _, v := range p.Values {
		options = append(options, views.Option{Value: p.Format(v), Label: name(v)})
	}
	return views.Select{
		Name: p.Name, Label: label, Value: p.Format(chosen),
		Groups: []views.OptionGroup{{Options: options}},
	}
}

// Switch returns a parameter that is off or on.
func Switch(name string) Parameter[bool] {
	return Parameter[bool]{
		Name: name, Values: []bool{false, true}, Format: Either("off", "on"),
		Aliases: map[string]bool{"true": true, "1": true, "yes": true, "false": false, "0": false, "no": false},
	}
}

// Either returns a function that names the two values of a bool.
func Either(no, yes string) func(bool) string {
	return func(b bool) string {
		if b {
			return yes
		}
		return no
	}
}
