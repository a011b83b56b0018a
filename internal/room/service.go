package room

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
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
	Now    func() time.Time // default time.Now; a jump ahead is an outage, as when a laptop wakes
	Random rand.Source      // for ids, links and lots; default crypto/rand
	Limits Limits
	Hub    *live.Hub    // to share with other services; default a new one
	Logger *slog.Logger // for outages and background work; default slog.Default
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

	heartbeat *heartbeat

	hub       *live.Hub
	cache     *roomCache
	firstPage *lobbyCache // of the public part of the lobby

	onEnd atomic.Pointer[func(Room)]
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
		firstPage: newLobbyCache(),
	}
	s.cache = newRoomCache(s.hub)
	if config.Now != nil {
		s.clock = config.Now
	}
	s.heartbeat = &heartbeat{store: store, now: s.Now, log: s.log, onChange: func() { s.notify(Notice{All: true}) }}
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

// Ping returns nil if this server can take a move now. It finds out by writing a heartbeat.
func (s *Service) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.heartbeat.beat(ctx)
}

// Create opens a room in which p waits. The address is any text that stands for
// the visitor's network, and is kept, hashed, only while the room waits; an
// empty one is not capped. It refuses with [ErrTooManyRooms] or [ErrTooManyRoomsAtAddress].
func (s *Service) Create(ctx context.Context, p player.ID, name, address string, settings Settings) (Room, error) {
	r, err := New(settings, p, name, s.Now(), s.random)
	if err != nil {
		return Room{}, err
	}
	ctx, cancel := writeContext(ctx)
	defer cancel()
	if err := s.heartbeat.beforeChange(ctx); err != nil {
		return Room{}, err
	}
	uptime, _ := s.heartbeat.latest()
	r.Downtime = uptime.Downtime // earlier outages took nothing from this room
	if err := s.store.Insert(ctx, r, digest(address), s.limits); err != nil {
		return Room{}, err
	}
	s.committed(r)
	return r, nil
}

// Get returns a room, in whatever state, having judged its deadline. Any text will do as an id.
// While the database can be read but not written, it returns the room with its clock stopped.
func (s *Service) Get(ctx context.Context, id ID) (Room, error) {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	if uptime, failure := s.heartbeat.latest(); failure != nil {
		r, err := s.read(ctx, id) // load would wait for a write to fail
		if err != nil {
			return Room{}, err
		}
		return r.preview(uptime, s.Now()), nil
	}
	r, _, err := s.load(ctx, id)
	if r.ID == "" {
		return Room{}, err
	}
	return r, nil
}

// previews brings the rooms of a list up to date in place. It saves nothing, since the sweeper is about to.
func (s *Service) previews(ctx context.Context, rooms []Room) []Room {
	uptime, now := s.heartbeat.recent(ctx, rooms), s.Now()
	for i, r := range rooms {
		rooms[i] = r.preview(uptime, now)
	}
	return rooms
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
