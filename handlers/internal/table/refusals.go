package table

import (
	"errors"
	"net/http"
	"slices"

	"hex/bot"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
)

var errTwoQuestions = errors.New("both a resignation and an offer await an answer")

// Refusals are those that any board can meet.
var Refusals = web.Refusals{
	web.Refuse(command.ErrUnreadable, http.StatusUnprocessableEntity, words.NotUnderstood),
	web.Refuse(errTwoQuestions, http.StatusConflict, words.TwoQuestions),
	web.Refuse(web.ErrBadChoice, http.StatusUnprocessableEntity, words.BadSetting),
	web.Refuse(hexgame.ErrGameOver, http.StatusConflict, words.GameOver),
	web.Refuse(hexgame.ErrNoSwap, http.StatusConflict, words.NoSwap),
	web.Refuse(hexgame.ErrNoMoves, http.StatusConflict, words.NothingToUndo),
	web.Refuse(bot.ErrBusy, http.StatusServiceUnavailable, words.ComputerBusy),
}

// refusal is the outcome of an action that changed nothing. If reason is a failure and no refusal, it is returned.
func (a Action) refusal(reason error, scene command.Scene, own web.Refusals) (Outcome, error) {
	o, say := a.newOutcome(), scene.Say
	switch pos := scene.Game.Position(); {
	case errors.Is(reason, hexgame.ErrOccupied):
		o.Status, o.Answer = http.StatusConflict, say.Occupied(a.Cell, pos.At(a.Cell))
	case errors.Is(reason, hexgame.ErrOffBoard):
		o.Status, o.Answer = http.StatusUnprocessableEntity, say.OffBoard(pos.Size())
	case errors.Is(reason, bot.ErrBusy) && a.Verb == command.Computer && a.fromScript:
		o.Status, o.Answer = http.StatusServiceUnavailable, say.Text(words.ComputerWillRetry)
	default:
		o.Status, o.Answer = slices.Concat(own, Refusals).Explain(reason, say.Language)
	}
	if o.Status == 0 {
		return o, reason
	}
	if a.unreadable != nil || a.IsQuestion() {
		a.leaveResignOpen(scene, &o)
	} else {
		o.Answer = say.Join(o.Answer, scene.Ending)
	}
	o.Sound, o.besideBox = errorSound, a.Typed
	if o.Focus.Box {
		o.retype = a.text
	}
	return o, nil
}
