package handlers

import (
	"errors"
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
	o, err := in.refused(c, err, at.say, at.table.Game)
	if err != nil {
		return err
	}
	if !o.isAnswer && at.table.Game.Over() {
		o.sentence = words.Join(o.sentence, at.say.Result(at.table.Game))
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
		o.sentence = at.say.Turn(at.table.Game)
		return at.show(c, o)
	}

	if err := at.check(in); err != nil {
		return err
	}
	next, err := s.apply(at.table, in)
	switch {
	case err != nil:
		return err
	case in.selects:
		return at.show(c, in.selection(c, at.say))
	case in.do == doResign:
		return at.show(c, resignQuestion(at.say, at.table.Resigner()))
	case in.do == doResetScores:
		at.tally, at.wins, at.scoresDamaged = at.tally.Reset(), at.wins.Reset(), false
		if err := s.saveScores(c, at); err != nil {
			return err
		}
		o.note = words.ScoresWereReset
		return s.conclude(c, at, o)
	case in.do == doNewGame:
		o.note = words.NewGameStarted
	case in.do == doPlace || in.do == doSwap || in.do == doComputer:
		o.sound = "move"
	}

	// The script shows a person's move first and asks for the reply itself.
	if in.do == doComputer || !wantsFragments(c) && (in.do == doPlace || in.do == doSwap) && next.ComputerToMove() {
		next, err = s.reply(c, at, next)
		switch {
		case errors.Is(err, errDetoured):
			return nil
		case errors.Is(err, bot.ErrBusy) && in.do != doComputer:
			o.note = words.ComputerBusy // the person's move still stands
		case err != nil:
			return err
		}
		at.onlyLastMove = wantsFragments(c)
	}
	at.table, at.missing = next, nil
	if err := s.saveGame(c, at); err != nil {
		return err
	}
	return s.conclude(c, at, o)
}

// apply returns the table as it would be after the person's part of an intent.
func (s *server) apply(t solo.Table, in intent) (solo.Table, error) {
	switch in.do {
	case doPlace, doSwap:
		return t.Play(in.move())
	case doUndo:
		return t.Undo()
	case doResign, doResignNow:
		return t.Resign()
	case doNewGame:
		return t.Restart(s.Random()), nil
	case doComputer:
		if !t.ComputerToMove() {
			return t, solo.ErrStale
		}
		return t, nil
	case doResetScores:
		return t, nil
	}
	return t, command.ErrUnreadable
}

// conclude answers a request that changed something.
func (s *server) conclude(c echo.Context, at *sitting, o outcome) error {
	if wantsFragments(c) {
		return at.show(c, o)
	}
	return s.seeOther(c, at.address(), o)
}
