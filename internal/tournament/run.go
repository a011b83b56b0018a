package tournament

import (
	"context"
	"errors"
	"time"

	"hex/internal/room"
)

const (
	// checkInterval is how late a round may start by itself, or a stopped server's work be taken over.
	checkInterval = 500 * time.Millisecond
	sweepInterval = time.Minute
)

// Run takes in results, starts rounds that are due and deletes old tournaments, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	checks, sweeps := time.Tick(checkInterval), time.Tick(sweepInterval)
	failing := false
	for {
		var err error
		select {
		case <-ctx.Done():
			return
		case <-sweeps:
			err = s.Sweep(ctx)
		case <-checks:
			err = s.CatchUp(ctx)
		case <-s.roomEnded:
			err = s.CatchUp(ctx)
		}
		// The rooms' heartbeat logs an outage of the database.
		failed := err != nil && ctx.Err() == nil && !errors.Is(err, room.ErrUnavailable)
		if failed && !failing {
			s.log.Warn("tournaments: background work is failing", "error", err)
		}
		failing = failed
	}
}

// CatchUp does all that is due in any tournament. Run calls it.
func (s *Service) CatchUp(ctx context.Context) (failures error) {
	listing, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	ids, failures := s.store.DueTournaments(listing, s.Now())
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		writing, cancel := writeContext(ctx)
		t, err := s.read(writing, id)
		if err == nil {
			_, err = s.catchUp(writing, t)
		}
		cancel()
		if !errors.Is(err, ErrNotFound) {
			failures = errors.Join(failures, err) // one unreadable tournament must not hold up the rest
		}
	}
	return failures
}

// Sweep deletes some of the tournaments that have expired. Run calls it.
func (s *Service) Sweep(ctx context.Context) error {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	return s.store.SweepTournaments(ctx, s.Now())
}
