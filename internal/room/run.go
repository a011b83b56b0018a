package room

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	taskInterval = 250 * time.Millisecond // how late a timeout or an arrival may be announced
	sweepBatch   = 100
	// For unusedKept, the link of a room that nobody joined still says what became of it.
	unusedKept     = 30 * 24 * time.Hour
	deleteInterval = time.Minute
)

// Run does the background work until ctx ends: it hears other servers, judges
// deadlines and records presence. It returns once all of that has
// stopped. Its pace is set by real time, whatever Config.Now says.
func (s *Service) Run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { s.store.Listen(ctx, s.notify) })
	wg.Go(func() { s.repeat(ctx, "judge deadlines", s.sweep) })
	wg.Go(func() { s.repeat(ctx, "record presence", newPresenceTracker(s).update) })
	wg.Go(func() { s.repeat(ctx, "delete unused rooms", s.unusedDeleter()) })
	wg.Wait()
}

// repeat does a task until ctx ends, and logs only the start and end of a run of failures.
func (s *Service) repeat(ctx context.Context, name string, task func(context.Context) error) {
	ticker := time.NewTicker(taskInterval)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		bounded, cancel := context.WithTimeout(ctx, storeTimeout)
		err := task(bounded)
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
	// The database answers, so watchers whose read failed may try again.
	s.hub.Retry()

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

// unusedDeleter returns the task that deletes old rooms which nobody joined.
func (s *Service) unusedDeleter() func(context.Context) error {
	var last time.Time
	return func(ctx context.Context) error {
		now := s.Now()
		if now.Sub(last) < deleteInterval {
			return nil
		}
		err := s.store.DeleteUnused(ctx, now.Add(-unusedKept))
		if err == nil {
			last = now
		}
		return err
	}
}
