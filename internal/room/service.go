package room

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"hex/internal/live"
	"hex/internal/player"
)

// storeTimeout bounds each operation, so that a database which does not answer
// gives ErrUnavailable rather than a hanging page.
const storeTimeout = 3 * time.Second

// Limits cap the rooms that are waiting at one time.
type Limits struct {
	PerPlayer  int // default 10
	PerAddress int // default 300: several classrooms behind one address
}

// Config is what a [Service] needs besides its store. Every field has a default.
type Config struct {
	Now    func() time.Time // default time.Now
	Random rand.Source      // for ids, secrets and lots; default crypto/rand
	Limits Limits
	Hub    *live.Hub    // to share with other services; default a new one
	Logger *slog.Logger // for background work only; default slog.Default
}

// A Service reads and changes stored rooms. It is safe for concurrent use.
//
// A method that refuses something returns the current room with the reason.
// The room is zero only when there is none to show: from Create, with
// [ErrNotFound] or [ErrUnavailable], or when its record cannot be read.
// After ErrUnavailable an action may still have been committed; it is safe to
// send again, and watchers will hear of it.
type Service struct {
	store  Store
	clock  func() time.Time
	random rand.Source
	limits Limits
	log    *slog.Logger

	hub       *live.Hub
	cache     *roomCache
	firstPage *live.Cache[Lobby] // of the public part of the lobby
}

// NewService returns a service over store. Call [Service.Run] too.
func NewService(store Store, config Config) *Service {
	s := &Service{
		store:  store,
		clock:  time.Now,
		random: secureSource{},
		limits: Limits{
			PerPlayer:  cmp.Or(config.Limits.PerPlayer, 10),
			PerAddress: cmp.Or(config.Limits.PerAddress, 300),
		},
		log:       cmp.Or(config.Logger, slog.Default()),
		hub:       cmp.Or(config.Hub, live.NewHub()),
		firstPage: live.NewCache[Lobby](),
	}
	s.cache = newRoomCache(s.hub)
	if config.Now != nil {
		s.clock = config.Now
	}
	if config.Random != nil {
		s.random = &lockedSource{source: config.Random}
	}
	return s
}

// Now returns the time by which clocks are judged, for [Room.TimeLeft].
func (s *Service) Now() time.Time {
	// Stored times are whole milliseconds, and a room must equal its stored copy.
	return s.clock().Truncate(time.Millisecond).UTC()
}

// Ping returns nil if rooms can be reached.
func (s *Service) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.store.Ping(ctx)
}

// Create opens a room in which p waits. The address is any text that stands for
// the visitor's network, and is kept, hashed, only while the room waits; an
// empty one is not capped.
func (s *Service) Create(ctx context.Context, p player.ID, name, address string, settings Settings) (Room, error) {
	r, err := New(settings, p, name, s.Now(), s.random)
	if err != nil {
		return Room{}, err
	}
	ctx, cancel := writeContext(ctx)
	defer cancel()
	if err := s.store.Insert(ctx, r, digest(address), s.limits); err != nil {
		return Room{}, err
	}
	s.committed(r)
	return r, nil
}

// Get returns a room, in whatever state, having judged its deadline.
// Any text will do as an id.
func (s *Service) Get(ctx context.Context, id ID) (Room, error) {
	return s.change(ctx, id, func(r Room, _ time.Time) (Room, error) { return r, nil })
}

// Join seats p in a waiting room. It refuses with [ErrFull], [ErrSeated],
// [ErrExpired], [ErrClosed], or an error about the name.
func (s *Service) Join(ctx context.Context, id ID, p player.ID, name string) (Room, error) {
	return s.change(ctx, id, func(r Room, now time.Time) (Room, error) { return r.Join(p, name, now, s.random) })
}

// Act does a for p. When that agrees a rematch it returns the old room, whose
// Rematch field names the new one.
func (s *Service) Act(ctx context.Context, id ID, p player.ID, a Action) (Room, error) {
	return s.change(ctx, id, func(r Room, now time.Time) (Room, error) { return r.Act(p, a, now, s.random) })
}

// Transfer gives p the seat that has the given secret, and takes it from its
// former player. It refuses with [ErrSecret], or [ErrSeated] if p has either seat.
func (s *Service) Transfer(ctx context.Context, id ID, secret string, p player.ID) (Room, error) {
	return s.change(ctx, id, func(r Room, now time.Time) (Room, error) {
		return r.Transfer(secret, p, now, s.random)
	})
}

// writeContext outlives a visitor who leaves, so that a write is not cut off
// with its outcome unknown.
func writeContext(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
}

// change applies a transition to the stored room, starting afresh whenever
// another writer gets in first.
func (s *Service) change(ctx context.Context, id ID, transition func(Room, time.Time) (Room, error)) (Room, error) {
	if !id.wellFormed() {
		return Room{}, ErrNotFound
	}
	ctx, cancel := writeContext(ctx)
	defer cancel()
	for {
		r, err := s.store.Room(ctx, id)
		if err != nil {
			return Room{}, err
		}
		now := s.Now()
		next := r.Judge(now)
		judged := next.Revision != r.Revision
		if !judged {
			if next, err = transition(r, now); err != nil || next.Revision == r.Revision {
				return r, err
			}
		}
		// A judgement is saved by itself, and the next round applies the transition to it.
		switch err := s.save(ctx, r, next, now); {
		case err == nil && !judged:
			return next, nil
		case err != nil && !errors.Is(err, ErrStale):
			return Room{}, err
		}
	}
}

func (s *Service) save(ctx context.Context, old, next Room, now time.Time) error {
	var rematch *Room
	if next.Rematch != old.Rematch {
		rematch = new(next.rematchRoom(now, s.random))
	}
	if err := s.store.Update(ctx, next, rematch); err != nil {
		return err
	}
	s.committed(next)
	if rematch != nil {
		s.committed(*rematch)
	}
	return nil
}

// committed tells this server's watchers of a room that it has just written.
func (s *Service) committed(r Room) {
	s.cache.putCommitted(r)
	s.signalLobbies(r.Notice())
}

// notify tells this server's watchers of a change that they must read from the store.
func (s *Service) notify(n Notice) {
	s.cache.invalidate(n)
	s.signalLobbies(n)
}
