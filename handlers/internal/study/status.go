package study

import (
	"cmp"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

// status says where in the tree the board is, what was just played, and what else is to be found there.
func (v *reviewRequest) status() string {
	say := v.voice()
	if v.computer != hexgame.Nobody {
		return v.statusAgainstComputer()
	}
	var comment string
	if v.cursor.Node.Comment != "" {
		comment = say.Text(words.HasComment)
	}
	return say.Join(v.position(), comment, say.VariationsAhead(len(v.variationsAhead())))
}

func (v *reviewRequest) statusAgainstComputer() string {
	say, line := v.voice(), v.cursor.Line()
	switch {
	case v.computerToMove():
		return say.Played(line)
	case line.Ply() == 0:
		return say.Next(line)
	}
	return say.Join(table.Played(v.r, say, line), say.Next(line))
}

func (v *reviewRequest) position() string {
	say, shown, step, total := v.voice(), v.cursor.Shown(), v.cursor.Step(), v.game().Ply()
	var where, what, next string
	switch {
	case !step.Main:
		where = say.Text(words.InVariation)
	case step.InGame && total > 0:
		where = say.MoveOf(step.Number, total)
	}
	switch stones := shown.Position().Stones(); {
	case v.isHandicapPass(step):
		what = say.WaitsForHandicap(step.Mover)
	case shown.Ply() > 0 && shown.Over():
		what = say.Played(shown)
	case shown.Ply() > 0:
		what = table.Played(v.r, say, shown)
	case shown.HasSetup():
		what = say.PositionSetUp(stones)
	case total > 0:
		return say.Join(where, say.Goals())
	case step.Main && !shown.Over():
		return say.Join(say.Text(words.NoMovesYet), say.Text(words.TryAMove))
	}
	if !step.Main || shown.Over() || shown.Ply() == 0 || v.cursor == v.cursor.End() && !v.cursor.IsRecord() {
		next = say.Next(shown)
	}
	return say.Join(where, what, next)
}

func (v *reviewRequest) isHandicapPass(step study.Step) bool {
	return step.InGame && step.Node.Move.IsPass() && step.Number <= 2*v.game().Handicap()
}

// variationsAhead returns the branches that Forward does not take.
func (v *reviewRequest) variationsAhead() []study.Step {
	branches := v.cursor.Branches()
	if _, err := v.cursor.Forward(); err == nil {
		return branches[1:]
	}
	return branches
}

// annotations reads out the comment, and then the marks and labels.
func (v *reviewRequest) annotations() string {
	say := v.voice()
	said, notes := []string{cmp.Or(v.cursor.Node.Comment, say.Text(words.NoComment))}, annotationsOf(v.cursor.Node, say)
	for _, cell := range v.look.ReadingOrder(v.cursor.Tree.Rules.Size) {
		if note, ok := notes[cell]; ok {
			said = append(said, say.MarkedCell(cell, note.Spoken))
		}
	}
	return say.Join(said...)
}

func hasNotes(n *record.Node) bool { return n.Comment != "" || len(n.Marks)+len(n.Labels) > 0 }

// annotationsOf returns a node's marks and labels, as the board shows them.
func annotationsOf(n *record.Node, say words.Voice) map[hexgame.Cell]views.CellNote {
	notes := map[hexgame.Cell]views.CellNote{}
	for _, mark := range n.Marks {
		notes[mark.Cell] = views.CellNote{Shape: shapeOf(mark).drawn, Spoken: say.Text(shapeOf(mark).name)}
	}
	for _, label := range n.Labels {
		note := notes[label.Cell]
		note.Text, note.Spoken = label.Text, say.NotedCell(say.LabelMark(label.Text), note.Spoken)
		notes[label.Cell] = note
	}
	return notes
}
