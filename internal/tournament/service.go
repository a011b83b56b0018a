package tournament

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hex/internal/live"
	"hex/internal/player"
	"hex/internal/room"
)

const (
	readTimeout = 3 * time.Second
	// writeTimeout allows for opening the rooms of a whole round, and for attempts that other servers spoil.
	writeTimeout = 8 * time.Second
)

// Limits cap the creation of tournaments.
type Limits struct {
	PerPlayer  int // that are unfinished; default 20
	PerAddress int // within AddressKept; default 200
}

// Config is what a [Service] needs besides its store and rooms. Every field has a default.
type Config struct {
	Limits Limits
	Logger *slog.Logger
	// Random returns the source of ids, codes and lots for one change. The default cannot be guessed.
	Random func() rand.Source
}

// A Service reads and changes stored tournaments, and keeps their rooms in step. It is safe for concurrent use.
//
// A method that refuses something returns the current tournament with the reason, unless there is none
// to show. After room.ErrUnavailable an action may still have been committed; it is safe to send again.
type Service struct {
	store  Store
	rooms  *room.Service
	hub    *live.Hub
	limits Limits
	log    *slog.Logger
	random func() rand.Source

	cache     *lru.Cache[ID, *cacheEntry]
	roomEnded chan struct{} // wakes Run
}

// NewService returns a service over store, which must be that of rooms too. Call [Service.Run] as well.
func NewService(store Store, rooms *room.Service, config Config) *Service {
	s := &Service{
		store: store, rooms: rooms, hub: rooms.Hub(), log: cmp.Or(config.Logger, slog.Default()), random: config.Random,
		limits: Limits{
			PerPlayer:  cmp.Or(config.Limits.PerPlayer, 20),
			PerAddress: cmp.Or(config.Limits.PerAddress, 200),
		},
		roomEnded: make(chan struct{}, 1),
	}
	if s.random == nil {
		s.random = secureSource
	}
	s.cache, _ = lru.New[ID, *cacheEntry](cachedTournaments) // fails only for a size below 1
	rooms.OnEnd(func(room.Room) {
		select {
		case s.roomEnded <- struct{}{}:
		default:
		}
	})
	return s
}

func secureSource() rand.Source {
	var seed [32]byte
	cryptorand.Read(seed[:]) // documented never to fail
	return rand.NewChaCha8(seed)
}

// Now returns the time by which [Tournament.NextRoundAt] and the rooms' clocks are judged.
func (s *Service) Now() time.Time { return s.rooms.Now() }

// Create opens a tournament that p organises. The address is any text that stands for the
// visitor's network, and an empty one is not capped. A form that is sent twice makes one tournament.
func (s *Service) Create(ctx context.Context, p player.ID, address string, settings Settings) (Tournament, error) {
	t, err := New(settings, p, s.Now(), s.random())
	if err != nil {
		return Tournament{}, err
	}
	ctx, cancel := writeContext(ctx)
	defer cancel()
	return s.store.InsertTournament(ctx, t, Quota{Limits: s.limits, Address: digest(address)})
}

// Get returns a tournament with every result so far. Any text will do as an id.
// While the database can be read but not written, it returns the tournament as stored.
func (s *Service) Get(ctx context.Context, id ID) (Tournament, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	stored, err := s.read(ctx, id)
	if err != nil {
		return Tournament{}, err
	}
	if t, err := s.catchUp(ctx, stored); err == nil {
		return t, nil
	}
	return stored, nil // Run tries again, and logs a failure that lasts
}

// Act does a for p. The rooms have followed by the time it returns, unless the database failed meanwhile.
func (s *Service) Act(ctx context.Context, id ID, p player.ID, a Action) (Tournament, error) {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	return s.change(ctx, id, func(t Tournament) (Tournament, error) { return t.Act(p, a, s.Now(), s.random()) })
}

// Delete ends a tournament for its organiser, and forgets it. Its games stay in their players' lists.
func (s *Service) Delete(ctx context.Context, id ID, p player.ID) error {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	for {
		t, err := s.Act(ctx, id, p, Action{Kind: End})
		if err == nil {
			t, err = s.settleRooms(ctx, t) // no record will be left to finish this from
		}
		if err == nil {
			err = s.store.DeleteTournament(ctx, t)
		}
		if !errors.Is(err, ErrStale) {
			s.hub.Signal(Topic(id))
			return err
		}
	}
}

// Of lists the tournaments that p organises or plays in: the unfinished first, then the newest.
func (s *Service) Of(ctx context.Context, p player.ID, offset, limit int) ([]Summary, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	return s.store.TournamentsOf(ctx, p.Key(), offset, limit)
}

// Rooms returns the rooms of those games that have one.
func (s *Service) Rooms(ctx context.Context, games ...Game) (map[room.ID]room.Room, error) {
	var ids []room.ID
	for _, g := range games {
		if g.HasRoom() {
			ids = append(ids, g.Room)
		}
	}
	return s.roomsByID(ctx, ids)
}

// MovePlayer gives to whatever from organises or plays in, and can be called again after a failure.
// Where both have been paired, from stays an entrant, and kept is true.
func (s *Service) MovePlayer(ctx context.Context, from, to player.ID) (kept bool, err error) {
	const pageSize = 100
	for stayed := 0; ; {
		page, err := s.Of(ctx, from, stayed, pageSize)
		if err != nil || len(page) == 0 {
			return stayed > 0, err
		}
		for _, summary := range page {
			stays, err := s.movePlayerIn(ctx, summary.ID, from, to)
			if err != nil && !errors.Is(err, ErrNotFound) {
				return false, err
			}
			if stays {
				stayed++
			}
		}
	}
}

func (s *Service) movePlayerIn(ctx context.Context, id ID, from, to player.ID) (stays bool, err error) {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	t, err := s.change(ctx, id, func(t Tournament) (Tournament, error) {
		return t.changed(s.Now(), func(next *Tournament) error {
			next.merge(from, to, s.random())
			return nil
		})
	})
	_, entered := t.EntrantOf(from)
	return entered || t.IsOrganiser(from), err
}
