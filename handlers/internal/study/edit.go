package study

import (
	"cmp"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/command"
	"hex/internal/study"
	"hex/internal/words"
)

// edit carries out the actions that may change the tree.
func (v *reviewRequest) edit(a table.Action, o *table.Outcome) error {
	next, err := v.edited(a)
	if err == nil {
		o.Note = v.noteOn(a, next)
		err = v.change(next, o)
	}
	if err != nil && a.Verb == command.SetComment && !a.Typed {
		v.unsaved = &a.Text
	}
	v.moved = a.IsMove()
	return err
}

func (v *reviewRequest) edited(a table.Action) (study.Cursor, error) {
	c := v.cursor
	side, err := v.Scene().Side(a.Whose)
	if err != nil {
		return c, err
	}
	switch a.Verb {
	case command.Place, command.Swap:
		return v.afterMove(c, a.Move())
	case command.Pass:
		return v.afterMove(c, hexgame.Pass())
	case playLine:
		return v.afterLine(a.Text)
	case command.Promote:
		return c.Promote()
	case command.Delete:
		return c.Delete()
	case command.AddStone, command.RemoveStone:
		return c.SetStone(a.Cell, side)
	case command.GiveTurn:
		return c.SetTurn(cmp.Or(side, c.Line().Position().Turn().Other())), nil
	case command.Mark:
		return c.ToggleMark(record.Mark{Cell: a.Cell, Shape: cmp.Or(shapes[tool(a.Text)].kept, record.Circle)})
	case command.Label:
		return c.SetLabel(a.Cell, a.Text)
	case command.Unmark:
		return c.Unmark(a.Cell)
	case command.SetComment:
		return c.SetComment(a.Text)
	case command.AddComment:
		return c.SetComment(c.Node.Comment + "\n" + a.Text)
	}
	return c, errNotInReview
}

func (v *reviewRequest) afterMove(c study.Cursor, m hexgame.Move) (study.Cursor, error) {
	switch {
	case v.computerToMove():
		return c, errComputersTurn
	case m.IsSwap() && v.mayAdoptSwapRule():
		return c.WithSwapRule().Play(m)
	case v.computer != hexgame.Nobody, !v.hasEngine():
		return c.Try(m)
	}
	return c.Play(m)
}

// mayAdoptSwapRule reports whether only the rule is lacking for a swap, in a line that nobody played under other rules.
func (v *reviewRequest) mayAdoptSwapRule() bool {
	line := v.cursor.Line()
	isOpening := line.Ply() == 1 && line.LastMove().IsStone() && !line.HasSetup()
	return isOpening && !line.Rules().Swap && !v.cursor.IsRecord() && v.hasEngine() && v.computer == hexgame.Nobody
}

// afterLine plays moves that the engine gave.
func (v *reviewRequest) afterLine(text string) (study.Cursor, error) {
	const longest = 50 // each move copies the tree
	moves, err := hexgame.ParseMoves(text)
	if err != nil || len(moves) == 0 || len(moves) > longest {
		return v.cursor, command.ErrUnreadable
	}
	c := v.cursor
	for _, m := range moves {
		if c, err = v.afterMove(c, m); err != nil {
			return c, errBadLine
		}
	}
	return c, nil
}

// noteOn says what an edit did, unless the status of the new position does.
func (v *reviewRequest) noteOn(a table.Action, next study.Cursor) string {
	say := v.voice()
	var note string
	switch a.Verb {
	case command.Promote:
		note = say.Text(words.Promoted)
	case command.Delete:
		note = say.Text(words.Deleted)
	case command.AddStone, command.RemoveStone:
		note = say.Contents(next.Line().Position(), a.Cell)
	case command.Mark, command.Label, command.Unmark:
		note = say.MarkedCell(a.Cell, annotationsOf(next.Node, say)[a.Cell].Spoken)
	case command.SetComment, command.AddComment:
		if note = say.Text(words.CommentSaved); next.Node.Comment == "" {
			note = say.Text(words.NoComment)
		}
	}
	if next.Tree.Winner != v.cursor.Tree.Winner {
		return say.Join(note, say.Text(words.ResultDropped))
	}
	return note
}
