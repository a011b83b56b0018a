// Package archive keeps a player's games: local ones that have ended or left their
// cookie, and online ones, which it reads from the rooms. It also joins two players
// into one, by a private link.
//
// Saving is idempotent, so a caller that is in doubt saves again. A game's first result
// stands, another ending is a game of its own, and a deleted game stays deleted.
package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"hex/internal/room"
)

// The reasons for which something is not done.
var (
	ErrNotFound     = errors.New("no such game or link")
	ErrAddressLimit = errors.New("too many games were saved from this address today")
	// ErrUnavailable is the same as for rooms, which are in the same database.
	ErrUnavailable = room.ErrUnavailable
)

const (
	// KeptYears is how long a player's games outlast the last one that was saved.
	KeptYears = 2
	// AddressKept is how long a game counts towards the limit of its address.
	AddressKept = 24 * time.Hour

	storeTimeout = 3 * time.Second
)

// Limits cap the local games that are stored.
type Limits struct {
	PerPlayer  int // default 5,000; the oldest makes room for a new one
	PerAddress int // in a day; default 5,000, for several classrooms behind one address
}

// Config is what a [Service] needs besides its store. Every field has a default.
type Config struct {
	Now    func() time.Time
	Limits Limits
	Logger *slog.Logger
}

// A Service reads and changes stored games. It is safe for concurrent use.
type Service struct {
	store  Store
	now    func() time.Time
	limits Limits
	log    *slog.Logger
	// waiting holds the games that Run is to save.
	waiting chan Batch
}

// NewService returns a service over store. Call [Service.Run] too.
func NewService(store Store, config Config) *Service {
	s := &Service{
		store: store, now: time.Now, log: cmp.Or(config.Logger, slog.Default()),
		limits: Limits{
			PerPlayer:  cmp.Or(config.Limits.PerPlayer, 5000),
			PerAddress: cmp.Or(config.Limits.PerAddress, 5000),
		},
		waiting: make(chan Batch, mostWaiting),
	}
	if config.Now != nil {
		s.now = config.Now
	}
	return s
}

// Limits returns the limits in force.
func (s *Service) Limits() Limits { return s.limits }

// write runs a change to its end, but waits for it only as long as ctx lasts. So a
// locked database holds nobody up, and after ErrUnavailable the change may still be made.
func write(ctx context.Context, change func(context.Context) error) error {
	done := make(chan error, 1)
	go func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
		defer cancel()
		done <- change(ctx)
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
}
