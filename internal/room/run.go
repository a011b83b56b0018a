package room

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	choreInterval = 250 * time.Millisecond // how late a timeout or an arrival may be announced
	sweepBatch    = 100
	// For unusedKept, the link of a room that nobody joined still says what became of it.
	unusedKept     = 30 * 24 * time.Hour
	forgetInterval = time.Minute
)

// Run does the background work until ctx ends: it hears other servers, judges
// deadlines, keeps presence and signals lobbies. It returns once all of that has
// stopped. Its pace is set by real time, whatever Config.Now says.
func (s *Service) Run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { s.store.Listen(ctx, s.hear) })
	wg.Go(func() { s.lobbies.run(ctx) })
	wg.Go(func() { s.repeat(ctx, "judge deadlines", s.sweep) })
	wg.Go(func() { s.repeat(ctx, "record presence", newPresence(s).update) })
	wg.Go(func() { s.repeat(ctx, "forget unused rooms", s.forgetter()) })
	wg.Wait()
}

// repeat does a chore until ctx ends, and logs only the start and end of a run of failures.
func (s *Service) repeat(ctx context.Context, name string, chore func(context.Context) error) {
	ticker := time.NewTicker(choreInterval)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		bounded, cancel := context.WithTimeout(ctx, storeTimeout)
		err := chore(bounded)
		cancel()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			s.log.Warn("rooms: background work is failing", "task", name, "error", err)
		case err == nil && failing:
			s.log.Info("rooms: background work has recovered", "task", name)
		}
		failing = err != nil
	}
}

// sweep judges the rooms that nobody has looked at since their deadline.
func (s *Service) sweep(ctx context.Context) error {
	overdue, err := s.store.Overdue(ctx, s.Now(), sweepBatch)
	if err != nil {
		return err
	}
	// The database answers, so whoever was turned away may try again.
	s.rooms.retry()
	s.lobbies.retry()

	var failures error
	for _, id := range overdue {
		if ctx.Err() != nil {
			break
		}
		_, err := s.Get(ctx, id)
		failures = errors.Join(failures, err) // one unreadable room must not hold up the rest
	}
	return failures
}

// forgetter returns the chore that deletes old rooms which nobody joined.
func (s *Service) forgetter() func(context.Context) error {
	var last time.Time
	return func(ctx context.Context) error {
		now := s.Now()
		if now.Sub(last) < forgetInterval {
			return nil
		}
		err := s.store.Forget(ctx, now.Add(-unusedKept))
		if err == nil {
			last = now
		}
		return err
	}
}
