package store

import (
	"context"
	"time"

	"hex/internal/room"
)

const (
	renewLease    = `UPDATE leases SET expires = $2 WHERE server = $1`
	insertLease   = `INSERT INTO leases (server, expires) VALUES ($1, $2)`
	expiredLeases = `SELECT server FROM leases WHERE expires <= $1`
	deleteLease   = `DELETE FROM leases WHERE server = $1 AND expires <= $2`

	insertPresence       = `INSERT INTO presence (room, player, server) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`
	deletePresence       = `DELETE FROM presence WHERE room = $1 AND player = $2 AND server = $3`
	deleteServerPresence = `DELETE FROM presence WHERE server = $1`
)

// ReportPresence implements [room.Store].
func (s *Store) ReportPresence(ctx context.Context, a room.PresenceReport) (fresh bool, err error) {
	err = s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		// The lease comes first, here and in DeleteExpiredLeases: its row lock keeps the two apart.
		renewed, err := changes(ctx, tx, renewLease, a.Server, a.Until.UnixMilli())
		if err != nil {
			return nil, err
		}
		if fresh = !renewed; fresh {
			if _, err := tx.ExecContext(ctx, insertLease, a.Server, a.Until.UnixMilli()); err != nil {
				return nil, err
			}
		}
		if err := noteAttendance(ctx, tx, a); err != nil {
			return nil, err
		}
		if err := forEachPresence(ctx, tx, insertPresence, a.Server, a.Arrived); err != nil {
			return nil, err
		}
		if err := forEachPresence(ctx, tx, deletePresence, a.Server, a.Left); err != nil {
			return nil, err
		}
		if notice := a.Notice(); len(notice.Rooms) > 0 {
			return []room.Notice{notice}, nil
		}
		return nil, nil
	})
	return fresh, err
}

func forEachPresence(ctx context.Context, tx querier, statement, server string, list []room.Presence) error {
	for _, v := range list {
		if _, err := tx.ExecContext(ctx, statement, string(v.Room), string(v.Player), server); err != nil {
			return err
		}
	}
	return nil
}

// DeleteExpiredLeases implements [room.Store].
func (s *Store) DeleteExpiredLeases(ctx context.Context, now time.Time) (bool, error) {
	servers, err := read(ctx, s, oneColumn[string], expiredLeases, now.UnixMilli())
	if err != nil {
		return false, err
	}
	anybodyLeft := false
	for _, server := range servers {
		err := s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
			if expired, err := changes(ctx, tx, deleteLease, server, now.UnixMilli()); !expired {
				return nil, err
			}
			if _, err := tx.ExecContext(ctx, noteCutOff, server, millis(now.Add(room.CutOffGrace))); err != nil {
				return nil, err
			}
			if hadPlayers, err := changes(ctx, tx, deleteServerPresence, server); !hadPlayers {
				return nil, err
			}
			anybodyLeft = true
			return []room.Notice{{All: true}}, nil
		})
		if err != nil {
			return false, err
		}
	}
	return anybodyLeft, nil
}
