package room

import (
	"context"
	"errors"
	"time"
)

// writeContext outlives a visitor who leaves, so that a write is not cut off
// with its outcome unknown.
func writeContext(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
}

// change applies a transition to the stored room, starting afresh whenever
// another writer gets in first.
func (s *Service) change(ctx context.Context, id ID, transition func(Room, time.Time) (Room, error)) (Room, error) {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	for {
		if err := s.heartbeat.beforeChange(ctx); err != nil {
			return Room{}, err
		}
		if next, done, err := s.changeCached(ctx, id, transition); done {
			return next, err
		}
		r, now, err := s.load(ctx, id)
		if err != nil {
			return Room{}, err
		}
		next, err := transition(r, now)
		if err != nil {
			return r, err
		}
		var rematch *Room
		if next.Rematch != r.Rematch {
			rematch = new(next.rematchRoom(now))
		}
		switch err := s.save(ctx, []Room{next}, rematch); {
		case err == nil:
			return next, nil
		case !errors.Is(err, ErrStale):
			return Room{}, err
		}
	}
}

// errNoChange is how a transition tells changeOnce that its work is done already.
var errNoChange = errors.New("nothing to change")

// changeOnce is change for a transition that may be asked for again.
func (s *Service) changeOnce(ctx context.Context, id ID, transition func(Room, time.Time) (Room, error)) (Room, error) {
	r, err := s.change(ctx, id, transition)
	if errors.Is(err, errNoChange) {
		return r, nil
	}
	return r, err
}

// changeCached saves the read of a watched room, in the usual case of a move that is allowed.
// A copy that is out of date fails the revision check, and all else is left to change.
func (s *Service) changeCached(
	ctx context.Context, id ID, transition func(Room, time.Time) (Room, error),
) (next Room, done bool, err error) {
	uptime, _ := s.heartbeat.latest()
	now := s.Now()
	cached, ok := s.cache.find(id, now)
	if !ok || !uptime.settles(cached, now) {
		return Room{}, false, nil
	}
	r := cached.settle(uptime, now)
	if r.Revision != cached.Revision {
		return Room{}, false, nil
	}
	if next, err = transition(r, now); err != nil || next.Rematch != r.Rematch {
		return Room{}, false, nil
	}
	if err := s.save(ctx, []Room{next}, nil); err != nil {
		return Room{}, !errors.Is(err, ErrStale), err
	}
	return next, true, nil
}

// load returns a room as it stands, and the time at which it does. It first
// gives back the time of any outage and judges the deadline, and saves either.
// If the room can be read but not written, the error comes with a preview of it.
func (s *Service) load(ctx context.Context, id ID) (Room, time.Time, error) {
	for {
		stored, err := s.read(ctx, id)
		if err != nil {
			return Room{}, time.Time{}, err
		}
		uptime, now, err := s.uptimeFor(ctx, stored)
		if err != nil {
			return stored.preview(uptime, now), now, err
		}
		r := stored.settle(uptime, now)
		if r.Revision == stored.Revision {
			return r, now, nil
		}
		if err := s.save(ctx, []Room{r}, nil); err != nil && !errors.Is(err, ErrStale) {
			return stored.preview(uptime, now), now, err
		}
	}
}

func (s *Service) read(ctx context.Context, id ID) (Room, error) {
	if !id.wellFormed() {
		return Room{}, ErrNotFound
	}
	return s.store.Room(ctx, id)
}

// uptimeFor returns a record that settles r at the time returned, writing a heartbeat if it has to.
func (s *Service) uptimeFor(ctx context.Context, r Room) (Uptime, time.Time, error) {
	var err error
	for {
		uptime, _ := s.heartbeat.latest()
		now := s.Now()
		if err != nil || uptime.settles(r, now) {
			return uptime, now, err
		}
		err = s.heartbeat.beat(ctx)
	}
}

func (s *Service) save(ctx context.Context, changed []Room, rematch *Room) error {
	if err := s.store.Update(ctx, changed, rematch); err != nil {
		return err
	}
	for _, r := range changed {
		s.committed(r)
	}
	if rematch != nil {
		s.committed(*rematch)
	}
	return nil
}

// committed tells this server's watchers of a room that it has just written.
func (s *Service) committed(r Room) {
	s.cache.putCommitted(r)
	s.signalLists(r.Notice())
	s.reportEnd(r)
}

// notify tells this server's watchers of a change that they must read from the store.
func (s *Service) notify(n Notice) {
	s.cache.invalidate(n)
	s.signalLists(n)
}

// signalLists tells the pages that show many rooms.
func (s *Service) signalLists(n Notice) {
	s.signalLobbies(n)
	for _, topic := range n.Topics {
		s.hub.Signal(topic)
	}
	switch {
	case n.All:
		s.hub.SignalBatched(MissedTopic())
	case n.Tournament != "":
		s.hub.SignalBatched(TournamentTopic(n.Tournament))
	}
}
