package command

import "strings"

// An ExerciseAction is what may be typed only in a lesson or a puzzle.
type ExerciseAction uint8

// The actions.
const (
	Retry ExerciseAction = iota + 1
	StartAgain
	PlayOut
	Continue
)

var exercisePhrases = map[string]ExerciseAction{
	"try again": Retry, "retry": Retry,
	"start again": StartAgain,
	"play it out": PlayOut, "play out": PlayOut, "play on": PlayOut,
	"continue": Continue, "next step": Continue, "next lesson": Continue, "next puzzle": Continue, "skip": Continue,
}

// ParseExercise reads such an action. Anything else is for [Parse].
func ParseExercise(text string) (ExerciseAction, bool) {
	action, ok := exercisePhrases[strings.Join(tokens.FindAllString(strings.ToLower(text), -1), " ")]
	return action, ok
}
