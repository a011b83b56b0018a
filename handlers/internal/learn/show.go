package learn

import (
	"net/http"
	"slices"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/learn"
	"hex/internal/words"
	"hex/views"
)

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
	if m := e.mistake; m != nil && a.Played() == 0 && m.Played().IsStone() {
		cross := views.CellNote{Shape: views.Cross, Spoken: say.Text(words.PlayedHere)}
		view.Board.Notes = map[hexgame.Cell]views.CellNote{m.Played().Cell(): cross}
	}
	switch {
	case a.OnLine():
		view.Board.Marks = e.step.Marks(a)
	case a.JustSolved():
		view.Board.Marks, _ = learn.Bridged(game.Position(), a.Learner())
	}
	return view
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
			game := views.Button{Label: say.Text(words.PlayPractice), Do: string(practise), Primary: true, Icon: "play"}
			prompt.Buttons = slices.Insert(prompt.Buttons, 0, game)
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
