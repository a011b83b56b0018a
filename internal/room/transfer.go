package room

import (
	"context"
	"errors"
	"slices"

	"hex/hexgame"
	"hex/internal/player"
)

// Transfer gives p the seat that has the given secret, and takes it from its
// former player. The seat moves in every room of the same series of rematches,
// or in none, since they share the link. It returns the room with the given id,
// and refuses with [ErrSecret], or [ErrSeated] if p has either seat there.
func (s *Service) Transfer(ctx context.Context, id ID, secret string, p player.ID) (Room, error) {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	for {
		r, err := s.tryTransfer(ctx, id, secret, p)
		if !errors.Is(err, ErrStale) {
			return r, err
		}
	}
}

func (s *Service) tryTransfer(ctx context.Context, id ID, secret string, p player.ID) (Room, error) {
	r, now, err := s.load(ctx, id)
	if err != nil {
		return Room{}, err
	}
	next, err := r.Transfer(secret, p, now, s.random)
	if err != nil {
		return r, err
	}
	series, err := s.series(ctx, r)
	if err != nil {
		return Room{}, err
	}

	side := next.SideOf(p)
	former, link := r.Seats.Of(side).Player, next.Seats.Of(side).Link
	var changed []Room
	for _, other := range series {
		// In rooms stored by version 1, a seat may have moved by itself.
		if side := other.sideOf(former); side != hexgame.Nobody && other.SideOf(p) == hexgame.Nobody {
			changed = append(changed, other.reseated(side, p, link, now))
		}
	}
	if err := s.save(ctx, changed, nil); err != nil {
		return Room{}, err
	}
	return next, nil
}

// series returns r with the rooms before and after it by rematch, oldest first.
func (s *Service) series(ctx context.Context, r Room) ([]Room, error) {
	earlier, err := s.follow(ctx, r, func(r Room) ID { return r.Previous })
	if err != nil {
		return nil, err
	}
	later, err := s.follow(ctx, r, func(r Room) ID { return r.Rematch })
	slices.Reverse(earlier)
	return slices.Concat(earlier, []Room{r}, later), err
}

func (s *Service) follow(ctx context.Context, r Room, next func(Room) ID) (rooms []Room, err error) {
	for next(r) != "" {
		if r, _, err = s.load(ctx, next(r)); err != nil {
			return nil, err
		}
		rooms = append(rooms, r)
	}
	return rooms, nil
}
