package room

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	taskInterval   = 250 * time.Millisecond // how late a timeout or an arrival may be announced
	sweepBatch     = 100
	deleteInterval = time.Minute
)

// Run does the background work until ctx ends: it writes heartbeats, listens to
// other servers, judges deadlines and records presence. It returns once all of
// that has stopped. Its pace is set by real time, whatever Config.Now says.
//
// While it runs, this server counts as able to take moves. So end it as soon as
// the server stops accepting requests; those in flight can finish without it.
func (s *Service) Run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { s.heartbeat.run(ctx) })
	wg.Go(func() { s.store.Listen(ctx, s.notify) })
	wg.Go(func() { s.repeat(ctx, "judge deadlines", s.sweep) })
	wg.Go(func() { s.repeat(ctx, "give time back", s.outageSweeper()) })
	wg.Go(func() { s.repeat(ctx, "record presence", newPresenceTracker(s).update) })
	wg.Go(func() { s.repeat(ctx, "delete unused rooms", s.unusedDeleter()) })
	wg.Go(func() { s.repeat(ctx, "wake watchers", s.ringAlarms) })
	wg.Go(func() { s.repeat(ctx, "keep the lobby", s.lobbyKeeper()) })
	wg.Wait()
}

// repeat does a task until ctx ends, and logs only the start and end of a run of failures.
// While the database takes no writes at all it waits, and the heartbeat does the logging.
func (s *Service) repeat(ctx context.Context, name string, task func(context.Context) error) {
	ticker := time.NewTicker(taskInterval)
	defer ticker.Stop()
	const failuresBeforeWarning = 2 // a single one may be from an outage that has just ended
	failures := 0
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if _, failure := s.heartbeat.latest(); failure != nil {
			continue
		}
		bounded, cancel := context.WithTimeout(ctx, storeTimeout)
		err := task(bounded)
		cancel()
		switch {
		case ctx.Err() != nil:
			return
		case errors.Is(err, ErrUnavailable) && s.heartbeat.beat(ctx) != nil:
			// The heartbeat has logged it.
		case err != nil:
			failures++
			if failures == failuresBeforeWarning {
				s.log.Warn("rooms: background work is failing", "task", name, "error", err)
			}
		default:
			if failures >= failuresBeforeWarning {
				s.log.Info("rooms: background work has recovered", "task", name)
			}
			failures = 0
		}
	}
}

// sweep judges the rooms that nobody has looked at since their deadline.
func (s *Service) sweep(ctx context.Context) error {
	overdue, err := s.store.Overdue(ctx, s.Now(), sweepBatch)
	if err != nil {
		return err
	}
	s.hub.Retry() // the database answers, so watchers whose read failed may try again
	return s.settleAll(ctx, overdue)
}

// outageSweeper returns the task that gives time back to the rooms that nobody has looked at since an outage.
func (s *Service) outageSweeper() func(context.Context) error {
	var swept time.Duration // the downtime that every room has counted
	return func(ctx context.Context) error {
		uptime, _ := s.heartbeat.latest()
		if uptime.Downtime == swept {
			return nil
		}
		owed, err := s.store.OwedTime(ctx, uptime.Downtime, sweepBatch)
		if err != nil {
			return err
		}
		if len(owed) == 0 {
			swept = uptime.Downtime
		}
		return s.settleAll(ctx, owed)
	}
}

// settleAll does as many rooms as it can before ctx ends.
func (s *Service) settleAll(ctx context.Context, ids []ID) (failures error) {
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		writing, cancel := writeContext(ctx)
		_, _, err := s.load(writing, id)
		cancel()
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
		err := s.store.DeleteUnused(ctx, now.Add(-UnusedKept))
		if err == nil {
			last = now
		}
		return err
	}
}
