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
	lockUptime   = `UPDATE uptime SET alive = alive RETURNING alive, downtime`
	updateUptime = `UPDATE uptime SET alive = $1, downtime = $2`

	// The probe is a row of rooms that no id, list or sweep reaches.
	deleteProbe = `DELETE FROM rooms WHERE id = ''`
	insertProbe = `
		INSERT INTO rooms (id, revision, state, listed, first_player, second_player, mover, created, updated, record)
		VALUES ('', 0, 'closed', FALSE, '', '', '', 0, 0, $1)`
	// probeBytes is more than a move writes on the largest board.
	probeBytes = 32 << 10

	roomsOwedTime = `SELECT id FROM rooms WHERE deadline > 0 AND downtime < $1 ORDER BY deadline LIMIT $2`
)

// UpdateUptime implements [room.Store].
//
// A full disk may have space to rewrite one small row, and none for a move. So
// after any write has failed, this one succeeds only if a large row fits too.
func (s *Store) UpdateUptime(ctx context.Context, update func(room.Uptime) room.Uptime) error {
	needsProbe := s.writeFailed.Swap(false)
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		rows, err := collect(ctx, tx, func(row *[2]int64) []any { return []any{&row[0], &row[1]} }, lockUptime)
		if err != nil || len(rows) == 0 {
			return nil, cmp.Or(err, sql.ErrNoRows)
		}
		// This also fails if rooms alone is locked or read-only.
		if _, err := tx.ExecContext(ctx, deleteProbe); err != nil {
			return nil, err
		}
		if needsProbe {
			if _, err := tx.ExecContext(ctx, insertProbe, incompressible(probeBytes)); err != nil {
				return nil, err
			}
		}
		uptime := update(room.Uptime{Alive: fromMillis(rows[0][0]), Downtime: duration(rows[0][1])})
		_, err = tx.ExecContext(ctx, updateUptime, millis(uptime.Alive), uptime.Downtime.Milliseconds())
		return nil, err
	})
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
