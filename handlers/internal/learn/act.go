package learn

import (
	"context"
	"net/http"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/learn"
	"hex/internal/words"
)

func (p *Page) act(r *web.Request) error {
	e, err := p.read(r)
	if err != nil {
		return err
	}
	action := table.ReadAction(r, e.say, command.InExercise)
	if action.Verb == practise && e.step != nil {
		return r.Forward(http.StatusTemporaryRedirect, e.practiceAddress(e.step.Lesson))
	}
	return table.Act(r, e, action, Refusals)
}

func (e *exerciseRequest) Scene() command.Scene {
	help := e.say.Join(e.task(), e.say.Text(words.ExerciseHelp), e.say.KeyHelp())
	return command.Scene{Say: e.say, Game: e.attempt.Game, Help: help}
}

func (e *exerciseRequest) Check(a table.Action) (err error) {
	if a.Unconfirmed {
		_, err = e.after(a)
	}
	return err
}

func (e *exerciseRequest) Apply(a table.Action, o *table.Outcome) error {
	switch a.Verb {
	case command.Hint:
		return e.giveHint(o)
	case command.Continue:
		e.goesOn = true
		return nil
	case command.NewGame, command.Rematch:
		e.attempt, o.Note = e.attempt.Begin(), e.say.Text(words.BackAtStart)
		return nil
	}
	next, err := e.after(a)
	if err != nil {
		return err
	}
	if next.Played() < e.attempt.Played() {
		o.Note = e.say.TookBack(e.attempt.Moves()[next.Played():])
	}
	e.attempt, e.solvedNow = next, a.IsMove() && next.JustSolved()
	return nil
}

func (e *exerciseRequest) after(a table.Action) (learn.Attempt, error) {
	switch a.Verb {
	case command.Place, command.Swap:
		return e.attempt.Play(a.Move())
	case command.Undo:
		return e.attempt.Undo()
	case command.Retry:
		return e.attempt.Retry(), nil
	}
	return e.attempt, errNotInExercise
}

func (e *exerciseRequest) Save() (to table.Destination, err error) {
	if e.goesOn {
		return table.Destination{Address: e.next().Address, Via: table.Leave}, nil
	}
	if e.solvedNow {
		// No search comes before this, so the cookie cannot overwrite what another tab solved meanwhile.
		e.progress = e.progress.With(e.attempt.ID)
		err = e.r.SaveCookie(device.ProgressCookie, e.progress)
	}
	return table.Destination{Address: e.address(), Via: table.ReplaceAddress}, err
}

func (e *exerciseRequest) coach() learn.Coach { return learn.Coach{Solve: e.Engine.Pool.Solve} }

// AwaitsReply is false after the move that solves, where the computer waits to be asked.
func (e *exerciseRequest) AwaitsReply() bool { return e.attempt.ComputerToMove() && !e.solvedNow }

func (e *exerciseRequest) Reply(*table.Outcome) error {
	next, err := table.Search(e.r, func(ctx context.Context) (learn.Attempt, error) {
		return e.coach().Reply(ctx, e.attempt)
	})
	if err == nil {
		e.attempt = next
	}
	return err
}

func (e *exerciseRequest) giveHint(o *table.Outcome) error {
	move, err := table.Search(e.r, func(ctx context.Context) (hexgame.Move, error) {
		return e.coach().Hint(ctx, e.attempt)
	})
	if err == nil {
		o.Answer, e.suggested = e.say.Hint(table.Advice(e.attempt.Game, move, true)), move.Cell()
	}
	return err
}
