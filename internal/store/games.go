package store

import (
	"context"
	"database/sql"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/solo"
)

var _ archive.Store = (*Store)(nil)

const (
	gameColumns = `id, revision, finished, deleted, played, size, level, kind, won, stored, address_hash, record`

	// The first result stands. A deleted game comes back only if it was played on after that.
	replaceEarlierState = `
		ON CONFLICT (player, id) DO UPDATE SET
			revision = excluded.revision, finished = excluded.finished, deleted = excluded.deleted,
			played = excluded.played, size = excluded.size, level = excluded.level, kind = excluded.kind,
			won = excluded.won, record = excluded.record
		WHERE NOT games.finished AND (excluded.revision > games.revision OR excluded.finished AND NOT games.deleted)`

	insertGame = `
		INSERT INTO games (player, ` + gameColumns + `)
		VALUES ($1, $2, $3, $4, FALSE, $5, $6, $7, $8, $9, $10, $11, $12)` + replaceEarlierState

	countFromAddress = `SELECT COUNT(*) FROM games WHERE address_hash = $1 AND stored > $2`

	deleteOldestGames = `
		DELETE FROM games WHERE player = $1 AND id IN (
			SELECT id FROM games WHERE player = $1 AND NOT deleted ORDER BY played DESC, id LIMIT 100000 OFFSET $2)`

	dropUnfinished = `
		DELETE FROM games WHERE player = $1 AND id = $2 AND revision <= $3 AND NOT finished AND NOT deleted`

	deleteGames = `
		UPDATE games SET deleted = TRUE, played = $3, size = 0, level = 0, kind = '', won = FALSE, record = ''
		WHERE player = $1 AND (id = $2 OR $2 = '') AND NOT deleted`

	hideRooms = `
		INSERT INTO hidden_rooms (player, room)
		SELECT CAST($1 AS TEXT), id FROM rooms
		WHERE (first_player = $1 OR second_player = $1) AND (id = $2 OR $2 = '') AND state NOT IN ('waiting', 'playing')
		ON CONFLICT DO NOTHING`
)

// AddGames implements [archive.Store].
func (s *Store) AddGames(
	ctx context.Context, p player.Key, games []solo.Saved, address string, now time.Time, limits archive.Limits,
) error {
	rows := make([][]any, len(games))
	for i, saved := range games {
		record, err := packGame(saved)
		if err != nil {
			return err
		}
		g := archive.Local(saved)
		rows[i] = []any{
			string(g.ID), int64(g.Table.Revision), g.Finished, millis(g.Played), g.Game.Rules().Size, int(g.Level),
			string(archive.KindOf(g.Table)), g.Won(),
			millis(now), sql.NullString{String: address, Valid: address != ""}, record,
		}
	}
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		today, err := collect(ctx, tx, oneColumn[int], countFromAddress, address, millis(now.Add(-archive.AddressKept)))
		if err != nil {
			return nil, err
		}
		if today[0] >= limits.PerAddress {
			return nil, archive.ErrAddressLimit
		}
		return nil, addGames(ctx, tx, p, rows, now, limits.PerPlayer)
	})
}

func addGames(ctx context.Context, tx querier, p player.Key, rows [][]any, now time.Time, limit int) error {
	owner, err := lockPlayer(ctx, tx, p, now)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if _, err := tx.ExecContext(ctx, insertGame, append([]any{owner.key}, row...)...); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, deleteOldestGames, owner.key, limit)
	return err
}

// DropUnfinished implements [archive.Store].
func (s *Store) DropUnfinished(ctx context.Context, p player.Key, t solo.Table) error {
	return s.exec(ctx, statement(dropUnfinished, string(p), string(archive.LocalID(t)), int64(t.Revision)))
}

// DeleteGames implements [archive.Store].
func (s *Store) DeleteGames(ctx context.Context, p player.Key, id archive.ID, now time.Time) error {
	if p == "" { // it would match every empty seat
		return nil
	}
	return s.exec(ctx,
		statement(deleteGames, string(p), string(id), millis(now)), statement(hideRooms, string(p), string(id)))
}

// gameVersion is the first byte of games.record. The game follows as its cookie
// has it, in base 64, since the readers of that format are kept for good anyway.
const gameVersion = "1"

func packGame(saved solo.Saved) (string, error) {
	saved.Table.Replaced = nil
	data, err := saved.MarshalBinary()
	return gameVersion + base64.RawURLEncoding.EncodeToString(data), err
}

func unpackGame(id archive.ID, record string) (archive.Game, error) {
	encoded, known := strings.CutPrefix(record, gameVersion)
	data, err := base64.RawURLEncoding.DecodeString(encoded)
	var saved solo.Saved
	if !known || err != nil || saved.UnmarshalBinary(data) != nil {
		return archive.Game{}, fmt.Errorf("read game %s: unknown format; it may need a newer hex", id)
	}
	return archive.Local(saved), nil
}
