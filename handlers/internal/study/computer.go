package study

import (
	"slices"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/study"
)

// playOn gives the computer the side that has just moved.
func (v *reviewRequest) playOn(a table.Action, o *table.Outcome) (err error) {
	level, line := v.level, v.cursor.Line()
	if !a.Typed {
		if level, err = table.Difficulty.Parse(v.r.Field(table.Difficulty.Name)); err != nil {
			return err
		}
	}
	if line.Over() {
		return hexgame.ErrGameOver
	}
	if !v.mayEdit() {
		v.leaveStudy(study.Line{Record: record.Record{Game: line}, Ply: line.Ply()})
	}
	v.level, v.computer, v.tool = level, line.Turn().Other(), playTool
	o.Note = v.voice().Role()
	if !a.Typed {
		o.Focus = web.Focus{Cell: line.LastStone()}
	}
	return nil
}

func (v *reviewRequest) AwaitsReply() bool { return v.computerToMove() }

func (v *reviewRequest) Reply(o *table.Outcome) error {
	if !v.computerToMove() {
		return errNotInReview
	}
	line := v.cursor.Line()
	choice, err := v.Engine.Choose(v.r, line, bot.Options{Level: v.level})
	if err != nil {
		return err
	}
	if v.moved { // the status has only the reply
		o.Note = v.voice().Join(o.Note, v.voice().Played(line))
	}
	o.NoteChoice(v.voice(), choice)
	next, err := v.cursor.Try(choice.Move)
	if err != nil {
		return err
	}
	return v.change(next, o)
}

// takeBack goes back to the person's last turn. It deletes only moves that nothing else depends on.
func (v *reviewRequest) takeBack(o *table.Outcome) (err error) {
	c := v.cursor
	var taken []hexgame.Move
	for len(taken) == 0 || c.Line().Turn() == v.computer {
		node := c.Node
		switch {
		case node.Move == hexgame.Move{} && len(taken) == 0:
			return hexgame.ErrNoMoves
		case node.Move == hexgame.Move{}:
			return v.change(c, o) // the computer moves first from here
		case c.InVariation() && len(node.Children) == 0 && !hasNotes(node):
			c, err = c.Delete()
		default:
			c, err = c.Back()
		}
		if err != nil {
			return err
		}
		taken = slices.Insert(taken, 0, node.Move)
		o.Note = v.voice().TookBack(taken)
	}
	return v.change(c, o)
}
