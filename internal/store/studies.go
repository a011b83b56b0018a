package store

import (
	"cmp"
	"context"
	"database/sql"

	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/study"
)

var _ study.Store = (*Store)(nil)

const (
	studyByID = `
		SELECT id, title, size, updated, owner, revision, CASE WHEN revision <> $2 THEN content END
		FROM studies WHERE id = $1`

	studiesByOwner = `SELECT id, title, size, updated FROM studies WHERE owner = $1 ORDER BY updated DESC, id`

	sameStudy = `SELECT id FROM studies WHERE owner = $1 AND revision = 1 AND title = $2 AND content = $3`

	forgetStudyAddresses = `UPDATE studies SET address_hash = NULL WHERE address_hash IS NOT NULL AND created <= $1`

	countStudies = `
		SELECT
			(SELECT COUNT(*) FROM studies WHERE owner = $1),
			(SELECT COUNT(*) FROM studies WHERE address_hash = $2 AND created > $3)`

	insertStudy = `
		INSERT INTO studies (id, owner, revision, title, size, created, updated, address_hash, content)
		VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8)`

	updateStudy = `
		UPDATE studies SET revision = revision + 1, title = $4, updated = $5, content = $6
		WHERE id = $1 AND owner = $2 AND revision = $3`

	deleteStudy = `DELETE FROM studies WHERE id = $1 AND owner = $2 AND revision = $3`

	transferStudies = `UPDATE studies SET owner = $2 WHERE owner = $1`
)

// A studyRow is a study.Row with its time as stored.
type studyRow struct {
	study.Row
	updated int64
}

func (w *studyRow) summaryFields() []any { return []any{&w.ID, &w.Title, &w.Size, &w.updated} }

func (w *studyRow) fields() []any {
	return append(w.summaryFields(), &w.Owner, &w.Revision, &w.Content)
}

func (w studyRow) row() study.Row {
	w.Updated = fromMillis(w.updated)
	return w.Row
}

// Study implements [study.Store].
func (s *Store) Study(ctx context.Context, id study.ID, known int64) (study.Row, error) {
	rows, err := read(ctx, s, (*studyRow).fields, studyByID, string(id), known)
	if len(rows) == 0 {
		return study.Row{}, cmp.Or(err, study.ErrNotFound)
	}
	return rows[0].row(), err
}

// OwnedStudies implements [study.Store].
func (s *Store) OwnedStudies(ctx context.Context, owner player.Key) ([]study.Summary, error) {
	rows, err := read(ctx, s, (*studyRow).summaryFields, studiesByOwner, string(owner))
	var owned []study.Summary
	for _, w := range rows {
		owned = append(owned, w.row().Summary)
	}
	return owned, err
}

// InsertStudy implements [study.Store].
func (s *Store) InsertStudy(ctx context.Context, w study.Row, quota study.Quota) (study.ID, error) {
	var same []study.ID
	var refusal error
	err := s.commit(ctx, func(ctx context.Context, tx querier) (_ []room.Notice, err error) {
		if err := s.engine.lockCreation(ctx, tx); err != nil {
			return nil, err
		}
		same, err = collect(ctx, tx, oneColumn[study.ID], sameStudy, string(w.Owner), w.Title, w.Content)
		if err != nil || len(same) > 0 {
			return nil, err
		}
		if refusal, err = checkStudyQuota(ctx, tx, w.Owner, quota); refusal != nil || err != nil {
			return nil, err
		}
		if _, err := tx.ExecContext(ctx, forgetStudyAddresses, millis(quota.Since)); err != nil {
			return nil, err
		}
		address := sql.NullString{String: quota.Address, Valid: quota.Address != ""}
		_, err = tx.ExecContext(ctx, insertStudy,
			string(w.ID), string(w.Owner), w.Revision, w.Title, w.Size, millis(w.Updated), address, w.Content)
		return nil, err
	})
	if len(same) > 0 {
		return same[0], err
	}
	return w.ID, cmp.Or(err, refusal)
}

func checkStudyQuota(ctx context.Context, tx querier, owner player.Key, quota study.Quota) (refusal, err error) {
	both := func(n *study.Quota) []any { return []any{&n.PerPlayer, &n.PerAddress} }
	used, err := collect(ctx, tx, both, countStudies, string(owner), quota.Address, millis(quota.Since))
	switch {
	case err != nil:
		return nil, err
	case used[0].PerPlayer >= quota.PerPlayer:
		return study.ErrTooMany, nil
	case used[0].PerAddress >= quota.PerAddress:
		return study.ErrTooManyAtAddress, nil
	}
	return nil, nil
}

// UpdateStudy implements [study.Store].
func (s *Store) UpdateStudy(ctx context.Context, w study.Row) error {
	return s.changeStudy(ctx, updateStudy,
		string(w.ID), string(w.Owner), w.Revision-1, w.Title, millis(w.Updated), w.Content)
}

// DeleteStudy implements [study.Store].
func (s *Store) DeleteStudy(ctx context.Context, w study.Row) error {
	return s.changeStudy(ctx, deleteStudy, string(w.ID), string(w.Owner), w.Revision)
}

// changeStudy runs a statement that must change a row.
func (s *Store) changeStudy(ctx context.Context, query string, args ...any) error {
	var changed bool
	err := s.commit(ctx, func(ctx context.Context, tx querier) (_ []room.Notice, err error) {
		changed, err = changes(ctx, tx, query, args...)
		return nil, err
	})
	if err == nil && !changed {
		return study.ErrStale
	}
	return err
}

// TransferStudies implements [study.Store].
func (s *Store) TransferStudies(ctx context.Context, from, to player.Key) error {
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		_, err := tx.ExecContext(ctx, transferStudies, string(from), string(to))
		return nil, err
	})
}
