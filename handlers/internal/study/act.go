package study

import (
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
)

// changeLook is never sent: it stands for the field "look".
const changeLook command.Verb = "look"

// act leads from one address to the next, and changes nothing else.
func (p *Page) act(r *web.Request) error {
	v := p.read(r)
	action := table.ReadAction(r, v.voice(), command.InReview)
	if r.HasField(web.Look.Name) {
		action = table.Pressed(r, changeLook)
	}
	if action.IsMove() && v.cursor.Computer == hexgame.Nobody {
		action.Unconfirmed = false // a move that is only tried needs no confirming
	}
	return table.Act(r, v, action, Refusals)
}

func (v *reviewRequest) Scene() command.Scene {
	return command.Scene{Say: v.voice(), Game: v.cursor.Shown(), Help: v.r.Text(words.ReviewHelp)}
}

func (v *reviewRequest) Check(a table.Action) (err error) {
	if a.Unconfirmed {
		_, err = v.cursorAfter(a)
	}
	return err
}

func (v *reviewRequest) Apply(a table.Action, o *table.Outcome) error {
	switch a.Verb {
	case command.Best, command.Hint:
		return v.suggest(o)
	case command.Analyse:
		// A whole page even for the script, as that is where progress shows.
		v.analysed, v.via = true, table.Reload
		o.Focus = web.Focus{Button: string(command.Analyse)}
	case command.Numbers:
		v.numbered = !v.numbered
		o.Note = v.r.Text(words.NumbersHidden)
		if v.numbered {
			o.Note = v.r.Text(words.NumbersShown)
		}
	case changeLook:
		chosen, err := web.Look.Parse(v.r.Field(web.Look.Name))
		if err != nil {
			return err
		}
		recent := v.r.Recent()
		v.look, recent.Look = chosen, chosen
		return v.r.SaveRecent(recent)
	case command.PlayOn:
		return v.playOn(a, o)
	case command.Keep:
		return v.keepLine()
	default:
		return v.moveCursor(a, o)
	}
	return nil
}

func (v *reviewRequest) Save() (table.Destination, error) {
	return table.Destination{Address: v.address(), Via: v.via}, nil
}

func (v *reviewRequest) moveCursor(a table.Action, o *table.Outcome) error {
	next, err := v.cursorAfter(a)
	if err != nil {
		return err
	}
	switch tried, left := v.cursor.Tried, len(next.Tried); {
	case left >= len(tried):
	case a.Verb == command.Back || a.Verb == command.Undo:
		o.Note = v.voice().TookBack(tried[left:])
	default:
		v.via = table.PushAddress // the line lives only in the address, so the browser's history must keep that
		if len(tried) > 2 {
			o.Note = v.r.Text(words.LineLeft)
		}
	}
	v.cursor, v.moved = next, a.IsMove()
	return nil
}

func (v *reviewRequest) cursorAfter(a table.Action) (review.Cursor, error) {
	cursor := v.cursor
	switch a.Verb {
	case command.Place, command.Swap:
		if cursor.ComputerToMove() {
			return cursor, errComputersTurn
		}
		return cursor.Play(a.Move())
	case command.Start:
		return cursor.GoTo(0)
	case command.Back, command.Undo:
		return cursor.Back()
	case command.Forward:
		return cursor.Forward()
	case command.End:
		return cursor.GoTo(cursor.Game.Ply())
	case command.Return:
		return cursor.GoTo(cursor.Ply)
	case command.GoTo:
		return cursor.GoTo(a.Ply)
	}
	return cursor, errNotInReview
}

// keepLine makes the tried line the game.
func (v *reviewRequest) keepLine() error {
	if !v.cursor.Away() {
		return errNotInReview
	}
	if len(v.cursor.Tried) > 0 {
		v.via = table.PushAddress // so that Back brings the old game back
	}
	v.record, v.analysed = v.onBoard(), false
	v.cursor = review.Cursor{Game: v.record.Game, Ply: v.record.Game.Ply()}
	return nil
}
