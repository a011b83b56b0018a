package store

import (
	"cmp"
	"context"

	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
)

const (
	// seatedAndShown selects the rooms in which $1 has a seat, except those that this player has deleted.
	seatedAndShown = `(first_player = $1 OR second_player = $1)
		AND NOT EXISTS (SELECT 1 FROM hidden_rooms WHERE player = $1 AND room = rooms.id)`

	// NOT IN, so that SQLite goes by the player's indexes and not by that of the state.
	onlineGames = `
		SELECT id, state NOT IN ('waiting', 'playing') AS finished, COALESCE(ended, updated) AS played, '' AS record
		FROM rooms WHERE ` + seatedAndShown + ` AND state NOT IN ('expired', 'closed', 'cancelled')`

	pageOfGames = `
		SELECT id, finished, played, record FROM games WHERE player = $1 AND NOT deleted
		UNION ALL ` + onlineGames + `
		ORDER BY finished, played DESC, id LIMIT $3 OFFSET $2`

	onlineGame = onlineGames + ` AND id = $2`

	localGame = `SELECT revision, finished, deleted, record FROM games WHERE player = $1 AND id = $2`

	scoresOfPlayer = `
		SELECT size, level, kind, COUNT(*) FILTER (WHERE won), COUNT(*) FILTER (WHERE NOT won) FROM games
		WHERE player = $1 AND finished AND NOT deleted AND level > 0 GROUP BY size, level, kind`
)

// A listedGame is one result of pageOfGames. An online game has no record.
type listedGame struct {
	id       archive.ID
	finished bool
	played   int64
	record   string
}

func (g *listedGame) fields() []any { return []any{&g.id, &g.finished, &g.played, &g.record} }

// Games implements [archive.Store].
func (s *Store) Games(ctx context.Context, p player.Key, offset, limit int) ([]archive.Game, error) {
	listed, err := read(ctx, s, (*listedGame).fields, pageOfGames, string(p), offset, limit)
	games := make([]archive.Game, len(listed))
	for i := 0; i < len(listed) && err == nil; i++ {
		games[i], err = s.completeGame(ctx, p, listed[i])
	}
	if err != nil {
		return nil, err
	}
	return games, nil
}

// completeGame reads a room only once it is known to be on the page, so that no room's record is sorted.
func (s *Store) completeGame(ctx context.Context, p player.Key, row listedGame) (archive.Game, error) {
	if row.record != "" {
		return unpackGame(row.id, row.record)
	}
	r, err := s.Room(ctx, room.ID(row.id))
	if err != nil {
		return archive.Game{}, err
	}
	return archive.Online(r, p, fromMillis(row.played)), nil
}

// LocalGame implements [archive.Store].
func (s *Store) LocalGame(ctx context.Context, p player.Key, id archive.ID) (archive.Stored, error) {
	var record string
	fields := func(g *archive.Stored) []any { return []any{&g.Revision, &g.Finished, &g.Deleted, &record} }
	rows, err := read(ctx, s, fields, localGame, string(p), string(id))
	if len(rows) == 0 {
		return archive.Stored{}, cmp.Or(err, archive.ErrNotFound)
	}
	stored := rows[0]
	if err == nil && !stored.Deleted {
		stored.Game, err = unpackGame(id, record)
	}
	return stored, err
}

// OnlineGame implements [archive.Store].
func (s *Store) OnlineGame(ctx context.Context, p player.Key, id archive.ID) (archive.Game, error) {
	rows, err := read(ctx, s, (*listedGame).fields, onlineGame, string(p), string(id))
	if len(rows) == 0 || !rows[0].finished {
		return archive.Game{}, cmp.Or(err, archive.ErrNotFound)
	}
	return s.completeGame(ctx, p, rows[0])
}

// Scores implements [archive.Store].
func (s *Store) Scores(ctx context.Context, p player.Key) ([]archive.Score, error) {
	fields := func(s *archive.Score) []any { return []any{&s.Size, &s.Level, &s.Kind, &s.Won, &s.Lost} }
	return read(ctx, s, fields, scoresOfPlayer, string(p))
}
