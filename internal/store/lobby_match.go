package store

import (
	"cmp"
	"context"
	"slices"

	"hex/internal/room"
)

const (
	recentHostsRooms = selectRooms + `
		WHERE listed AND ` + stillWaiting + ` AND updated > $2 AND ` + hostIsThere + latestFirst + ` LIMIT $3`

	// NOT IN, so that SQLite goes by the player's indexes and not by that of the state.
	// A game with no deadline has left its opening behind.
	seekersRooms = selectRooms + `
		WHERE (first_player = $1 OR second_player = $1) AND listed AND COALESCE(deadline, 0) > $2
			AND state NOT IN ('expired', 'closed', 'finished', 'cancelled', 'void')
		ORDER BY state = 'waiting' DESC, updated DESC LIMIT $3`
)

// Match implements [room.LobbyStore].
func (s *Store) Match(ctx context.Context, seeker room.Seeker, decide func(own, recent []room.Room) room.Match) error {
	return s.commit(ctx, func(ctx context.Context, tx querier) ([]room.Notice, error) {
		if err := s.engine.lockCreation(ctx, tx); err != nil {
			return nil, err
		}
		now := seeker.Now.UnixMilli()
		own, err := collect(ctx, tx, (*row).fields, seekersRooms, string(seeker.Player), now, room.MaxHosts)
		if err != nil {
			return nil, err
		}
		recent, err := collect(ctx, tx, (*row).fields, recentHostsRooms, now, seeker.Since.UnixMilli(), room.MaxHosts)
		if err != nil {
			return nil, err
		}
		return storeMatch(ctx, tx, seeker, decide(undamaged(own), undamaged(recent)))
	})
}

func storeMatch(ctx context.Context, tx querier, seeker room.Seeker, m room.Match) (notices []room.Notice, err error) {
	// SQLite does not roll a refusal back, so everything is checked before anything is written.
	if err := checkRevisions(ctx, tx, m.Changed); err != nil {
		return nil, err
	}
	address := "" // kept only while a room waits
	if m.Added != nil && m.Added.State == room.Waiting {
		address = seeker.Address
		// A room that takes the place of another adds nothing to the counts.
		if len(m.Changed) == 0 {
			err = checkLimits(ctx, tx, *m.Added, address, seeker.Limits)
		}
		if err != nil {
			return nil, err
		}
	}
	// In one order, so that two servers cannot deadlock.
	byID := func(a, b room.Room) int { return cmp.Compare(a.ID, b.ID) }
	for _, r := range slices.SortedFunc(slices.Values(m.Changed), byID) {
		if changed, err := changes(ctx, tx, updateRoom, append(changingValues(r), r.Revision-1)...); !changed {
			return nil, cmp.Or(err, room.ErrStale)
		}
		notices = append(notices, r.Notice())
	}
	if m.Added == nil {
		return notices, nil
	}
	_, err = tx.ExecContext(ctx, insertRoom, insertValues(*m.Added, address)...)
	return append(notices, m.Added.Notice()), err
}
