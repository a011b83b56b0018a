package handlers

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/internal/command"
	"hex/internal/solo"
	"hex/internal/words"
)

// Values of the form field "do" at home.
const (
	doComputer    = "computer"
	doHint        = "hint"
	doResetScores = "reset-scores"
)

const gameIDBase = 36

func (s *server) actInGame(c echo.Context) error {
	at, err := s.loadSitting(c)
	if err != nil {
		return err
	}
	in, err := readIntent(c, at.say.Look, at.prefs)
	at.adopt(in)
	if err == nil {
		err = s.perform(c, at, in)
	}
	if err == nil {
		return nil
	}
	if d, ok := errors.AsType[detour](err); ok {
		return c.Redirect(http.StatusTemporaryRedirect, d.address)
	}
	o, err := in.refused(c, err, at.say, at.table.Game)
	if err != nil {
		return err
	}
	if !o.isAnswer && at.table.Game.Over() {
		o.sentence = english.Join(o.sentence, at.say.Result(at.table.Game))
	}
	return at.show(c, o)
}

// adopt gives a fresh table the id that its page showed, since GET stores nothing.
func (at *sitting) adopt(in intent) {
	if id, err := strconv.ParseUint(in.game, gameIDBase, 64); err == nil && at.missing != nil && in.revision == 0 {
		at.table.ID = id
	}
}

// check refuses an action that was made against anything but the table as it stands.
func (at *sitting) check(in intent) error {
	id, err := strconv.ParseUint(in.game, gameIDBase, 64)
	if err == nil && at.table.Check(id, uint64(in.revision)) == nil {
		return nil
	}
	if at.missing != nil && in.revision > 0 {
		return at.missing
	}
	return solo.ErrStale
}

// perform carries out an intent and answers the request, unless it returns an error.
func (s *server) perform(c echo.Context, at *sitting, in intent) error {
	o := in.outcome(c)
	switch in.do {
	case doAsk:
		answer, err := in.answer(c, command.Scene{Say: at.say, Game: at.table.Game})
		if err != nil {
			return err
		}
		return at.show(c, answer)
	case doCancel:
		o.sentence = at.say.Next(at.table.Game)
		return at.show(c, o)
	}

	err := at.check(in)
	if err != nil {
		return err
	}
	next := at.table
	switch in.do {
	case doPlace, doSwap:
		return s.playMove(c, at, in)
	case doComputer:
		return s.playComputer(c, at, o)
	case doHint:
		return s.giveHint(c, at, o)
	case doResetScores:
		return s.resetScores(c, at, o)
	case doNewGame, doRematch:
		next, o.note = next.Restart(s.Random()), english.Text(words.NewGameStarted)
	case doUndo:
		next, err = next.Undo()
	case doResign, doResignNow:
		// Only ask about what would be allowed.
		if next, err = next.Resign(); err == nil && in.do == doResign {
			return at.show(c, in.resignQuestion(c, at.say, at.table.Resigner()))
		}
	default:
		err = command.ErrUnreadable
	}
	if err != nil {
		return err
	}
	return s.commit(c, at, next, o)
}

func (s *server) playMove(c echo.Context, at *sitting, in intent) error {
	next, err := at.table.Play(in.move())
	if err != nil {
		return err
	}
	if in.selects {
		return at.show(c, in.selection(c, at.say))
	}
	o := in.outcome(c)
	o.sound = "move"
	// The script shows a person's move first, and asks for the reply itself.
	if next.ComputerToMove() && !wantsFragments(c) {
		if next, err = s.reply(c, at, next, &o); errors.Is(err, bot.ErrBusy) {
			o.note = english.Text(words.ComputerBusy) // the person's move still stands
		} else if err != nil {
			return err
		}
	}
	return s.commit(c, at, next, o)
}

func (s *server) playComputer(c echo.Context, at *sitting, o outcome) error {
	if !at.table.ComputerToMove() {
		return solo.ErrStale
	}
	next, err := s.reply(c, at, at.table, &o)
	if err != nil {
		return err
	}
	at.onlyLastMove, o.sound = wantsFragments(c), "move"
	return s.commit(c, at, next, o)
}

func (s *server) resetScores(c echo.Context, at *sitting, o outcome) error {
	at.tally, at.wins, at.scoresDamaged = at.tally.Reset(), at.wins.Reset(), false
	if err := s.saveScores(c, at); err != nil {
		return err
	}
	o.note = english.Text(words.ScoresWereReset)
	return s.conclude(c, at, o)
}

// commit saves the table as it now is, and shows it.
func (s *server) commit(c echo.Context, at *sitting, next solo.Table, o outcome) error {
	at.table, at.missing = next, nil
	if err := errors.Join(s.saveGame(c, at), s.rememberPlace(c, at.address())); err != nil {
		return err
	}
	return s.conclude(c, at, o)
}

// conclude answers a request that changed something.
func (s *server) conclude(c echo.Context, at *sitting, o outcome) error {
	if wantsFragments(c) {
		return at.show(c, o)
	}
	return s.seeOther(c, at.address(), o)
}
