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
	touchPlayer = `
		INSERT INTO players (player, active) VALUES ($1, $2)
		ON CONFLICT (player) DO UPDATE SET active = excluded.active
		RETURNING player, progress, successor`
	selectPlayer = `SELECT progress, sealed_successor FROM players WHERE player = $1`
	setProgress  = `UPDATE players SET progress = $2 WHERE player = $1`

	// A few at a time, so that a backlog holds up no move.
	inactivePlayers   = `SELECT player FROM players WHERE active < $1 LIMIT 10`
	deleteInactive    = `DELETE FROM players WHERE player = $1 AND active < $2`
	deleteOrphanGames = `DELETE FROM games WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE player = $1)`
	deleteEmptiedRows = `DELETE FROM games WHERE deleted AND played < $1`
	forgetAddresses   = `UPDATE games SET address_hash = NULL WHERE address_hash IS NOT NULL AND stored <= $1`
	deleteOldLinks    = `DELETE FROM device_links WHERE expires <= $1`
)

type playerRow struct{ key, progress, successor string }

// lockPlayer marks a player as active, which locks the row until tx ends. It
// returns that row, or the row of the player that this one was merged into.
func lockPlayer(ctx context.Context, tx querier, p player.Key, now time.Time) (playerRow, error) {
	fields := func(r *playerRow) []any { return []any{&r.key, &r.progress, &r.successor} }
	for next := string(p); ; {
		rows, err := collect(ctx, tx, fields, touchPlayer, next, millis(now))
		if err != nil {
			return playerRow{}, err
		}
		if next = rows[0].successor; next == "" {
			return rows[0], nil
		}
	}
}

// Player implements [archive.Store].
func (s *Store) Player(ctx context.Context, p player.Key) (archive.Player, error) {
	fields := func(p *archive.Player) []any { return []any{&p.Progress, &p.SealedSuccessor} }
	rows, err := read(ctx, s, fields, selectPlayer, string(p))
	return cmp.Or(rows...), err
}

// UpdateProgress implements [archive.Store].
func (s *Store) UpdateProgress(ctx context.Context, p player.Key, update func(string) string, now time.Time) error {
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		owner, err := lockPlayer(ctx, tx, p, now)
		if err == nil {
			_, err = tx.ExecContext(ctx, setProgress, owner.key, update(owner.progress))
		}
		return nil, err
	})
}

// SweepGames implements [archive.Store].
func (s *Store) SweepGames(ctx context.Context, now, activeSince time.Time) (more bool, err error) {
	since := millis(activeSince)
	inactive, err := read(ctx, s, oneColumn[string], inactivePlayers, since)
	if err != nil {
		return false, err
	}
	var steps []step
	for _, p := range inactive {
		steps = append(steps, statement(deleteInactive, p, since), statement(deleteOrphanGames, p))
	}
	if len(inactive) == 0 {
		steps = []step{
			statement(deleteEmptiedRows, since),
			statement(forgetAddresses, millis(now.Add(-archive.AddressKept))),
			statement(deleteOldLinks, millis(now)),
		}
	}
	err = s.exec(ctx, steps...)
	return err == nil && len(inactive) > 0, err
}
