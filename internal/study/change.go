package study

import (
	"context"

	"hex/internal/player"
)

// An Editor is who asks for a change, and the revision that they saw.
type Editor struct {
	Player   player.Key
	Revision int64
}

func (e Editor) mayChange(s Study) error {
	switch {
	case e.Player != s.Owner:
		return ErrNotOwner
	case e.Revision != s.Revision:
		return ErrStale
	}
	return nil
}

// Edit saves the tree that an edit made. It returns the new revision, and the same place in that.
func (s *Service) Edit(ctx context.Context, by Editor, old Study, before, after Cursor) (Study, Cursor, error) {
	if err := by.mayChange(old); err != nil {
		return old, before, err
	}
	sgf, err := toSGF(after.Tree)
	if err != nil {
		return old, before, err
	}
	history := old.content.history.After(old.content.sgf, sgf, before.Place())
	return s.replaceTree(ctx, old, sgf, history, after.Place())
}

// Undo takes back the latest edit. It returns the new revision, and the place where the edit was made.
func (s *Service) Undo(ctx context.Context, by Editor, old Study) (Study, Cursor, error) {
	if err := by.mayChange(old); err != nil {
		return old, Cursor{}, err
	}
	sgf, place, history, err := old.content.history.Undo(old.content.sgf)
	if err != nil {
		return old, Cursor{}, err
	}
	return s.replaceTree(ctx, old, sgf, history, place)
}

func (s *Service) replaceTree(
	ctx context.Context, next Study, sgf []byte, history History, place string,
) (_ Study, _ Cursor, err error) {
	if next.content, err = newContent(sgf, history); err != nil {
		return Study{}, Cursor{}, err
	}
	cursor, _ := next.Cursor().Find(place) // the nearest place will do
	next, err = s.update(ctx, next)
	return next, cursor, err
}

// Rename gives a study a title, which may be empty.
func (s *Service) Rename(ctx context.Context, by Editor, old Study, title string) (_ Study, err error) {
	if err := by.mayChange(old); err != nil {
		return old, err
	}
	next := old
	if next.Title, err = cleanTitle(title); err != nil || next.Title == old.Title {
		return old, err
	}
	return s.update(ctx, next)
}

func (s *Service) update(ctx context.Context, next Study) (Study, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	next.Revision, next.Updated = next.Revision+1, s.now()
	row := Row{next.Summary, next.Owner, next.Revision, next.content.encode()}
	if err := s.store.UpdateStudy(ctx, row); err != nil {
		return Study{}, fromStore(err)
	}
	s.cache.Add(next.ID, next)
	return next, nil
}

// Delete deletes a study for good.
func (s *Service) Delete(ctx context.Context, by Editor, old Study) error {
	if err := by.mayChange(old); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	s.cache.Remove(old.ID)
	return fromStore(s.store.DeleteStudy(ctx, Row{Summary: old.Summary, Owner: old.Owner, Revision: old.Revision}))
}
