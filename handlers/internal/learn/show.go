package learn

import (
	"net/http"
	"slices"
	"strconv"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/learn"
	"hex/internal/words"
	"hex/views"
)

// nearbyPuzzles is how many a puzzle's page links to, its own included.
const nearbyPuzzles = 5

func (p *Page) show(r *web.Request) error {
	if web.Tidy(r.Param("name")) == mistakesName && r.Param("which") == "" {
		return p.showMistakes(r)
	}
	e, err := p.read(r)
	if err != nil {
		return err
	}
	return e.Show(table.Arrival(r))
}

func (e *exerciseRequest) Show(o table.Outcome) error {
	page := views.ExercisePage{Table: e.tableView(o), Task: e.task()}
	o.AddTo(&page.Table)
	switch {
	case e.step != nil:
		e.introduceStep(&page)
	case e.mistake != nil:
		e.introduceMistake(&page)
	default:
		e.introducePuzzle(&page)
	}
	page.Frame = e.r.Frame(o.Title(page.Table.Heading, page.Table), e.address())
	page.Notices = e.r.Query.Notices
	return e.r.RenderEither(o.Status, views.Exercise(page), views.ExerciseFragments(page))
}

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

func (e *exerciseRequest) tableView(o table.Outcome) views.Table {
	a, game, say := e.attempt, e.attempt.Game, e.say
	canMove, turn := game.Turn() == a.Learner(), game.Turn()
	if a.JustSolved() {
		turn = hexgame.Nobody // the computer is not thinking
	}
	view := views.Table{
		Say: say, Game: game,
		Form:    views.Form{Action: e.address()},
		Status:  views.Status{Text: e.status(o)},
		Seats:   table.Seats(say, game, turn),
		Board:   views.BoardOptions{CanMove: canMove, Named: e.step != nil, Suggested: e.suggested},
		Confirm: e.r.Preferences.Confirm(),
		Prompt:  e.prompt(o),
		Actions: []views.Button{
			table.ButtonIf(canMove, say, words.Hint, command.Hint),
			table.ButtonIf(a.Played() > 0, say, words.Undo, command.Undo),
			table.ButtonIf(a.Played() > 0, say, words.StartAgain, command.NewGame),
		},
	}
	if e.step != nil {
		view.Board.Notes = stoneNames(game.Position())
	}
	switch {
	case a.OnLine():
		view.Board.Marks = e.step.Marks(a)
	case a.JustSolved():
		view.Board.Marks, _ = learn.Bridged(game.Position(), a.Learner())
	}
	return view
}

// stoneNames labels the stones, since a lesson's text speaks of them as it does of empty cells.
func stoneNames(pos hexgame.Position) map[hexgame.Cell]views.CellNote {
	names := map[hexgame.Cell]views.CellNote{}
	for _, c := range slices.Concat(pos.Owned(hexgame.First), pos.Owned(hexgame.Second)) {
		names[c] = views.CellNote{Text: words.Name(c)}
	}
	return names
}

func (e *exerciseRequest) prompt(o table.Outcome) views.Prompt {
	var prompt views.Prompt
	a, say := e.attempt, e.say
	switch {
	case a.Slip > 0 && a.Slip < a.Played(): // not before the refutation is on the board
		prompt.Text = say.Text(words.LosingLine)
		prompt.Buttons = []views.Button{table.PrimaryButton(say, words.TryAgain, command.Retry)}
	case a.Solved():
		prompt.Text = say.Text(words.Solved)
		prompt.Buttons = []views.Button{{Label: e.next().Label, Do: string(command.Continue), Primary: !e.endsLesson()}}
		if e.endsLesson() {
			prompt.Links = []views.Link{{
				Label: say.Text(words.PlayPractice), Address: e.practiceAddress(e.step.Lesson), Primary: true, Icon: "play",
			}}
		}
	case a.Game.CanSwap():
		prompt = table.SwapPrompt(say, a.Game)
	}
	switch {
	case !a.ComputerToMove():
	case a.JustSolved() && o.Status != http.StatusServiceUnavailable:
		prompt.Buttons = append(prompt.Buttons, table.Button(say, words.PlayItOut, command.Computer))
	default:
		prompt.Buttons = append(prompt.Buttons, table.ComputerButton(say))
	}
	return prompt
}
