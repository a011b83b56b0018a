package store

import (
	"context"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

const (
	census = `
		SELECT
			(SELECT COUNT(*) FROM (
				SELECT first_player FROM rooms WHERE state = 'playing' AND updated > $2
				UNION
				SELECT second_player FROM rooms WHERE state = 'playing' AND updated > $2
			) AS people),
			(SELECT COUNT(*) FROM rooms WHERE state = 'waiting' AND deadline > $1)`

	// The page is chosen before any record is read, so that only ids are sorted.
	listedRooms = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms
			WHERE listed AND (state = 'waiting' AND deadline > $1 OR state = 'playing' AND updated > $2)
			` + listedOrder + ` LIMIT $4 OFFSET $3)
		` + listedOrder
	listedOrder = `ORDER BY state = 'waiting' DESC, created DESC, id`

	ownedRooms = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms
			WHERE ` + seatedAndShown + ` AND state NOT IN ('expired', 'closed')
			` + ownedOrder + ` LIMIT $3 OFFSET $2)
		` + ownedOrder
	ownedOrder = `ORDER BY mover = $1 DESC, state IN ('waiting', 'playing') DESC, updated DESC, id`
)

// Census implements [room.Store].
func (s *Store) Census(ctx context.Context, now, since time.Time) (room.Census, error) {
	both := func(c *room.Census) []any { return []any{&c.Playing, &c.Waiting} }
	counts, err := read(ctx, s, both, census, now.UnixMilli(), since.UnixMilli())
	if err != nil {
		return room.Census{}, err
	}
	return counts[0], nil
}

// Listed implements [room.Store].
func (s *Store) Listed(ctx context.Context, now, since time.Time, offset, limit int) ([]room.Room, error) {
	return s.rooms(ctx, listedRooms, now.UnixMilli(), since.UnixMilli(), offset, limit)
}

// Owned implements [room.Store].
func (s *Store) Owned(ctx context.Context, player player.Key, offset, limit int) ([]room.Room, error) {
	return s.rooms(ctx, ownedRooms, string(player), offset, limit)
}
