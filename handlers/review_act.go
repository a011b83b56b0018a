package handlers

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
)

// doLook is never sent: it stands for the field "look". A review takes command's steps in "do" or "go".
const doLook = "look"

// actInReview leads from one address to the next, and changes nothing else.
func (s *server) actInReview(c echo.Context) error {
	r := s.readReview(c)
	in, err := readIntent(c, r.look, r.prefs)
	if step := cmp.Or(c.FormValue("go"), command.ParseStep(in.typed)); step != "" {
		in.do, in.inBox, err = step, in.typed != "", nil
	} else if c.Request().PostForm.Has(lookParameter.name) {
		in.do, in.inBox, err = doLook, false, nil
	}
	if err == nil {
		err = s.stepReview(c, r, in)
	}
	if err == nil {
		return nil
	}
	o, err := in.refused(c, err, r.voice(), r.cursor.Shown())
	if err != nil {
		return err
	}
	return s.renderReview(c, r, o)
}

func (s *server) stepReview(c echo.Context, r *reviewing, in intent) (err error) {
	o, next := in.outcome(c), *r
	if !wantsFragments(c) {
		o.control = cmp.Or(c.FormValue("go"), c.FormValue("do"))
	}
	switch in.do {
	case doAsk:
		if o, err = in.answer(c, command.Scene{Say: r.voice(), Game: r.cursor.Shown()}); err != nil {
			return err
		}
		if in.command.Verb == command.Help {
			o.sentence = english.Text(words.ReviewHelp)
		}
		return s.renderReview(c, r, o)
	case command.StepBest, doHint:
		return s.suggest(c, r, o)
	case command.StepAnalyse:
		return s.beginAnalysis(c, &next, o)
	case doPlace, doSwap, doComputer:
		return s.tryMove(c, r, in)
	case command.StepNumbers:
		next.numbered = !r.numbered
		o.note = either(english.Text(words.NumbersHidden), english.Text(words.NumbersShown))(next.numbered)
	case doLook:
		next.look, err = chosen(c, lookParameter)
	case command.StepPlayOn:
		if !in.inBox {
			next.level, err = chosen(c, difficultyParameter)
		}
		if err == nil {
			next.cursor, err = r.cursor.PlayOn()
		}
		o.note, o.control, o.focus = next.voice().Role(), "", r.cursor.Shown().LastStone()
	case command.StepKeep:
		if !r.cursor.Away() {
			return errNotInReview
		}
		next.record = r.onBoard()
		next.cursor, next.analysed = review.Cursor{Game: next.record.Game, Ply: next.record.Game.Ply()}, false
	default:
		next.cursor, err = step(r.cursor, in.do)
	}
	if err != nil {
		return err
	}
	switch tried, left := r.cursor.Tried, len(next.cursor.Tried); {
	case left == len(tried):
	case in.do == command.StepBack || in.do == doUndo:
		o.note = r.voice().TookBack(tried[left:])
	default: // the line lives only in the address, so the browser's history must keep that
		c.Response().Header().Set("HX-Push-Url", next.address())
		if len(tried) > 2 && in.do != command.StepKeep {
			o.note = english.Text(words.LineLeft)
		}
	}
	return s.goToReview(c, &next, o)
}

// chosen reads a menu's field.
func chosen[T comparable](c echo.Context, p parameter[T]) (T, error) {
	value, ok := p.parse(c.Request().PostFormValue(p.name))
	if !ok {
		return p.values[0], errSetting
	}
	return value, nil
}

func step(cursor review.Cursor, name string) (review.Cursor, error) {
	switch name {
	case command.StepStart:
		return cursor.GoTo(0)
	case command.StepBack, doUndo:
		return cursor.Back()
	case command.StepForward:
		return cursor.Forward()
	case command.StepEnd:
		return cursor.GoTo(cursor.Game.Ply())
	case command.StepReturn:
		return cursor.GoTo(cursor.Ply)
	}
	if ply, err := strconv.Atoi(name); err == nil {
		return cursor.GoTo(ply)
	}
	return cursor, errNotInReview
}

// tryMove plays a person's move, the computer's, or without the script both.
func (s *server) tryMove(c echo.Context, r *reviewing, in intent) (err error) {
	o, next := in.outcome(c), *r
	switch waits := r.cursor.ComputerToMove(); {
	case in.do == doComputer && !waits:
		return errNotInReview
	case in.do != doComputer && waits:
		return errComputersTurn
	case in.do != doComputer:
		if next.cursor, err = r.cursor.Play(in.move()); err != nil {
			return err
		}
		if in.selects && r.cursor.Computer != hexgame.Nobody { // a move that is only tried needs no confirming
			return s.renderReview(c, r, in.selection(c, r.voice()))
		}
	}
	o.sound = "move"
	if next.cursor.ComputerToMove() && (in.do == doComputer || !wantsFragments(c)) {
		line := next.cursor.Line()
		choice, err := patiently(c, func(ctx context.Context) (bot.Choice, error) {
			return s.choose(ctx, line, bot.Options{Level: r.level})
		})
		if err == nil {
			next.cursor, err = next.cursor.Play(choice.Move)
		}
		switch {
		case errors.Is(err, bot.ErrBusy) && in.do != doComputer:
			o.note = english.Text(words.ComputerBusy) // the person's move still stands
		case err != nil:
			return err
		case in.do != doComputer:
			o.note = r.voice().Played(line)
		}
		if choice.Hurried {
			o.note = english.Join(english.Text(words.ComputerHurried), o.note)
		}
	}
	return s.goToReview(c, &next, o)
}

// suggest answers what the engine would play now.
func (s *server) suggest(c echo.Context, r *reviewing, o outcome) error {
	line, say := r.cursor.Line(), r.voice()
	if line.Over() {
		return hexgame.ErrGameOver
	}
	verdict, err := patiently(c, func(ctx context.Context) (review.Verdict, error) { return s.analyst.Advise(ctx, line) })
	if err != nil {
		return err
	}
	advice := adviceFor(line, verdict.Best, verdict.Winner == line.Turn())
	o.sentence, o.suggested = say.Best(advice), verdict.Best.Cell()
	if !advice.Wins {
		o.sentence = english.Join(o.sentence, say.Chances(verdict.Chance, verdict.Winner))
	}
	return s.renderReview(c, r, o)
}

// beginAnalysis loads a whole page even for the script, as that is where progress shows.
func (s *server) beginAnalysis(c echo.Context, r *reviewing, o outcome) error {
	r.analysed, o.control, o.inBox = true, command.StepAnalyse, false
	return s.seeOther(c, r.address(), o)
}

func (s *server) goToReview(c echo.Context, r *reviewing, o outcome) error {
	if !wantsFragments(c) {
		return s.seeOther(c, r.address(), o)
	}
	r.notices = nil // they were about the old address
	c.Response().Header().Set("HX-Replace-Url", r.address())
	return s.renderReview(c, r, o)
}
