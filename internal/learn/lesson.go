package learn

import (
	"slices"
	"sync"

	"hex/hexgame"
)

// A Lesson is a few steps on one idea.
type Lesson struct {
	// Name is the lesson's in an address.
	Name   string
	Number int // from 1
	// Title and Summary are ids in the catalogue of messages.
	Title, Summary string
	Steps          []*Step
	Practice       Practice
}

// A Step is an exercise, and the text that teaches it.
type Step struct {
	Exercise
	Lesson *Lesson
	Number int // from 1 in its lesson
	Script Script
	// marks are pointed out along the line, and shown at its end.
	marks, shown []hexgame.Cell
}

// Lessons returns the course in order. It is our own text, so a mistake in it is a bug.
var Lessons = sync.OnceValue(func() []*Lesson {
	var lessons []*Lesson
	for n, written := range course {
		id := "lesson." + written.name
		lesson := &Lesson{
			Name: written.name, Number: n + 1, Title: id + ".title", Summary: id + ".summary",
			Practice: practices[written.name],
		}
		for i, script := range written.steps {
			lesson.Steps = append(lesson.Steps, &Step{
				Exercise: exerciseOf(script), Lesson: lesson, Number: i + 1, Script: script.withMessages(id),
				marks: cellsIn(script.Marks), shown: cellsIn(script.Shown),
			})
		}
		lessons = append(lessons, lesson)
	}
	return lessons
})

// Steps returns the steps of every lesson in order.
func Steps() []*Step {
	var steps []*Step
	for _, lesson := range Lessons() {
		steps = append(steps, lesson.Steps...)
	}
	return steps
}

// Cover returns a picture of the lesson: its middle step played through, and the cells marked then.
func (l *Lesson) Cover() (hexgame.Game, []hexgame.Cell) {
	step := l.Steps[len(l.Steps)/2]
	game := step.Start
	for _, t := range step.line {
		game = must(game.Play(t.answers[0]))
		if t.reply != (hexgame.Move{}) {
			game = must(game.Play(t.reply))
		}
	}
	return game, step.shown
}

// Marks returns the empty cells that the step points out at this point of an attempt.
func (s *Step) Marks(a Attempt) []hexgame.Cell {
	marks := s.marks
	switch {
	case !a.OnLine():
		return nil
	case a.Solved():
		marks = s.shown
	}
	pos := a.Game.Position()
	return slices.DeleteFunc(slices.Clone(marks), func(c hexgame.Cell) bool { return pos.At(c) != hexgame.Nobody })
}

func exerciseOf(script Script) Exercise {
	rules := hexgame.Rules{Size: script.Size, Swap: script.Swap}
	start := must(hexgame.New(rules, must(hexgame.ParseMoves(script.Setup))...))
	e := Exercise{ID: idOf(start.Position()), Start: start}
	for _, text := range script.Line {
		t := turn{answers: must(hexgame.ParseMoves(text.Answers))}
		if text.Reply != "" {
			t.reply = must(hexgame.ParseMove(text.Reply))
		}
		for _, wrong := range text.Traps {
			t.traps = append(t.traps, trap{must(hexgame.ParseMove(wrong.Move)), must(hexgame.ParseMove(wrong.Reply))})
		}
		e.line = append(e.line, t)
	}
	return e
}

func cellsIn(text string) []hexgame.Cell {
	var cells []hexgame.Cell
	for _, m := range must(hexgame.ParseMoves(text)) {
		cells = append(cells, m.Cell())
	}
	return cells
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
