package learn

import (
	"slices"
	"strconv"

	"hex/internal/learn"
	"hex/internal/words"
	"hex/views"
)

// nearbyPuzzles is how many a puzzle's page links to, its own included.
const nearbyPuzzles = 5

func (e *exerciseRequest) task() string {
	switch {
	case e.step != nil:
		return e.say.Teach(words.Message(e.step.Script.Task))
	case e.mistake != nil:
		return e.say.Text(words.MistakeTask)
	}
	return e.say.Text(words.PuzzleTask)
}

func (e *exerciseRequest) introduceStep(page *views.ExercisePage) {
	say, lesson := e.say, e.step.Lesson
	page.Table.Heading = say.Text(words.Message(e.step.Script.Heading))
	page.Text, page.StopsLabel = say.Teach(words.Message(e.step.Script.Text)), say.Text(words.OtherSteps)
	page.Within = views.Link{
		Label:   say.LessonName(lesson.Number, say.Text(words.Message(lesson.Title))),
		Address: e.link(learnPath) + "#lessons",
	}
	for _, step := range lesson.Steps {
		solved, heading := e.progress.Has(step.ID), say.Text(words.Message(step.Script.Heading))
		page.Stops = append(page.Stops, views.Stop{
			Text: strconv.Itoa(step.Number), Label: say.StepName(step.Number, heading, solved),
			Address: e.link(stepPath(step)), Solved: solved, Current: step == e.step,
		})
	}
}

func (e *exerciseRequest) introducePuzzle(page *views.ExercisePage) {
	say := e.say
	page.Table.Heading, page.StopsLabel = say.PuzzleName(e.puzzle.Number), say.Text(words.OtherPuzzles)
	page.Within = views.Link{
		Label:   say.PuzzleKind(e.puzzle.Grade.String(), e.puzzle.Start.Rules().Size),
		Address: e.link(learnPath) + "#puzzles",
	}
	all := learn.Puzzles()
	from := max(0, min(e.puzzle.Number-1-nearbyPuzzles/2, len(all)-nearbyPuzzles))
	for _, puzzle := range all[from:min(from+nearbyPuzzles, len(all))] {
		stop := e.puzzleStop(puzzle)
		stop.Current = puzzle == e.puzzle
		page.Stops = append(page.Stops, stop)
	}
}

func (e *exerciseRequest) introduceMistake(page *views.ExercisePage) {
	say, m := e.say, e.mistake
	page.Table.Heading, page.StopsLabel = say.MistakeName(m.Ply()), say.Text(words.MistakesHeading)
	page.Within = views.Link{Label: page.StopsLabel, Address: e.link(mistakesPath)}
	page.Text, page.Source = say.Join(e.source(m), say.MistakeStory(m.Played())), e.reviewLink(m)
}

// next leads to the following step, and after the lessons to the puzzles that are left.
func (e *exerciseRequest) next() views.Link {
	link := func(label words.Message, path string) views.Link {
		return views.Link{Label: e.say.Text(label), Address: e.link(path)}
	}
	steps := learn.Steps()
	label, after := words.ToThePuzzles, 0
	switch i := slices.Index(steps, e.step) + 1; {
	case e.mistake != nil:
		return link(words.MoreMistakes, mistakesPath)
	case e.puzzle != nil:
		label, after = words.NextPuzzle, e.puzzle.Number
	case i < len(steps) && steps[i].Number == 1:
		return link(words.NextLesson, stepPath(steps[i]))
	case i < len(steps):
		return link(words.NextStep, stepPath(steps[i]))
	}
	if puzzle := e.unsolvedPuzzleAfter(after); puzzle != nil {
		return link(label, puzzlePath(puzzle))
	}
	return link(words.BackToLearn, learnPath)
}
