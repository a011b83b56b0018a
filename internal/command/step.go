package command

import (
	"slices"
	"strconv"
	"strings"
)

// The steps of a review. Each is also the word that asks for it.
const (
	StepStart   = "start"
	StepBack    = "back"
	StepForward = "forward"
	StepEnd     = "end"
	StepReturn  = "return"
	StepNumbers = "numbers"
	StepAnalyse = "analyse"
	StepKeep    = "keep"
	StepPlayOn  = "play-on"
	StepBest    = "best"
)

var (
	steps = index(map[string]string{
		StepStart: "start first beginning", StepBack: "back previous undo", StepForward: "forward next", StepEnd: "end",
		StepReturn: "return", StepNumbers: "numbers number", StepAnalyse: "analyse analyze analysis", StepBest: "best hint",
		StepKeep: "keep", StepPlayOn: "on",
	})
	stepFillers = index(map[bool]string{true: "go to the move one what is please play line"})
)

// ParseStep reads what can be typed only in a review: one of the steps, or the
// number of a move. It returns "" for anything else, which may be a [Command].
func ParseStep(text string) string {
	said := slices.DeleteFunc(tokens.FindAllString(strings.ToLower(text), -1), func(word string) bool { return stepFillers[word] })
	if len(said) != 1 {
		return ""
	}
	if _, err := strconv.Atoi(said[0]); err == nil {
		return said[0]
	}
	return steps[said[0]]
}
