package study

import (
	"hex/bot"
	"hex/handlers/internal/table"
	"hex/hexgame"
)

// playOn gives the computer the side that has just moved.
func (v *reviewRequest) playOn(a table.Action, o *table.Outcome) (err error) {
	next := v.state
	if !a.Typed {
		if next.level, err = table.Difficulty.Parse(v.r.Field(table.Difficulty.Name)); err != nil {
			return err
		}
	}
	if next.cursor, err = v.cursor.PlayOn(); err != nil {
		return err
	}
	v.state = next
	o.Note = v.voice().Role()
	o.Focus.Button, o.Focus.Cell = "", v.cursor.Shown().LastStone()
	return nil
}

func (v *reviewRequest) AwaitsReply() bool { return v.cursor.ComputerToMove() }

func (v *reviewRequest) Reply(o *table.Outcome) error {
	if !v.cursor.ComputerToMove() {
		return errNotInReview
	}
	line := v.cursor.Line()
	choice, err := v.Engine.Choose(v.r, line, bot.Options{Level: v.level})
	if err != nil {
		return err
	}
	if v.moved { // the status has only the reply
		o.Note = v.voice().Played(line)
	}
	o.NoteChoice(v.voice(), choice)
	v.cursor, err = v.cursor.Play(choice.Move)
	return err
}

// suggest answers what the engine would play now.
func (v *reviewRequest) suggest(o *table.Outcome) error {
	line, say := v.cursor.Line(), v.voice()
	if line.Over() {
		return hexgame.ErrGameOver
	}
	verdict, err := v.Engine.Advise(v.r, line)
	if err != nil {
		return err
	}
	advice := table.Advice(line, verdict.Best, verdict.Winner == line.Turn())
	o.Answer, v.suggested = say.Best(advice), verdict.Best.Cell()
	if !advice.Wins {
		o.Answer = say.Join(o.Answer, say.Chances(verdict.Chance, verdict.Winner))
	}
	return nil
}
