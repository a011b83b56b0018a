package store

import (
	"context"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

// Each list chooses its page before any record is read, so that only ids are sorted.
const (
	someoneOnline = `EXISTS (SELECT 1 FROM presence WHERE room = rooms.id AND player IN (first_player, second_player))`
	// These take the time as $1. A host whose room has changed after $2 is on the way, unless they have come and gone.
	stillWaiting = `state = 'waiting' AND deadline > $1`
	hostOnTheWay = `updated > $2 AND NOT EXISTS (SELECT 1 FROM attendance WHERE room = rooms.id)`
	hostIsThere  = `(` + hostOnTheWay + ` OR ` + someoneOnline + `)`
	latestFirst  = ` ORDER BY updated DESC, id`

	census = `
		SELECT
			(SELECT COUNT(DISTINCT player) FROM presence JOIN rooms ON id = room
				WHERE state = 'playing' AND player IN (first_player, second_player)),
			(SELECT COUNT(*) FROM rooms WHERE ` + stillWaiting + ` AND ` + hostIsThere + `)`

	hostsRooms = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms WHERE listed AND ` + stillWaiting + ` AND ` + hostIsThere + latestFirst + `
			LIMIT $4 OFFSET $3)` + latestFirst

	absentHostsRooms = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms WHERE listed AND ` + stillWaiting + ` AND NOT ` + hostIsThere + latestFirst + `
			LIMIT $3)` + latestFirst

	// By age, since boards that were sorted by their last move would keep changing places.
	liveGames = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms WHERE listed AND state = 'playing' AND (updated > $1 OR ` + someoneOnline + `)
			ORDER BY created DESC, id LIMIT $3 OFFSET $2)
		ORDER BY created DESC, id`

	// It looks no further back than 1,000 games, and leaves out one that a player has deleted.
	results = selectRooms + `
		WHERE id IN (
			SELECT id FROM (
				SELECT id, listed, ended, first_player, second_player FROM rooms
				WHERE state = 'finished' ORDER BY updated DESC LIMIT 1000
			) AS latest
			WHERE listed AND NOT EXISTS (
				SELECT 1 FROM hidden_rooms WHERE room = latest.id AND player IN (first_player, second_player))
			ORDER BY ended DESC, id LIMIT $1)
		ORDER BY ended DESC, id`

	ownedRooms = selectRooms + `
		WHERE id IN (
			SELECT id FROM rooms
			WHERE ` + seatedAndShown + ` AND state NOT IN ('expired', 'closed')
			` + ownedOrder + ` LIMIT $3 OFFSET $2)
		` + ownedOrder
	ownedOrder = `ORDER BY mover = $1 DESC, state IN ('waiting', 'playing') DESC, updated DESC, id`
)

// Census implements [room.LobbyStore].
func (s *Store) Census(ctx context.Context, now, since time.Time) (room.Census, error) {
	both := func(c *room.Census) []any { return []any{&c.Playing, &c.Waiting} }
	counts, err := read(ctx, s, both, census, now.UnixMilli(), since.UnixMilli())
	if err != nil {
		return room.Census{}, err
	}
	return counts[0], nil
}

// Hosts implements [room.LobbyStore].
func (s *Store) Hosts(ctx context.Context, now, since time.Time, offset, limit int) ([]room.Room, error) {
	return s.publicRooms(ctx, hostsRooms, now.UnixMilli(), since.UnixMilli(), offset, limit)
}

// AbsentHosts implements [room.LobbyStore].
func (s *Store) AbsentHosts(ctx context.Context, now, since time.Time, limit int) ([]room.Room, error) {
	return s.publicRooms(ctx, absentHostsRooms, now.UnixMilli(), since.UnixMilli(), limit)
}

// LiveGames implements [room.LobbyStore].
func (s *Store) LiveGames(ctx context.Context, since time.Time, offset, limit int) ([]room.Room, error) {
	return s.publicRooms(ctx, liveGames, since.UnixMilli(), offset, limit)
}

// Results implements [room.LobbyStore].
func (s *Store) Results(ctx context.Context, limit int) ([]room.Room, error) {
	return s.publicRooms(ctx, results, limit)
}

// Owned implements [room.Store].
func (s *Store) Owned(ctx context.Context, player player.Key, offset, limit int) ([]room.Room, error) {
	return s.rooms(ctx, ownedRooms, string(player), offset, limit)
}

func (s *Store) publicRooms(ctx context.Context, query string, args ...any) ([]room.Room, error) {
	rows, err := read(ctx, s, (*row).fields, query, args...)
	return undamaged(rows), err
}

// undamaged leaves out a room whose record cannot be read, which must not close the lobby to everybody.
func undamaged(rows []row) (rooms []room.Room) {
	for _, row := range rows {
		if r, err := row.room(); err == nil {
			rooms = append(rooms, r)
		}
	}
	return rooms
}
