package study

import (
	"cmp"
	"strings"

	"hex/handlers/internal/table"
	"hex/internal/study"
	"hex/internal/words"
)

// maxLineBytes keeps an address, with its history, well within what servers take.
const maxLineBytes = 4000

// change goes to next, and keeps its tree if that is new: in the address while it fits, and otherwise in a study.
func (v *reviewRequest) change(next study.Cursor, o *table.Outcome) error {
	if next.Tree == v.cursor.Tree {
		v.cursor = next
		return nil
	}
	if v.saved != nil {
		return v.adopt(v.Studies.Edit(v.r.Context(), v.editor, *v.saved, v.cursor, next))
	}
	if _, fits := next.AsLine(); fits && len(lineText(next)) <= maxLineBytes {
		v.history, v.cursor = v.historyAfter(next), next
		return nil
	}
	o.Note = v.voice().Join(o.Note, v.r.Text(words.SavedAsStudy))
	return v.create(next, "", append(v.earlierTrees(v.r.Language), v.cursor))
}

// adopt takes a new revision, unless the change was refused.
func (v *reviewRequest) adopt(saved study.Study, cursor study.Cursor, err error) error {
	if err == nil {
		v.saved, v.cursor, v.history, v.editor.Revision = &saved, cursor, nil, saved.Revision
	}
	return err
}

// create saves a tree as a new study of this player's, and goes there.
func (v *reviewRequest) create(at study.Cursor, title string, earlier []study.Cursor) error {
	owner, err := v.r.EnsurePlayer()
	if err != nil {
		return err
	}
	if strings.TrimSpace(title) == "" {
		lang := v.r.Language
		title = study.FitTitle(cmp.Or(
			lang.RecordTitle(at.Game(), ""), lang.DefaultTitle(at.Line()), lang.DefaultTitle(at.Game().Game)))
	}
	id, err := v.Studies.Create(v.r.Context(), study.Draft{
		Owner: owner.ID.Key(), Network: v.r.LimitedNetwork(), Title: title, Tree: at.Tree, Earlier: earlier,
	})
	if err != nil {
		return err
	}
	saved, err := v.Studies.Load(v.r.Context(), id)
	if err != nil {
		return err
	}
	v.editor.Player, v.via = saved.Owner, table.PushAddress
	cursor, _ := saved.Cursor().Find(at.Place()) // it is the same tree
	return v.adopt(saved, cursor, nil)
}

// keep saves the tree in the address, with its variation beside the game's own moves.
func (v *reviewRequest) keep(title string, o *table.Outcome) error {
	if v.saved != nil && v.mayEdit() {
		o.Answer = v.r.Text(words.SavedAlready)
		return nil
	}
	return v.copy(title, o)
}

func (v *reviewRequest) copy(title string, o *table.Outcome) error {
	if o.Note = v.r.Text(words.SavedAsStudy); v.saved != nil {
		o.Note, title = v.r.Text(words.StudyCopied), v.saved.Title
	}
	if v.saved != nil && v.mayEdit() { // under the same title, it would be taken for a double click
		title = study.FitTitle(v.r.Language.CopyOf(v.heading()))
	}
	return v.create(v.cursor, title, v.earlierTrees(v.r.Language))
}

func (v *reviewRequest) rename(title string, o *table.Outcome) error {
	if v.saved == nil {
		return v.keep(title, o)
	}
	o.Note = v.r.Text(words.TitleSaved)
	saved, err := v.Studies.Rename(v.r.Context(), v.editor, *v.saved, title)
	return v.adopt(saved, v.cursor, err)
}

// deleteStudy leaves its main line on the board, in the address, as a last chance to keep that.
func (v *reviewRequest) deleteStudy(o *table.Outcome) error {
	if v.saved == nil {
		return errNotInReview
	}
	if err := v.Studies.Delete(v.r.Context(), v.editor, *v.saved); err != nil {
		return err
	}
	o.Note = v.r.Text(words.StudyDeleted)
	v.leaveStudy(study.Line{Record: v.cursor.Game(), Ply: v.game().Ply()})
	v.via = table.Reload
	return nil
}

func (v *reviewRequest) leaveStudy(line study.Line) {
	v.saved, v.cursor, v.via = nil, line.Cursor(), table.PushAddress
}
