package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"hex/internal/live"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/tournament"
)

var _ tournament.Store = (*Store)(nil)

// doubleSubmit is how long after a tournament was made the same form leads to it again.
const doubleSubmit = time.Minute

const (
	tournamentByID = `SELECT CASE WHEN revision <> $2 THEN record END FROM tournaments WHERE id = $1`

	playersTournaments = ` FROM tournament_players JOIN tournaments ON id = tournament WHERE player = $1 `

	tournamentsOfPlayer = `SELECT id, title, format, state, entrants, rounds, organiser, created` + playersTournaments + `
		ORDER BY state = 'finished', created DESC, id LIMIT $3 OFFSET $2`

	untouchedTournaments = `SELECT record` + playersTournaments + `AND revision = 1 AND created > $2`

	countTournaments = `
		SELECT
			(SELECT COUNT(*)` + playersTournaments + `AND organiser AND state <> 'finished'),
			(SELECT COUNT(*) FROM tournaments WHERE address_hash = $2 AND created > $3)`

	insertTournament = `
		INSERT INTO tournaments
			(id, revision, state, title, entrants, rounds, due, expires, record, format, created, address_hash)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`

	updateTournament = `
		UPDATE tournaments
		SET revision = $2, state = $3, title = $4, entrants = $5, rounds = $6, due = $7, expires = $8, record = $9
		WHERE id = $1 AND revision = $10`

	deleteTournament = `DELETE FROM tournaments WHERE id = $1 AND revision = $2`

	putTournamentPlayer = `
		INSERT INTO tournament_players (tournament, player, organiser) VALUES ($1, $2, $3)
		ON CONFLICT (player, tournament) DO UPDATE SET organiser = excluded.organiser`
	deleteTournamentPlayer  = `DELETE FROM tournament_players WHERE tournament = $1 AND player = $2`
	deleteTournamentPlayers = `DELETE FROM tournament_players WHERE tournament = $1`

	insertAwaitedRoom  = `INSERT INTO awaited_rooms (tournament, room) VALUES ($1, $2)`
	deleteAwaitedRoom  = `DELETE FROM awaited_rooms WHERE tournament = $1 AND room = $2`
	deleteAwaitedRooms = `DELETE FROM awaited_rooms WHERE tournament = $1`

	// A subquery for each row, so that neither database passes over all rooms.
	roomIsOver     = `(SELECT state FROM rooms WHERE rooms.id = awaited_rooms.room) <> 'playing'`
	endedRooms     = `SELECT room FROM awaited_rooms WHERE tournament = $1 AND ` + roomIsOver
	dueTournaments = `SELECT id FROM tournaments WHERE due <= $1 UNION SELECT tournament FROM awaited_rooms WHERE ` + roomIsOver

	// A few at a time, so that a backlog holds up no move.
	expiredTournaments        = `SELECT id, revision FROM tournaments WHERE expires <= $1 LIMIT 100`
	forgetTournamentAddresses = `UPDATE tournaments SET address_hash = NULL WHERE address_hash IS NOT NULL AND created <= $1`
)

// Tournament implements [tournament.Store].
func (s *Store) Tournament(ctx context.Context, id tournament.ID, held tournament.Tournament) (tournament.Tournament, error) {
	records, err := read(ctx, s, oneColumn[[]byte], tournamentByID, string(id), held.Revision)
	switch {
	case len(records) == 0:
		return tournament.Tournament{}, cmp.Or(err, tournament.ErrNotFound)
	case records[0] == nil:
		return held, nil
	}
	return unpackTournament(records[0])
}

// TournamentsOf implements [tournament.Store].
func (s *Store) TournamentsOf(ctx context.Context, p player.Key, offset, limit int) ([]tournament.Summary, error) {
	type row struct {
		tournament.Summary
		created int64
	}
	fields := func(w *row) []any {
		return []any{&w.ID, &w.Title, &w.Format, &w.State, &w.Entrants, &w.Rounds, &w.Organiser, &w.created}
	}
	rows, err := read(ctx, s, fields, tournamentsOfPlayer, string(p), offset, limit)
	var list []tournament.Summary
	for _, w := range rows {
		w.Created = fromMillis(w.created)
		list = append(list, w.Summary)
	}
	return list, err
}

// InsertTournament implements [tournament.Store].
func (s *Store) InsertTournament(ctx context.Context, t tournament.Tournament, quota tournament.Quota) (tournament.Tournament, error) {
	address := sql.NullString{String: quota.Address, Valid: quota.Address != ""}
	insert := statement(insertTournament, append(tournamentValues(t), string(t.Settings.Format), millis(t.Created), address)...)
	organiser := string(t.Organisers[0].Player)
	var made tournament.Tournament
	var refusal error
	err := s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		if err := s.engine.lockCreation(ctx, tx); err != nil {
			return nil, err
		}
		recent, err := collect(ctx, tx, oneColumn[[]byte], untouchedTournaments, organiser, millis(t.Created.Add(-doubleSubmit)))
		if err != nil {
			return nil, err
		}
		for _, record := range recent {
			if earlier, err := unpackTournament(record); err == nil && earlier.Settings == t.Settings {
				made = earlier
				return nil, nil
			}
		}
		both := func(n *tournament.Limits) []any { return []any{&n.PerPlayer, &n.PerAddress} }
		used, err := collect(ctx, tx, both, countTournaments, organiser, quota.Address, millis(t.Created.Add(-tournament.AddressKept)))
		switch {
		case err != nil:
		case used[0].PerPlayer >= quota.PerPlayer:
			refusal = tournament.ErrTooMany
		case used[0].PerAddress >= quota.PerAddress:
			refusal = tournament.ErrTooManyAtAddress
		default:
			made, err = t, run(ctx, tx, append(indexSteps(tournament.Tournament{}, t), insert)...)
		}
		return nil, err
	})
	if err := cmp.Or(err, refusal); err != nil {
		return tournament.Tournament{}, err
	}
	return made, nil
}

// UpdateTournament implements [tournament.Store].
func (s *Store) UpdateTournament(ctx context.Context, before, after tournament.Tournament) error {
	update := statement(updateTournament, append(tournamentValues(after), before.Revision)...)
	return s.changeTournament(ctx, after.ID, update, indexSteps(before, after)...)
}

// DeleteTournament implements [tournament.Store].
func (s *Store) DeleteTournament(ctx context.Context, t tournament.Tournament) error {
	id := string(t.ID)
	return s.changeTournament(ctx, t.ID, statement(deleteTournament, id, t.Revision),
		statement(deleteTournamentPlayers, id), statement(deleteAwaitedRooms, id))
}

// changeTournament runs a statement that must change a row, and then the rest.
func (s *Store) changeTournament(ctx context.Context, id tournament.ID, first step, rest ...step) error {
	var changed bool
	err := s.commit(ctx, func(ctx context.Context, tx querier) (_ []room.Notice, err error) {
		if changed, err = changes(ctx, tx, first.query, first.args...); !changed {
			return nil, err
		}
		return []room.Notice{{Topics: []live.Topic{tournament.Topic(id)}}}, run(ctx, tx, rest...)
	})
	if err == nil && !changed {
		return tournament.ErrStale
	}
	return err
}

// tournamentValues are the parameters that insertTournament and updateTournament share.
func tournamentValues(t tournament.Tournament) []any {
	due := t.Due()
	return []any{
		string(t.ID), t.Revision, string(t.State), t.Settings.Title, len(t.Entrants), len(t.Rounds),
		sql.NullInt64{Int64: millis(due), Valid: !due.IsZero()}, millis(t.Expires()), packTournament(t),
	}
}

// indexSteps brings tournament_players and awaited_rooms from one revision to another.
func indexSteps(before, after tournament.Tournament) (steps []step) {
	id := string(after.ID)
	gone := before.Devices()
	for key, organises := range after.Devices() {
		if organised, known := gone[key]; !known || organised != organises {
			steps = append(steps, statement(putTournamentPlayer, id, string(key), organises))
		}
		delete(gone, key)
	}
	for key := range gone {
		steps = append(steps, statement(deleteTournamentPlayer, id, string(key)))
	}
	ended := map[room.ID]bool{}
	for _, r := range before.AwaitedRooms() {
		ended[r] = true
	}
	for _, r := range after.AwaitedRooms() {
		if !ended[r] {
			steps = append(steps, statement(insertAwaitedRoom, id, string(r)))
		}
		delete(ended, r)
	}
	for r := range ended {
		steps = append(steps, statement(deleteAwaitedRoom, id, string(r)))
	}
	return steps
}

// EndedRooms implements [tournament.Store].
func (s *Store) EndedRooms(ctx context.Context, id tournament.ID) ([]room.ID, error) {
	return read(ctx, s, oneColumn[room.ID], endedRooms, string(id))
}

// DueTournaments implements [tournament.Store].
func (s *Store) DueTournaments(ctx context.Context, now time.Time) ([]tournament.ID, error) {
	return read(ctx, s, oneColumn[tournament.ID], dueTournaments, millis(now))
}

// SweepTournaments implements [tournament.Store].
func (s *Store) SweepTournaments(ctx context.Context, now time.Time) error {
	fields := func(t *tournament.Tournament) []any { return []any{&t.ID, &t.Revision} }
	expired, err := read(ctx, s, fields, expiredTournaments, millis(now))
	if err != nil {
		return err
	}
	for _, t := range expired {
		if err := s.DeleteTournament(ctx, t); err != nil && !errors.Is(err, tournament.ErrStale) {
			return err
		}
	}
	return s.exec(ctx, statement(forgetTournamentAddresses, millis(now.Add(-tournament.AddressKept))))
}
