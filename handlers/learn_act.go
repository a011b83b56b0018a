package handlers

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/learn"
	"hex/internal/words"
)

// Values of the form field "do" in a lesson or a puzzle.
const (
	doRetry = "retry"
	doNext  = "next"
)

var errNotInExercise = errors.New("the action belongs to a game, not a lesson or a puzzle")

var typedInExercise = map[command.ExerciseAction]string{
	command.Retry: doRetry, command.StartAgain: doNewGame, command.PlayOut: doComputer, command.Continue: doNext,
}

func (s *server) actInExercise(c echo.Context) error {
	p, err := s.loadPractice(c)
	if err != nil {
		return err
	}
	in, err := readIntent(c, p.look, p.prefs)
	if action, ok := command.ParseExercise(in.typed); ok && in.inBox {
		in.do, in.command, err = typedInExercise[action], command.Command{}, nil
	}
	if err == nil {
		err = s.practise(c, p, in)
	}
	if err == nil {
		return nil
	}
	o, err := in.refused(c, err, p.say, p.attempt.Game)
	if err != nil {
		return err
	}
	return p.show(c, o)
}

// practise carries out an intent and answers the request, unless it returns an error.
func (s *server) practise(c echo.Context, p *practice, in intent) (err error) {
	o, now, next := in.outcome(c), p.attempt, p.attempt
	switch in.do {
	case doAsk:
		if o, err = in.answer(c, command.Scene{Say: p.say, Game: now.Game}); err != nil {
			return err
		}
		if in.command.Verb == command.Help {
			o.sentence = english.Join(p.task(), english.Text(words.ExerciseHelp), english.KeyHelp())
		}
		return p.show(c, o)
	case doHint:
		move, err := patiently(c, func(ctx context.Context) (hexgame.Move, error) { return s.coach().Hint(ctx, now) })
		if err != nil {
			return err
		}
		o.sentence, o.suggested = p.say.Hint(adviceFor(now.Game, move, true)), move.Cell()
		return p.show(c, o)
	case doNext:
		return redirect(c, p.next().Address)
	case doPlace, doSwap:
		return s.attemptMove(c, p, in)
	case doComputer:
		next, err = s.coachReply(c, now)
		o.sound = "move"
	case doUndo:
		next, err = now.Undo()
	case doRetry:
		next = now.Retry()
	case doNewGame, doRematch:
		next, o.note = now.Begin(), english.Text(words.BackAtStart)
	default:
		err = errNotInExercise
	}
	if err != nil {
		return err
	}
	if o.note == "" && next.Played() < now.Played() {
		o.note = p.say.TookBack(now.Moves()[next.Played():])
	}
	return s.goToAttempt(c, p, next, o)
}

func (s *server) attemptMove(c echo.Context, p *practice, in intent) error {
	next, err := p.attempt.Play(in.move())
	if err != nil {
		return err
	}
	if in.selects {
		return p.show(c, in.selection(c, p.say))
	}
	o := in.outcome(c)
	o.sound = "move"
	switch {
	case next.JustSolved():
		// No search comes before this, so the cookie cannot overwrite what another tab solved meanwhile.
		p.progress = p.progress.With(next.ID)
		err = s.cookies.save(c, progressCookie, p.progress, lasting)
	case next.ComputerToMove() && !wantsFragments(c): // the script asks for the reply itself
		if next, err = s.coachReply(c, next); errors.Is(err, bot.ErrBusy) {
			o.note, err = english.Text(words.ComputerBusy), nil // the learner's move still stands
		}
	}
	if err != nil {
		return err
	}
	return s.goToAttempt(c, p, next, o)
}

func (s *server) coach() learn.Coach { return learn.Coach{Solve: s.Pool.Solve} }

func (s *server) coachReply(c echo.Context, a learn.Attempt) (learn.Attempt, error) {
	return patiently(c, func(ctx context.Context) (learn.Attempt, error) { return s.coach().Reply(ctx, a) })
}

func (s *server) goToAttempt(c echo.Context, p *practice, next learn.Attempt, o outcome) error {
	p.attempt = next
	if !wantsFragments(c) {
		return s.seeOther(c, p.address(), o)
	}
	p.query.notices = nil // they were about the old address
	c.Response().Header().Set("HX-Replace-Url", p.address())
	return p.show(c, o)
}
