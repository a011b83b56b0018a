package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"hex/internal/player"
)

// MaxHosts is how many waiting rooms, the latest, a search for an opponent looks at.
const MaxHosts = 200

// PlayNow seats p opposite the stranger who has waited longest for such a game and is still there, or else in
// a room to wait in. Asked again, it returns the same room. The address and the refusals are those of Create.
func (s *Service) PlayNow(ctx context.Context, p player.ID, name, address string, wish Wish) (Room, error) {
	wanted, err := New(wish.settings(), p, name, s.Now(), s.random)
	if err != nil {
		return Room{}, err
	}
	wanted.Seek = wish.seek()
	ctx, cancel := writeContext(ctx)
	defer cancel()
	for {
		m, err := s.tryMatch(ctx, wanted, digest(address))
		if errors.Is(err, ErrStale) {
			continue // a host has been joined meanwhile, or has closed the room
		}
		if err != nil {
			return Room{}, err
		}
		if m.Added != nil {
			s.committed(*m.Added)
		}
		for _, r := range m.Changed {
			s.committed(r)
		}
		return m.Seated, nil
	}
}

func (s *Service) tryMatch(ctx context.Context, wanted Room, address string) (m Match, err error) {
	if err := s.heartbeat.beforeChange(ctx); err != nil {
		return Match{}, err
	}
	now := s.Now()
	seeker := Seeker{
		Player: wanted.hostSeat().Player, Address: address, Limits: s.limits, Now: now, Since: now.Add(-arrivalGrace),
	}
	// The long search is made before the transaction, which holds up other writers and reads only the latest rooms.
	earlier, err := s.store.Hosts(ctx, now, seeker.Since, 0, MaxHosts)
	if err != nil {
		return Match{}, err
	}
	earlier = slices.DeleteFunc(earlier, func(r Room) bool { return r.Updated.After(seeker.Since) })
	uptime, _ := s.heartbeat.latest()
	wanted.Downtime = uptime.Downtime
	err = s.store.Match(ctx, seeker, func(own, recent []Room) Match {
		now := s.Now()
		m = match(wanted, own, inLine(slices.Concat(earlier, recent), uptime, now), now)
		return m
	})
	return m, err
}

// inLine puts waiting rooms in the order of their opening. It counts past
// outages, which must not be given back to a game that starts now.
func inLine(hosts []Room, uptime Uptime, now time.Time) []Room {
	for i, r := range hosts {
		hosts[i] = r.withDowntime(uptime.Downtime, now)
	}
	slices.SortFunc(hosts, func(a, b Room) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID)) })
	return hosts
}

// pairHosts starts games between people who are both waiting: one of
// them was away when the other pressed, or has listed a room since.
func (s *Service) pairHosts(ctx context.Context) error {
	for s.cache.hasSeeker() && ctx.Err() == nil {
		now := s.Now()
		hosts, err := s.store.Hosts(ctx, now, now.Add(-arrivalGrace), 0, MaxHosts)
		if err != nil || pairOff(hosts, now) == nil {
			return err
		}
		if err := s.heartbeat.beforeChange(ctx); err != nil {
			return err
		}
		uptime, _ := s.heartbeat.latest()
		changed := pairOff(inLine(hosts, uptime, now), now)
		// In one order, so that two servers cannot deadlock.
		slices.SortFunc(changed, func(a, b Room) int { return cmp.Compare(a.ID, b.ID) })
		if err := s.save(ctx, changed, nil); err != nil && !errors.Is(err, ErrStale) {
			return err
		}
	}
	return nil
}

// hasSeeker reports whether a room that "Play now" opened is waiting, and watched on this server.
func (c *roomCache) hasSeeker() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range c.entries {
		if r := &e.copy.room; r.State == Waiting && r.Seek != "" {
			return true
		}
	}
	return false
}
