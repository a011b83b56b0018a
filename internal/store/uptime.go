package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/base64"
	"time"

	"hex/internal/room"
)

const (
	lockUptime   = `UPDATE uptime SET alive = alive`
	updateUptime = `UPDATE uptime SET alive = $1, downtime = $2`
	selectUptime = `
		SELECT alive, downtime,
			COALESCE((SELECT MIN(deadline) FROM rooms WHERE deadline > 0), 0),
			EXISTS (SELECT 1 FROM rooms WHERE minute_clock = TRUE)
		FROM uptime`

	// The probe is a row of rooms that no id, list or sweep reaches. Two servers may insert it at once.
	deleteProbe = `DELETE FROM rooms WHERE id = ''`
	insertProbe = `
		INSERT INTO rooms (id, revision, state, listed, first_player, second_player, mover, created, updated, record)
		VALUES ('', 0, 'closed', FALSE, '', '', '', 0, 0, $1)
		ON CONFLICT (id) DO UPDATE SET record = excluded.record`
	// probeBytes is more than a move writes on the largest board.
	probeBytes = 32 << 10

	roomsOwedTime = `SELECT id FROM rooms WHERE deadline > 0 AND downtime < $1 ORDER BY deadline LIMIT $2`
)

// UpdateUptime implements [room.Store].
func (s *Store) UpdateUptime(ctx context.Context, update func(room.Uptime, room.Deadlines) room.Uptime) error {
	return s.commitWithProbe(ctx, func(ctx context.Context, tx querier) error {
		if _, err := tx.ExecContext(ctx, lockUptime); err != nil {
			return err
		}
		stored, deadlines, err := readUptime(ctx, tx)
		if err != nil {
			return err
		}
		uptime := update(stored, deadlines)
		_, err = tx.ExecContext(ctx, updateUptime, millis(uptime.Alive), uptime.Downtime.Milliseconds())
		return err
	})
}

// CheckUptime implements [room.Store]. Neither database writes to disk for a transaction that changes no row.
func (s *Store) CheckUptime(ctx context.Context) (uptime room.Uptime, deadlines room.Deadlines, err error) {
	err = s.commitWithProbe(ctx, func(ctx context.Context, tx querier) (err error) {
		uptime, deadlines, err = readUptime(ctx, tx)
		return err
	})
	return uptime, deadlines, err
}

// commitWithProbe runs body in a transaction that fails if the database could not take a move.
//
// A full disk may have space to rewrite one small row, and none for a move. So
// after any write has failed, the transaction succeeds only if a large row fits too.
func (s *Store) commitWithProbe(ctx context.Context, body func(context.Context, querier) error) error {
	needsProbe := s.writeFailed.Swap(false)
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		// This also fails if rooms alone is locked or read-only.
		if _, err := tx.ExecContext(ctx, deleteProbe); err != nil {
			return nil, err
		}
		if needsProbe {
			if _, err := tx.ExecContext(ctx, insertProbe, incompressible(probeBytes)); err != nil {
				return nil, err
			}
		}
		return nil, body(ctx, tx)
	})
}

func readUptime(ctx context.Context, tx querier) (room.Uptime, room.Deadlines, error) {
	type stored struct {
		alive, downtime, earliest int64
		minuteClock               bool
	}
	fields := func(s *stored) []any { return []any{&s.alive, &s.downtime, &s.earliest, &s.minuteClock} }
	rows, err := collect(ctx, tx, fields, selectUptime)
	if err != nil || len(rows) == 0 {
		return room.Uptime{}, room.Deadlines{}, cmp.Or(err, sql.ErrNoRows)
	}
	row := rows[0]
	return room.Uptime{Alive: fromMillis(row.alive), Downtime: duration(row.downtime)},
		room.Deadlines{Earliest: fromMillis(row.earliest), MinuteClock: row.minuteClock}, nil
}

func incompressible(size int) string {
	random := make([]byte, size)
	rand.Read(random) // documented never to fail
	return base64.StdEncoding.EncodeToString(random)[:size]
}

// OwedTime implements [room.Store].
func (s *Store) OwedTime(ctx context.Context, downtime time.Duration, limit int) ([]room.ID, error) {
	return read(ctx, s, oneColumn[room.ID], roomsOwedTime, downtime.Milliseconds(), limit)
}
