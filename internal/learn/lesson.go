package learn

import (
	"slices"
	"sync"

	"hex/hexgame"
	"hex/internal/words"
)

// A Lesson is a few steps on one idea.
type Lesson struct {
	// Name is the lesson's in an address.
	Name           string
	Number         int // from 1
	Title, Summary string
	Steps          []*Step
}

// A Step is an exercise, and the text that teaches it.
type Step struct {
	Exercise
	Lesson *Lesson
	Number int // from 1 in its lesson
	Script words.Step
	// marks are pointed out along the line, and shown at its end.
	marks, shown []hexgame.Cell
}

// Lessons returns the course in order. It is our own text, so a mistake in it is a bug.
var Lessons = sync.OnceValue(func() []*Lesson {
	var lessons []*Lesson
	for n, text := range words.Lessons {
		lesson := &Lesson{Name: text.Name, Number: n + 1, Title: text.Title, Summary: text.Summary}
		for i, script := range text.Steps {
			lesson.Steps = append(lesson.Steps, &Step{
				Exercise: exerciseOf(script), Lesson: lesson, Number: i + 1, Script: script,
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
		if game = must(game.Play(t.answers[0])); t.reply != (hexgame.Move{}) {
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

func exerciseOf(script words.Step) Exercise {
	start := must(hexgame.New(hexgame.Rules{Size: script.Size, Swap: script.Swap}, must(hexgame.ParseMoves(script.Setup))...))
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
