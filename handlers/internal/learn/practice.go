package learn

import (
	"strconv"
	"strings"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/command"
	"hex/internal/learn"
)

// practise is the button that leads from a lesson's end to its game.
const practise command.Verb = "practise"

// practiceAddress starts the game that uses a lesson. It takes a post, because
// a link would show the last game with those settings even if it is over.
func (l *learner) practiceAddress(lesson *learn.Lesson) string {
	p := lesson.Practice
	return "/play?" + strings.Join([]string{
		table.Difficulty.Pair(p.Level()), "side=" + p.Side.String(), "size=" + strconv.Itoa(p.Rules.Size),
		web.Swap.Pair(p.Rules.Swap), web.Look.Pair(l.say.Look), web.LessonParameter + "=" + lesson.Name,
	}, "&")
}

// endsLesson reports whether the attempt has solved a lesson's last step.
func (e *exerciseRequest) endsLesson() bool {
	return e.step != nil && e.step.Number == len(e.step.Lesson.Steps) && e.attempt.Solved()
}

// lessonDone says what game comes next, if the lesson is over.
func (e *exerciseRequest) lessonDone() string {
	if !e.endsLesson() {
		return ""
	}
	p := e.step.Lesson.Practice
	return e.say.LessonDone(p.Level().String(), p.Rules.Size)
}
