package handlers

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	"hex/internal/learn"
	"hex/internal/words"
	"hex/views"
)

// nearbyPuzzles is how many a puzzle's page links to, its own included.
const nearbyPuzzles = 5

func (s *server) showExercise(c echo.Context) error {
	p, err := s.loadPractice(c)
	if err != nil {
		return err
	}
	return p.show(c, s.takeFlash(c))
}

func (p *practice) show(c echo.Context, o outcome) error {
	page := views.ExercisePage{Table: p.tableView(o), Task: p.task()}
	// The script has said the learner's move already, and after a note it is old news.
	page.Table.Status.Text = p.status(!wantsFragments(c) && o.note == "")
	o.dress(&page.Table)
	if p.step != nil {
		p.introduceStep(&page)
	} else {
		p.introducePuzzle(&page)
	}
	page.Frame = p.prefs.frame(o.title(c, page.Table.Heading, page.Table), p.address())
	page.Notices = p.query.notices
	return renderEither(c, o.status, page, views.Exercise, views.ExerciseFragments)
}

func (p *practice) task() string {
	if p.step != nil {
		return p.say.Teach(words.Message(p.step.Script.Task))
	}
	return english.Text(words.PuzzleTask)
}

func (p *practice) introduceStep(page *views.ExercisePage) {
	lesson := p.step.Lesson
	page.Table.Heading, page.Text, page.StopsLabel = english.Text(words.Message(p.step.Script.Heading)), p.say.Teach(words.Message(p.step.Script.Text)), english.Text(words.OtherSteps)
	page.Within = views.Link{Label: english.LessonName(lesson.Number, english.Text(words.Message(lesson.Title))), Address: p.link(learnPath) + "#lessons"}
	for _, step := range lesson.Steps {
		solved := p.progress.Has(step.ID)
		page.Stops = append(page.Stops, views.Stop{
			Text: strconv.Itoa(step.Number), Label: english.StepName(step.Number, english.Text(words.Message(step.Script.Heading)), solved),
			Address: p.link(stepPath(step)), Solved: solved, Current: step == p.step,
		})
	}
}

func (p *practice) introducePuzzle(page *views.ExercisePage) {
	page.Table.Heading, page.StopsLabel = english.PuzzleName(p.puzzle.Number), english.Text(words.OtherPuzzles)
	page.Within = views.Link{Label: english.PuzzleKind(p.puzzle.Grade.String(), p.puzzle.Start.Rules().Size), Address: p.link(learnPath) + "#puzzles"}
	all := learn.Puzzles()
	from := max(0, min(p.puzzle.Number-1-nearbyPuzzles/2, len(all)-nearbyPuzzles))
	for _, puzzle := range all[from:min(from+nearbyPuzzles, len(all))] {
		stop := p.puzzleStop(puzzle)
		stop.Current = puzzle == p.puzzle
		page.Stops = append(page.Stops, stop)
	}
}

// next leads to the following step, and after the lessons to the puzzles that are left.
func (p *practice) next() views.Link {
	label, after := english.Text(words.ToThePuzzles), 0
	if steps := learn.Steps(); p.puzzle != nil {
		label, after = english.Text(words.NextPuzzle), p.puzzle.Number
	} else if i := slices.Index(steps, p.step) + 1; i < len(steps) {
		return views.Link{Label: either(english.Text(words.NextStep), english.Text(words.NextLesson))(steps[i].Number == 1), Address: p.link(stepPath(steps[i]))}
	}
	if puzzle := p.unsolvedPuzzleAfter(after); puzzle != nil {
		return views.Link{Label: label, Address: p.link(puzzlePath(puzzle))}
	}
	return views.Link{Label: english.Text(words.BackToLearn), Address: p.link(learnPath)}
}

func (p *practice) tableView(o outcome) views.Table {
	a, game := p.attempt, p.attempt.Game
	canMove, turn := game.Turn() == a.Learner(), game.Turn()
	if a.JustSolved() {
		turn = hexgame.Nobody // the computer is not thinking
	}
	table := views.Table{
		Say: p.say, Game: game,
		Form:    views.Form{Action: p.address()},
		Seats:   seatViews(p.say, game, turn),
		Board:   views.BoardOptions{CanMove: canMove, Named: p.step != nil},
		Confirm: p.prefs.confirm(),
		Prompt:  p.prompt(o),
		Actions: []views.Button{
			{Label: english.Text(words.Hint), Do: doHint, Disabled: !canMove},
			{Label: english.Text(words.Undo), Do: doUndo, Disabled: a.Played() == 0},
			{Label: english.Text(words.StartAgain), Do: doNewGame, Disabled: a.Played() == 0},
		},
	}
	switch {
	case a.OnLine():
		table.Board.Marks = p.step.Marks(a)
	case a.JustSolved():
		table.Board.Marks, _ = learn.Bridged(game.Position(), a.Learner())
	}
	return table
}

func (p *practice) prompt(o outcome) views.Prompt {
	var prompt views.Prompt
	a := p.attempt
	switch {
	case a.Slip > 0 && a.Slip < a.Played(): // not before the refutation is on the board
		prompt = views.Prompt{Text: english.Text(words.LosingLine), Buttons: []views.Button{{Label: english.Text(words.TryAgain), Do: doRetry, Primary: true}}}
	case a.Solved():
		prompt = views.Prompt{Text: english.Text(words.Solved), Buttons: []views.Button{{Label: p.next().Label, Do: doNext, Primary: true}}}
	case a.Game.CanSwap():
		prompt = swapPrompt(p.say, a.Game)
	}
	switch {
	case !a.ComputerToMove():
	case a.JustSolved() && o.status != http.StatusServiceUnavailable:
		prompt.Buttons = append(prompt.Buttons, views.Button{Label: english.Text(words.PlayItOut), Do: doComputer})
	default:
		prompt.Buttons = append(prompt.Buttons, computerButton)
	}
	return prompt
}
