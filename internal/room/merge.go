package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// MoveSeats gives to every seat that from has, and can be called again after a failure. Nobody may
// hold both seats of a room, so where the two are opponents from keeps its seat, and kept is true.
func (s *Service) MoveSeats(ctx context.Context, from, to player.ID) (kept bool, err error) {
	rooms, err := s.allOwned(ctx, from)
	if err != nil {
		return false, err
	}
	// By the former mask, so that the rooms of a series go on sharing their link.
	links := map[string]SeatLink{}
	move := func(r Room, now time.Time) (Room, error) {
		side := r.SideOf(from)
		switch {
		case side == hexgame.Nobody:
			return r, ErrNotSeated
		case r.OneScreen():
			r.Seats.First.Player, r.Seats.Second.Player = to.Key(), to.Key()
			return r.changed(now, Event{Kind: Transferred, Side: side}), nil
		case r.SideOf(to) != hexgame.Nobody:
			return r, ErrSeated
		}
		mask := r.Seats.Of(side).Link.Mask
		if _, known := links[mask]; !known {
			links[mask] = newSeatLink(s.random)
		}
		return r.reseated(side, to, links[mask], now), nil
	}
	for _, r := range slices.Backward(rooms) { // the oldest first, which keeps their order in the lobby
		switch _, err := s.change(ctx, r.ID, move); {
		case errors.Is(err, ErrSeated):
			kept = true
		case err != nil && !errors.Is(err, ErrNotSeated):
			return kept, err
		}
	}
	return kept, nil
}

func (s *Service) allOwned(ctx context.Context, p player.ID) (rooms []Room, err error) {
	for more := p != ""; more; {
		pageCtx, cancel := context.WithTimeout(ctx, storeTimeout)
		page, err := s.store.Owned(pageCtx, p.Key(), len(rooms), historyPage)
		cancel()
		if err != nil {
			return nil, err
		}
		rooms, more = append(rooms, page...), len(page) == historyPage
	}
	return rooms, nil
}
