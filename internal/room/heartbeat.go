package room

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
)

const (
	heartbeatInterval = 500 * time.Millisecond
	// causeInterval is the least time before a failure that goes on is logged again, with a new cause.
	causeInterval = 5 * time.Minute
)

// A heartbeat proves that this server can take moves, by writing the time to the database.
type heartbeat struct {
	store    Store
	now      func() time.Time
	log      *slog.Logger
	onChange func() // called when heartbeats start or stop failing, and when the downtime has grown
	// started is zero unless the clock is a test's, whose jumps are not outages. See Config.
	started time.Time

	writing singleflight.Group

	mu       sync.Mutex
	uptime   Uptime // as of this server's latest heartbeat
	failure  error  // of the latest heartbeat
	logged   string // the cause of failure that was logged last
	loggedAt time.Time
}

// run beats until ctx ends.
func (h *heartbeat) run(ctx context.Context) {
	ticker := time.NewTicker(heartbeatInterval)
	defer ticker.Stop()
	for {
		_ = h.beat(context.WithoutCancel(ctx)) // it logs its failure
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// latest returns the record as this server last wrote it, and why its latest heartbeat failed, if it did.
func (h *heartbeat) latest() (Uptime, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.uptime, h.failure
}

// recent is latest for a reader. It first beats if that is overdue, unless the database is known to refuse.
func (h *heartbeat) recent(ctx context.Context) Uptime {
	if uptime, failure := h.latest(); failure == nil && h.now().Sub(uptime.Alive) >= minOutage {
		_ = h.beat(ctx) // the old record will do for a preview
	}
	uptime, _ := h.latest()
	return uptime
}

// beat writes a heartbeat, or waits for the one that is being written.
func (h *heartbeat) beat(ctx context.Context) error {
	select {
	case result := <-h.writing.DoChan("", func() (any, error) { return nil, h.write() }):
		return result.Err
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
}

func (h *heartbeat) write() error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	known, failure := h.latest()
	var before, after Uptime
	err := h.store.UpdateUptime(ctx, func(stored Uptime) Uptime {
		now := h.now() // not earlier, since the wait for the lock is part of the outage
		upSince := now
		if failure == nil && !h.started.IsZero() {
			upSince = h.started
		}
		before, after = stored, stored.after(upSince, now)
		return after
	})
	if err != nil {
		h.failed(err)
		if failure == nil {
			h.onChange()
		}
		return err
	}

	h.mu.Lock()
	h.uptime, h.failure = after, nil
	h.mu.Unlock()
	if failure != nil {
		h.log.Info("the database takes moves again")
	}
	if outage := after.Downtime - before.Downtime; outage > 0 {
		h.log.Info("online games get back the time in which no server could take a move", "time", outage)
	}
	if failure != nil || after.Downtime != known.Downtime {
		h.onChange()
	}
	return nil
}

func (h *heartbeat) failed(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.now()
	newCause := err.Error() != h.logged && now.Sub(h.loggedAt) >= causeInterval
	if h.failure == nil || newCause {
		h.log.Error("the database cannot take moves; online games wait until it can", "error", err)
		h.logged, h.loggedAt = err.Error(), now
	}
	h.failure = err
}
