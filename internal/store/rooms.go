package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"hex/internal/room"
)

const (
	selectRooms = `
		SELECT id, revision, state, listed, first_player, second_player, deadline, created, updated, downtime, record,
			EXISTS (SELECT 1 FROM presence WHERE room = rooms.id AND player = first_player),
			EXISTS (SELECT 1 FROM presence WHERE room = rooms.id AND player = second_player)
		FROM rooms `

	roomByID = selectRooms + `WHERE id = $1`

	// Statements are prepared once, so their number of parameters is fixed.
	roomsByID = selectRooms + `WHERE id IN ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`
	idsAtOnce = 16

	roomAtRevision = `SELECT 1 FROM rooms WHERE id = $1 AND revision = $2`

	overdueRooms = `SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT $2`

	// In batches, so that a backlog holds up no move.
	deleteUnusedRooms = `
		DELETE FROM rooms
		WHERE id IN (SELECT id FROM rooms WHERE state IN ('expired', 'closed') AND updated < $1 LIMIT 1000)`

	insertRoom = `
		INSERT INTO rooms (id, revision, state, first_player, second_player, mover, deadline, updated, record,
			downtime, minute_clock, listed, created, address_hash)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`

	insertMissingRoom = insertRoom + ` ON CONFLICT (id) DO NOTHING`

	updateRoom = `
		UPDATE rooms SET revision = $2, state = $3, first_player = $4, second_player = $5,
			mover = $6, deadline = $7, updated = $8, record = $9, downtime = $10, minute_clock = $11,
			address_hash = CASE WHEN $3 = 'waiting' THEN address_hash END,
			ended = CASE WHEN $3 IN ('finished', 'void') THEN COALESCE(ended, $8) END
		WHERE id = $1 AND revision = $12`

	// SQLite rewrites the index of each column that is set, changed or not. Most updates are moves.
	updateSameStateAndSeats = `
		UPDATE rooms SET revision = $2,
			mover = $6, deadline = $7, updated = $8, record = $9, downtime = $10
		WHERE id = $1 AND revision = $12 AND state = $3 AND first_player = $4 AND second_player = $5
			AND minute_clock = $11`

	countWaiting = `
		SELECT
			(SELECT COUNT(*) FROM rooms
				WHERE (first_player = $1 OR second_player = $1) AND state = 'waiting' AND deadline > $3),
			(SELECT COUNT(*) FROM rooms WHERE address_hash = $2 AND deadline > $3)`
)

// Room implements [room.Store].
func (s *Store) Room(ctx context.Context, id room.ID) (room.Room, error) {
	rooms, err := s.rooms(ctx, roomByID, string(id))
	if err != nil {
		return room.Room{}, err
	}
	if len(rooms) == 0 {
		return room.Room{}, room.ErrNotFound
	}
	return s.withAttendance(ctx, rooms[0])
}

// Rooms implements [room.Store].
func (s *Store) Rooms(ctx context.Context, ids []room.ID) (found []room.Room, err error) {
	for some := range slices.Chunk(ids, idsAtOnce) {
		args := make([]any, idsAtOnce)
		for i := range args {
			args[i] = string(some[i%len(some)])
		}
		rooms, err := s.rooms(ctx, roomsByID, args...)
		if err != nil {
			return nil, err
		}
		found = append(found, rooms...)
	}
	return found, nil
}

func (s *Store) rooms(ctx context.Context, query string, args ...any) ([]room.Room, error) {
	rows, err := read(ctx, s, (*row).fields, query, args...)
	if err != nil {
		return nil, err
	}
	rooms := make([]room.Room, len(rows))
	for i, row := range rows {
		if rooms[i], err = row.room(); err != nil {
			return nil, err
		}
	}
	return rooms, nil
}

// Overdue implements [room.Store].
func (s *Store) Overdue(ctx context.Context, now time.Time, limit int) ([]room.ID, error) {
	return read(ctx, s, oneColumn[room.ID], overdueRooms, now.UnixMilli(), limit)
}

// DeleteUnused implements [room.Store].
func (s *Store) DeleteUnused(ctx context.Context, before time.Time) error {
	if err := s.forgetAttendance(ctx); err != nil {
		return err
	}
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		_, err := tx.ExecContext(ctx, deleteUnusedRooms, before.UnixMilli())
		return nil, err
	})
}

// Insert implements [room.Store].
func (s *Store) Insert(ctx context.Context, r room.Room, address string, limits room.Limits) error {
	values := insertValues(r, address)
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		if err := s.engine.lockCreation(ctx, tx); err != nil {
			return nil, err
		}
		if err := checkLimits(ctx, tx, r, address, limits); err != nil {
			return nil, err
		}
		_, err := tx.ExecContext(ctx, insertRoom, values...)
		return []room.Notice{r.Notice()}, err
	})
}

// checkLimits refuses a waiting room if its host, or their address, has too many.
func checkLimits(ctx context.Context, tx querier, r room.Room, address string, limits room.Limits) error {
	both := func(n *room.Limits) []any { return []any{&n.PerPlayer, &n.PerAddress} }
	host := string(r.Seats.Of(r.Settings.Side).Player)
	counts, err := collect(ctx, tx, both, countWaiting, host, address, r.Created.UnixMilli())
	switch {
	case err != nil:
		return err
	case counts[0].PerPlayer >= limits.PerPlayer:
		return room.ErrTooManyRooms
	case counts[0].PerAddress >= limits.PerAddress:
		return room.ErrTooManyRoomsAtAddress
	}
	return nil
}

// InsertMissing implements [room.Store].
func (s *Store) InsertMissing(ctx context.Context, rooms []room.Room) ([]room.Room, error) {
	// In one order, so that two servers which add the same rooms cannot deadlock.
	rooms = slices.SortedFunc(slices.Values(rooms), func(a, b room.Room) int { return cmp.Compare(a.ID, b.ID) })
	var added []room.Room
	err := s.commit(ctx, func(ctx context.Context, tx querier) (notices []room.Notice, err error) {
		added = nil
		for _, r := range rooms {
			isNew, err := changes(ctx, tx, insertMissingRoom, insertValues(r, "")...)
			if err != nil {
				return nil, err
			}
			if isNew {
				added, notices = append(added, r), append(notices, r.Notice())
			}
		}
		return notices, nil
	})
	if err != nil {
		return nil, err
	}
	return added, nil
}

// Update implements [room.Store].
func (s *Store) Update(ctx context.Context, rooms []room.Room, rematch *room.Room) error {
	values := make([][]any, len(rooms))
	notices := make([]room.Notice, len(rooms))
	for i, r := range rooms {
		values[i] = append(changingValues(r), r.Revision-1)
		notices[i] = r.Notice()
	}
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		// SQLite does not roll a refusal back, so the later rooms are checked before the first is written.
		if err := checkRevisions(ctx, tx, rooms[1:]); err != nil {
			return nil, err
		}
		for _, row := range values {
			changed, err := changes(ctx, tx, updateSameStateAndSeats, row...)
			if !changed && err == nil {
				changed, err = changes(ctx, tx, updateRoom, row...)
			}
			if !changed {
				return nil, cmp.Or(err, room.ErrStale)
			}
		}
		if rematch == nil {
			return notices, nil
		}
		_, err := tx.ExecContext(ctx, insertRoom, insertValues(*rematch, "")...)
		return append(notices, rematch.Notice()), err
	})
}

// checkRevisions returns room.ErrStale unless each room is stored at the revision before its own.
func checkRevisions(ctx context.Context, tx querier, rooms []room.Room) error {
	for _, r := range rooms {
		found, err := collect(ctx, tx, oneColumn[int], roomAtRevision, string(r.ID), r.Revision-1)
		if err != nil || len(found) == 0 {
			return cmp.Or(err, room.ErrStale)
		}
	}
	return nil
}

// changingValues are the parameters that insertRoom and updateRoom share.
func changingValues(r room.Room) []any {
	return []any{
		string(r.ID), r.Revision, string(r.State),
		string(r.Seats.First.Player), string(r.Seats.Second.Player), string(r.Seats.Of(r.Turn()).Player),
		sql.NullInt64{Int64: millis(r.Deadline), Valid: !r.Deadline.IsZero()},
		millis(r.Updated), pack(r), r.Downtime.Milliseconds(), r.Deadlines().MinuteClock,
	}
}

func insertValues(r room.Room, address string) []any {
	nullableAddress := sql.NullString{String: address, Valid: address != ""}
	return append(changingValues(r), r.Settings.Listed, millis(r.Created), nullableAddress)
}

// A row is one result of selectRooms.
type row struct {
	columns          room.Room // the fields that have a column of their own
	deadline         sql.NullInt64
	created, updated int64
	downtime         int64
	record           []byte
}

func (w *row) fields() []any {
	r := &w.columns
	return []any{
		&r.ID, &r.Revision, &r.State, &r.Settings.Listed, &r.Seats.First.Player, &r.Seats.Second.Player,
		&w.deadline, &w.created, &w.updated, &w.downtime, &w.record, &r.Online.First, &r.Online.Second,
	}
}

func (w *row) room() (room.Room, error) {
	r := w.columns
	r.Deadline, r.Created, r.Updated = fromMillis(w.deadline.Int64), fromMillis(w.created), fromMillis(w.updated)
	r.Downtime = duration(w.downtime)
	return unpack(w.record, r)
}

// millis and fromMillis convert times, with 0 standing for the zero time.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func fromMillis(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms).UTC()
}
