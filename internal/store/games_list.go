package store

import (
	"cmp"
	"context"
	"slices"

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

	roomsOnPage = selectRooms + `WHERE id IN (SELECT id FROM (` + pageOfGames + `) AS page WHERE record = '')`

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

func (g listedGame) online() bool { return g.record == "" }

// Games implements [archive.Store].
func (s *Store) Games(ctx context.Context, p player.Key, offset, limit int) ([]archive.Game, error) {
	listed, err := read(ctx, s, (*listedGame).fields, pageOfGames, string(p), offset, limit)
	var rooms []room.Room
	if slices.ContainsFunc(listed, listedGame.online) {
		rooms, err = s.rooms(ctx, roomsOnPage, string(p), offset, limit)
	}
	if err != nil {
		return nil, err
	}
	roomsByID := map[archive.ID]room.Room{}
	for _, r := range rooms {
		roomsByID[archive.ID(r.ID)] = r
	}
	games := make([]archive.Game, 0, len(listed))
	for _, row := range listed {
		if !row.online() {
			game, err := unpackGame(row.id, row.record)
			if err != nil {
				return nil, err
			}
			games = append(games, game)
		} else if r, found := roomsByID[row.id]; found { // else it left the page between the two queries
			games = append(games, archive.Online(r, p, fromMillis(row.played)))
		}
	}
	return games, nil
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
	r, err := s.Room(ctx, room.ID(id))
	if err != nil {
		return archive.Game{}, err
	}
	return archive.Online(r, p, fromMillis(rows[0].played)), nil
}

// Scores implements [archive.Store].
func (s *Store) Scores(ctx context.Context, p player.Key) ([]archive.Score, error) {
	fields := func(s *archive.Score) []any { return []any{&s.Size, &s.Level, &s.Kind, &s.Won, &s.Lost} }
	return read(ctx, s, fields, scoresOfPlayer, string(p))
}
