// Package store keeps rooms, games and studies in SQLite or PostgreSQL, behind each service's own interface.
//
// Both databases run the same SQL. An engine supplies what differs: how a
// transaction is committed, and how other servers hear of it. A room is one row,
// replaced whole under a revision check, and a write returns only once it is durable.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"

	"hex/internal/archive"
	"hex/internal/room"
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	engine      engine
	writeFailed atomic.Bool // since the last probe began
}

var _ room.Store = (*Store)(nil)

type engine interface {
	// reader returns what queries outside a transaction run on.
	reader() (querier, error)
	// commit runs w in a transaction, and announces its notices to other servers.
	commit(ctx context.Context, w write) error
	// lockCreation keeps every other transaction that calls it waiting until tx ends.
	lockCreation(ctx context.Context, tx querier) error
	listen(ctx context.Context, notify func(room.Notice))
	close() error
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// A write is the body of a transaction. If it refuses, it must do so before it
// changes anything, because it may share its transaction with others.
type write func(ctx context.Context, tx querier) ([]room.Notice, error)

// refused reports whether err is a write's answer rather than a failure.
func refused(err error) bool {
	return errors.Is(err, room.ErrStale) || errors.Is(err, room.ErrTooManyRooms) ||
		errors.Is(err, archive.ErrAddressLimit) || errors.Is(err, archive.ErrNotFound)
}

// unavailable marks any failure of the database as such.
func unavailable(err error) error {
	if err == nil || refused(err) {
		return err
	}
	return fmt.Errorf("%w: %w", room.ErrUnavailable, err)
}

func (s *Store) commit(ctx context.Context, w write) error {
	err := s.engine.commit(ctx, w)
	if err != nil && !refused(err) {
		s.writeFailed.Store(true)
	}
	return unavailable(err)
}

// read returns the rows of a query, outside any transaction.
func read[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	q, err := s.engine.reader()
	if err != nil {
		return nil, unavailable(err)
	}
	values, err := collect(ctx, q, fields, query, args...)
	return values, unavailable(err)
}

// collect returns the rows of a query, each scanned into the fields of a T.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		if err := rows.Scan(fields(&value)...); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// oneColumn is the fields function for rows of one column.
func oneColumn[T any](value *T) []any { return []any{value} }

// changes runs a statement and reports whether it changed any row.
func changes(ctx context.Context, tx querier, query string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// Listen implements [room.Store]. With PostgreSQL it also reconnects, and
// migrates a database that was down when the store was opened.
func (s *Store) Listen(ctx context.Context, notify func(room.Notice)) { s.engine.listen(ctx, notify) }

// Close closes the database. Stop [room.Service.Run] first.
func (s *Store) Close() error { return s.engine.close() }
