package store

import (
	"context"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

// One CASE, so that SQLite goes by the player's indexes and not by that of the state.
const followedRooms = selectRooms + `
	WHERE id IN (
		SELECT id FROM rooms
		WHERE ` + seatedAndShown + `
			AND CASE WHEN state IN ('waiting', 'playing') THEN deadline IS NOT NULL OR updated > $2 ELSE updated > $3 END
		ORDER BY updated DESC, id LIMIT $4)
	ORDER BY updated DESC, id`

// Followed implements [room.Store].
func (s *Store) Followed(ctx context.Context, p player.Key, open, ended time.Time, limit int) ([]room.Room, error) {
	return s.rooms(ctx, followedRooms, string(p), open.UnixMilli(), ended.UnixMilli(), limit)
}
