package store

import (
	"cmp"
	"context"
	"slices"

	"hex/internal/player"
	"hex/internal/room"
)

const (
	// A player who is present already, as when a page is reloaded through another server, has not arrived anew.
	noteArrival = `
		INSERT INTO attendance (room, player, arrived, departed) VALUES ($1, $2, $3, 0)
		ON CONFLICT (room, player) DO UPDATE SET arrived = excluded.arrived
		WHERE NOT EXISTS (SELECT 1 FROM presence WHERE presence.room = $1 AND presence.player = $2)`
	noteDeparture    = `UPDATE attendance SET departed = $3 WHERE room = $1 AND player = $2`
	deleteAttendance = `DELETE FROM attendance WHERE room = $1 AND player = $2`

	noteCutOff = `
		UPDATE attendance SET departed = $2 WHERE (room, player) IN (SELECT room, player FROM presence WHERE server = $1)`

	selectAttendance = `SELECT player, arrived, departed FROM attendance WHERE room = $1`

	endedAttendance = `
		SELECT DISTINCT room FROM attendance LEFT JOIN rooms ON id = room
		WHERE state IS NULL OR state NOT IN ('waiting', 'playing') LIMIT 10000`
	deleteRoomAttendance = `DELETE FROM attendance WHERE room = $1`
	// forgottenAtOnce keeps a transaction short.
	forgottenAtOnce = 200
)

// noteAttendance must come before the report's arrivals are added to presence.
func noteAttendance(ctx context.Context, tx querier, report room.PresenceReport) error {
	note := func(statement string, v room.Presence, more ...any) error {
		_, err := tx.ExecContext(ctx, statement, append([]any{string(v.Room), string(v.Player)}, more...)...)
		return err
	}
	// In one order, so that two servers which report the same players cannot deadlock.
	for _, v := range slices.SortedFunc(slices.Values(slices.Concat(report.Arrived, report.Left)), byRoomAndPlayer) {
		var err error
		switch {
		case slices.Contains(report.Left, v):
			err = note(noteDeparture, v, millis(report.At))
		case slices.Contains(report.WithoutScript, v):
			err = note(deleteAttendance, v)
		default:
			err = note(noteArrival, v, millis(report.At))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func byRoomAndPlayer(a, b room.Presence) int {
	return cmp.Or(cmp.Compare(a.Room, b.Room), cmp.Compare(a.Player, b.Player))
}

// forgetAttendance deletes that of rooms which are over. The search
// looks at every open game, so it is kept out of the transactions that moves share.
func (s *Store) forgetAttendance(ctx context.Context) error {
	ended, err := read(ctx, s, oneColumn[string], endedAttendance)
	if err != nil {
		return err
	}
	slices.Sort(ended) // so that two servers cannot deadlock
	for some := range slices.Chunk(ended, forgottenAtOnce) {
		err := s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
			for _, id := range some {
				if _, err := tx.ExecContext(ctx, deleteRoomAttendance, id); err != nil {
					return nil, err
				}
			}
			return nil, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// withAttendance fills it in if somebody may have left, and otherwise saves the query.
func (s *Store) withAttendance(ctx context.Context, r room.Room) (room.Room, error) {
	if !r.AllowsClaims() || r.Online.First && r.Online.Second {
		return r, nil
	}
	type stored struct {
		player            player.Key
		arrived, departed int64
	}
	fields := func(a *stored) []any { return []any{&a.player, &a.arrived, &a.departed} }
	rows, err := read(ctx, s, fields, selectAttendance, string(r.ID))
	if err != nil {
		return room.Room{}, err
	}
	for _, row := range rows {
		attendance := room.Attendance{Arrived: fromMillis(row.arrived), Departed: fromMillis(row.departed)}
		switch row.player {
		case r.Seats.First.Player:
			r.Attendance.First = attendance
		case r.Seats.Second.Player:
			r.Attendance.Second = attendance
		}
	}
	return r, nil
}
