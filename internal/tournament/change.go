package tournament

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"hex/internal/live"
	"hex/internal/room"
)

const cachedTournaments = 128

// A cacheEntry only saves work. The stored revision decides what is current, so an entry may be dropped at any time.
type cacheEntry struct {
	latest atomic.Pointer[Tournament]
	writer writer

	watched *live.Cache[Tournament]
	boards  *live.Cache[map[room.ID]room.Room]
}

func (s *Service) entry(id ID) *cacheEntry {
	if e, found := s.cache.Get(id); found {
		return e
	}
	e := &cacheEntry{
		writer:  writer{turn: make(chan struct{}, 1)},
		watched: live.NewCache[Tournament](), boards: live.NewCache[map[room.ID]room.Room](),
	}
	e.latest.Store(&Tournament{})
	if earlier, found, _ := s.cache.PeekOrAdd(id, e); found {
		return earlier
	}
	return e
}

func (s *Service) read(ctx context.Context, id ID) (Tournament, error) {
	if !id.wellFormed() {
		return Tournament{}, ErrNotFound
	}
	e := s.entry(id)
	t, err := s.store.Tournament(ctx, id, *e.latest.Load())
	if err == nil {
		e.latest.Store(&t)
	}
	return t, err
}

// writeContext outlives a visitor who leaves, so that a write is not cut off with its outcome unknown.
func writeContext(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
}

// change is update, after which the rooms follow.
func (s *Service) change(ctx context.Context, id ID, apply transition) (Tournament, error) {
	t, err := s.update(ctx, id, apply)
	if err != nil {
		return t, err
	}
	if settled, err := s.settleRooms(ctx, t); err == nil {
		return settled, nil
	}
	return t, nil // the change stands, and Run sees to the rooms
}

// catchUp does what is due without anybody asking: results, a round that starts by itself, and rooms left unsettled.
func (s *Service) catchUp(ctx context.Context, t Tournament) (Tournament, error) {
	if due := t.Due(); due.IsZero() || s.Now().Before(due) {
		switch ended, err := s.endedIDs(ctx, t); {
		case err != nil || len(t.AwaitedRooms()) == 0:
			return t, err
		case len(ended) == 0:
			return s.read(ctx, t.ID) // somebody else may have taken in a result since t was read
		}
	}
	t, err := s.update(ctx, t.ID, func(t Tournament) (Tournament, error) { return t.startIfDue(s.Now(), s.random()) })
	if err != nil {
		return t, err
	}
	return s.settleRooms(ctx, t)
}

func (s *Service) endedIDs(ctx context.Context, t Tournament) ([]room.ID, error) {
	if len(t.AwaitedRooms()) == 0 {
		return nil, nil
	}
	return s.store.EndedRooms(ctx, t.ID)
}

func (s *Service) endedRooms(ctx context.Context, t Tournament) (map[room.ID]room.Room, error) {
	ids, err := s.endedIDs(ctx, t)
	if err != nil {
		return nil, err
	}
	return s.roomsByID(ctx, ids)
}

func (s *Service) roomsByID(ctx context.Context, ids []room.ID) (map[room.ID]room.Room, error) {
	const batch = 512 // each has its own timeout, and a large round robin has 16,000 games
	byID := make(map[room.ID]room.Room, len(ids))
	for some := range slices.Chunk(ids, batch) {
		rooms, err := s.rooms.GetMany(ctx, some)
		if err != nil {
			return nil, err
		}
		for _, r := range rooms {
			byID[r.ID] = r
		}
	}
	return byID, nil
}

func unavailable(cause error) error { return fmt.Errorf("%w: %w", room.ErrUnavailable, cause) }
