package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/command"
	looks "hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

// Values of the form field "do" that every table knows. They are public interface.
const (
	doSwap      = "swap"
	doUndo      = "undo"
	doNewGame   = "new"
	doResign    = "resign" // only asks
	doResignNow = "resign-now"
	doCancel    = "cancel"

	// These two are never sent: they stand for the fields "cell" and "text".
	doPlace = "place"
	doAsk   = "ask"
)

var typedActions = map[command.Verb]string{
	command.Place: doPlace, command.Swap: doSwap, command.Undo: doUndo, command.NewGame: doNewGame,
	command.Resign: doResign, command.ResignNow: doResignNow,
	command.Accept: doAccept, command.Decline: doDecline, command.Rematch: doRematch,
	command.Void: doVoid, command.Withdraw: doWithdraw, command.Hint: doHint,
}

// An intent is what a post to a table asks for, by button, cell or typed text.
type intent struct {
	do       string
	command  command.Command
	game     string
	revision int64 // -1 if the form had none
	typed    string
	inBox    bool         // whether it came from the typing box
	at       hexgame.Cell // the cell that has the focus
	selects  bool         // whether a stone is to be confirmed first
	selected hexgame.Cell // the cell that awaited confirmation
}

func readIntent(c echo.Context, look looks.Look, prefs preferences) (intent, error) {
	in := intent{do: c.FormValue("do"), game: c.FormValue("game"), typed: strings.ToValidUTF8(c.FormValue("text"), "?")}
	in.at, _ = hexgame.ParseCell(c.FormValue("at")) // only the script sends it
	in.selected, _ = hexgame.ParseCell(c.FormValue("selected"))
	var err error
	if in.revision, err = strconv.ParseInt(c.FormValue("revision"), 10, 64); err != nil {
		in.revision = -1
	}

	text := in.typed
	switch cell := c.FormValue("cell"); {
	case cell != "":
		text = cell
		confirms := prefs.confirm() == "on" || c.FormValue("confirm") == "on"
		in.selects = confirms && cell != c.FormValue("selected")
	case in.do != "":
		return in, nil
	default:
		in.inBox = true
	}
	in.command, err = command.Parse(text, look)
	switch verb, answersResign := in.command.Verb, c.FormValue("asked") == doResign; {
	case in.command.IsQuestion():
		in.do = doAsk
	case answersResign && verb == command.Accept:
		in.do = doResignNow
	case answersResign && verb == command.Decline:
		in.do = doCancel
	default:
		in.do = typedActions[verb]
	}
	return in, err
}

// move returns the move of doPlace or doSwap.
func (in intent) move() hexgame.Move {
	if in.do == doSwap {
		return hexgame.Swap()
	}
	return hexgame.Place(in.command.Cell)
}

// An outcome is what a page shows of the request that led to it.
type outcome struct {
	status int
	// acted is false for a mere visit.
	acted bool
	// sentence, if set, is the whole status; note only goes before the usual one.
	sentence, note string
	notices        []string
	sound          string
	isAnswer       bool
	// since is the revision of a room after which its events are news.
	since int64

	selected      hexgame.Cell
	suggested     hexgame.Cell
	asksToResign  bool
	focusOnAnswer bool
	focus         hexgame.Cell
	control       string // the value of the button that takes the focus
	inBox         bool
	typed         string
}

// outcome returns that of an action which went well. With the script the focus
// stays where it is; without, the new page must put it back.
func (in intent) outcome(c echo.Context) outcome {
	o := outcome{status: http.StatusOK, acted: true}
	switch {
	case wantsFragments(c):
	case in.inBox:
		o.inBox = true
	default:
		o.focus = in.command.Cell
	}
	return o
}

// answer is the outcome of a question.
func (in intent) answer(c echo.Context, scene command.Scene) (outcome, error) {
	if in.at.On(scene.Game.Rules().Size) {
		scene.At = in.at
	}
	answer, err := in.command.Answer(scene)
	o := in.outcome(c)
	o.sentence, o.isAnswer = answer.Text, true
	if pos := scene.Game.Position(); in.selected.On(pos.Size()) && pos.At(in.selected) == hexgame.Nobody {
		o.selected = in.selected // people ask about a cell before they confirm it
	}
	if answer.Focus != (hexgame.Cell{}) {
		o.focus, o.inBox, o.isAnswer = answer.Focus, false, false
	}
	return o, err
}

// selection is the outcome of choosing a cell that must then be confirmed.
func (in intent) selection(c echo.Context, say words.Voice) outcome {
	o := in.outcome(c)
	o.selected, o.sentence = in.command.Cell, say.Selected(in.command.Cell)
	return o
}

// resignQuestion is the outcome of asking to resign.
func (in intent) resignQuestion(c echo.Context, say words.Voice, side hexgame.Side) outcome {
	o := in.outcome(c)
	o.asksToResign, o.focusOnAnswer, o.sentence = true, !in.inBox, say.ResignQuestion(side)
	if in.inBox {
		o.sentence = english.Join(o.sentence, english.Text(words.TypeYesOrNo))
	}
	return o
}

// refused is the outcome of an action that changed nothing. If reason is a failure and no refusal, it is returned.
func (in intent) refused(c echo.Context, reason error, say words.Voice, game hexgame.Game) (outcome, error) {
	o := in.outcome(c)
	if o.status, o.sentence = refusal(reason, say, game.Position(), in.command.Cell); o.status == 0 {
		return o, reason
	}
	if errors.Is(reason, bot.ErrBusy) && in.do == doComputer && wantsFragments(c) {
		o.sentence = english.Text(words.ComputerWillRetry)
	}
	o.sound, o.isAnswer = "error", in.inBox
	if o.inBox {
		o.typed = in.typed
	}
	return o, nil
}

// dress applies the outcome to a table whose status is the usual one.
func (o outcome) dress(t *views.Table) {
	t.Status.Text = english.Join(o.note, t.Status.Text)
	if o.sentence != "" {
		t.Status = views.Status{Text: o.sentence, Answer: o.isAnswer}
	}
	t.Status.Sound = cmp.Or(o.sound, t.Status.Sound)
	t.Board.Focus, t.Board.Selected = o.focus, o.selected
	t.Board.Suggested = cmp.Or(o.suggested, t.Board.Suggested)
	t.FocusBox, t.Typed = o.inBox, o.typed
	if o.selected != (hexgame.Cell{}) {
		t.Form.Selected = o.selected.String()
	}
	if o.asksToResign {
		t.Form.Asked = doResign
		// The safe answer takes the place of Resign, and the focus, so that a double press does no harm.
		t.Leave = views.Prompt{Text: o.sentence, Buttons: []views.Button{
			{Label: english.Text(words.KeepPlaying), Do: doCancel, Focus: o.focusOnAnswer, Primary: true},
			{Label: english.Text(words.ResignNow), Do: doResignNow},
		}}
	}
}

// title names a page. A screen reader reads it on every load, so without the script it carries the status.
func (o outcome) title(c echo.Context, headline string, t views.Table) string {
	if o.acted && !wantsFragments(c) {
		return t.Status.Text
	}
	return headline
}
