package table

import (
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
	"hex/views"
)

// answer answers the player's question.
func (a Action) answer(scene command.Scene, o *Outcome) error {
	pos := scene.Game.Position()
	if a.focused.On(pos.Size()) {
		scene.At = a.focused
	}
	answer, err := a.Answer(scene)
	o.Answer, o.besideBox = answer.Text, a.Verb != command.Cancel
	if answer.Focus != (hexgame.Cell{}) {
		o.Focus, o.besideBox = web.Focus{Cell: answer.Focus}, false
	}
	if a.selected.On(pos.Size()) && pos.At(a.selected) == hexgame.Nobody {
		o.Selected = a.selected // people ask about a cell before they confirm it
	}
	if a.Verb != command.Cancel {
		a.leaveResignOpen(scene, o)
	}
	return err
}

// leaveResignOpen keeps that question on the page, when the action was no answer to it.
func (a Action) leaveResignOpen(scene command.Scene, o *Outcome) {
	if a.askedToResign && scene.Ending == "" {
		o.Question, o.twoQuestions = scene.Say.ResignQuestion(scene.Me()), true
	}
}

// askToConfirm asks the player about a move or a resignation.
func (a Action) askToConfirm(scene command.Scene, o *Outcome) {
	say := scene.Say
	switch a.Verb {
	case command.Place:
		o.Question, o.Selected = say.Selected(a.Cell), a.Cell
		return
	case command.Swap:
		o.Question, o.Selected = say.SwapQuestion(scene.Game), a.Cell
		return
	}
	o.Question = say.ResignQuestion(scene.Me())
	if a.Typed {
		o.Question = say.Join(o.Question, say.Text(words.TypeYesOrNo))
	} else {
		o.Focus = web.Focus{Button: string(command.Cancel)} // so that a double press does no harm
	}
}

func selectCell(t *views.Table, c hexgame.Cell) { t.Board.Selected, t.Form.Selected = c, c.String() }

func askToResign(t *views.Table, question string) {
	t.Form.Asked = string(command.Resign)
	// The safe answer takes the place of Resign.
	t.Leave = views.Prompt{Text: question, Buttons: []views.Button{
		PrimaryButton(t.Say, words.KeepPlaying, command.Cancel),
		Button(t.Say, words.ResignNow, command.ResignNow),
	}}
}

// KeepQuestion leaves open what a page is asking, when somebody else changes a game in progress.
func KeepQuestion(t *views.Table, page views.Shown) {
	if cell := page.Selected(t); t.Board.CanMove && cell.On(t.Game.Rules().Size) {
		selectCell(t, cell)
	} else if page.AsksToResign() {
		askToResign(t, t.Say.ResignQuestion(command.Scene{Say: t.Say, Game: t.Game}.Me()))
	}
}
