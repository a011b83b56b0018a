package web

import (
	"errors"

	"hex/internal/words"
)

// A Refusal is how a page answers an error that changed nothing: it is shown again, with a sentence.
type Refusal struct {
	Err    error
	Status int
	Say    func(*words.Language) string
}

// Refuse returns a refusal whose sentence is fixed.
func Refuse(err error, status int, sentence words.Message) Refusal {
	return Refusal{err, status, func(l *words.Language) string { return l.Text(sentence) }}
}

// Refusals is a page's list. The first that matches an error is used.
type Refusals []Refusal

// Explain returns the status and the sentence for err. The status is 0 if err is a failure, not a refusal.
func (all Refusals) Explain(err error, language *words.Language) (status int, sentence string) {
	for _, r := range all {
		if errors.Is(err, r.Err) {
			return r.Status, r.Say(language)
		}
	}
	return 0, ""
}
