package store

import (
	"cmp"
	"context"
	"time"

	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
)

const (
	putLink = `
		INSERT INTO device_links (player, secret_hash, sealed, expires) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player) DO UPDATE SET
			secret_hash = excluded.secret_hash, sealed = excluded.sealed, expires = excluded.expires`
	selectLink = `SELECT player, sealed, expires FROM device_links WHERE secret_hash = $1`
	deleteLink = `DELETE FROM device_links WHERE player = $1`

	// Neither player may have been merged already, or successors could form a cycle.
	useLink = `
		UPDATE device_links SET sealed = '' WHERE secret_hash = $1 AND sealed <> ''
		AND NOT EXISTS (SELECT 1 FROM players WHERE player IN ($2, $3) AND successor <> '')`
	setSuccessor = `UPDATE players SET successor = $2, sealed_successor = $3, progress = '' WHERE player = $1`
	copyGames    = `
		INSERT INTO games (player, ` + gameColumns + `)
		SELECT CAST($2 AS TEXT), ` + gameColumns + ` FROM games WHERE player = $1` + replaceEarlierState
	dropGames       = `DELETE FROM games WHERE player = $1`
	copyHiddenRooms = `
		INSERT INTO hidden_rooms (player, room) SELECT CAST($2 AS TEXT), room FROM hidden_rooms WHERE player = $1
		ON CONFLICT DO NOTHING`
	dropHiddenRooms = `DELETE FROM hidden_rooms WHERE player = $1`
)

// PutLink implements [archive.Store].
func (s *Store) PutLink(ctx context.Context, l archive.StoredLink) error {
	return s.exec(ctx, statement(putLink, string(l.Player), string(l.Hash), l.Sealed, millis(l.Expires)))
}

// Link implements [archive.Store].
func (s *Store) Link(ctx context.Context, hash player.Key) (archive.StoredLink, error) {
	var expires int64
	fields := func(l *archive.StoredLink) []any { return []any{&l.Player, &l.Sealed, &expires} }
	links, err := read(ctx, s, fields, selectLink, string(hash))
	if len(links) == 0 {
		return archive.StoredLink{}, cmp.Or(err, archive.ErrNotFound)
	}
	links[0].Hash, links[0].Expires = hash, fromMillis(expires)
	return links[0], err
}

// DeleteLink implements [archive.Store].
func (s *Store) DeleteLink(ctx context.Context, p player.Key) error {
	return s.exec(ctx, statement(deleteLink, string(p)))
}

// Merge implements [archive.Store].
func (s *Store) Merge(ctx context.Context, m archive.Merge, now time.Time) error {
	from, to := string(m.From), string(m.Link.Player)
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		if err := s.engine.lockCreation(ctx, tx); err != nil { // one merge at a time
			return nil, err
		}
		if used, err := changes(ctx, tx, useLink, string(m.Link.Hash), from, to); !used {
			return nil, cmp.Or(err, archive.ErrNotFound)
		}
		if _, err := lockPlayer(ctx, tx, m.From, now); err != nil {
			return nil, err
		}
		owner, err := lockPlayer(ctx, tx, m.Link.Player, now)
		if err != nil {
			return nil, err
		}
		return nil, run(ctx, tx,
			statement(setProgress, to, m.Progress(owner.progress)),
			statement(setSuccessor, from, to, m.SealedSuccessor), statement(deleteLink, from),
			statement(copyGames, from, to), statement(dropGames, from),
			statement(copyHiddenRooms, from, to), statement(dropHiddenRooms, from))
	})
}
