package store

import (
	"context"

	"hex/internal/room"
)

// A step is a statement whose result nobody needs.
type step struct {
	query string
	args  []any
}

func statement(query string, args ...any) step { return step{query, args} }

// exec commits steps as one transaction.
func (s *Store) exec(ctx context.Context, steps ...step) error {
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		return nil, run(ctx, tx, steps...)
	})
}

func run(ctx context.Context, tx querier, steps ...step) error {
	for _, s := range steps {
		if _, err := tx.ExecContext(ctx, s.query, s.args...); err != nil {
			return err
		}
	}
	return nil
}
