package room

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
)

// causeInterval is the least time before a failure that goes on is logged again, with a new cause.
const causeInterval = 5 * time.Minute

// A heartbeat proves that this server can take moves, by writing the time to the database.
// It writes as often as the rooms' deadlines need. In between it only checks the database, which writes nothing.
type heartbeat struct {
	store    Store
	now      func() time.Time
	log      *slog.Logger
	onChange func() // called when heartbeats start or stop failing, and when the downtime has grown

	calls singleflight.Group // one write or check at a time

	mu        sync.Mutex
	uptime    Uptime    // as of this server's latest heartbeat or check
	deadlines Deadlines // likewise
	failure   error     // of the latest heartbeat or check
	logged    string    // the cause of failure that was logged last
	loggedAt  time.Time
	// steady is when the present unbroken run of heartbeats and checks began, and checked is its latest.
	steady, checked time.Time
}

// run ticks until ctx ends.
func (h *heartbeat) run(ctx context.Context) {
	ticker := time.NewTicker(fastPace)
	defer ticker.Stop()
	for {
		h.tick()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// tick writes a heartbeat if one is due, and otherwise checks the database. Both log their failure.
func (h *heartbeat) tick() {
	_, _, _ = h.calls.Do("", func() (wrote any, err error) {
		if !h.due() {
			if err := h.check(); err != nil || !h.due() {
				return false, err
			}
		}
		return true, h.write()
	})
}

// due is also true after a failure, since only a write shows that the failure is over.
func (h *heartbeat) due() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.failure != nil || h.uptime.due(h.deadlines, h.now())
}

// latest returns the record as this server last saw it, and why its latest heartbeat or check failed, if it did.
func (h *heartbeat) latest() (Uptime, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.uptime, h.failure
}

// steadySince returns since when this server has been able to take moves without a break.
// Unlike the downtime, that is also known while no room has a deadline.
func (h *heartbeat) steadySince() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	if now := h.now(); !h.isSteady(now) {
		return now
	}
	return h.steady
}

// isSteady is false after a failure, and after a pause that was long enough to drop a player from the record.
func (h *heartbeat) isSteady(now time.Time) bool {
	return h.failure == nil && now.Sub(h.checked).Abs() <= presenceGrace
}

// recent is latest for a reader of rooms. It first beats if one of them needs it, unless the database is failing.
func (h *heartbeat) recent(ctx context.Context, rooms []Room) Uptime {
	uptime, failure := h.latest()
	now := h.now()
	if failure == nil && slices.ContainsFunc(rooms, func(r Room) bool { return !uptime.settles(r, now) }) {
		_ = h.beat(ctx) // the old record will do for a preview
		uptime, _ = h.latest()
	}
	return uptime
}

// beforeChange beats unless a heartbeat has just been written. A change to a room may make
// the pace faster, and the quiet time before the change must not then count as an outage.
func (h *heartbeat) beforeChange(ctx context.Context) error {
	const justWritten = fastPace * 3 / 2 // so that the fast pace needs no extra heartbeats
	if uptime, _ := h.latest(); h.now().Sub(uptime.Alive).Abs() < justWritten {
		return nil
	}
	return h.beat(ctx)
}

// beat writes a heartbeat, or waits for the one that is being written.
func (h *heartbeat) beat(ctx context.Context) error {
	for {
		select {
		case result := <-h.calls.DoChan("", func() (wrote any, err error) { return true, h.write() }):
			if wrote := result.Val.(bool); wrote || result.Err != nil {
				return result.Err
			}
		case <-ctx.Done():
			return unavailable(ctx.Err())
		}
	}
}

func (h *heartbeat) check() error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	uptime, deadlines, err := h.store.CheckUptime(ctx)
	if err != nil {
		h.failed(err)
		return err
	}
	h.succeeded(uptime, deadlines, 0)
	return nil
}

func (h *heartbeat) write() error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	var before, after Uptime
	var deadlines Deadlines
	err := h.store.UpdateUptime(ctx, func(stored Uptime, d Deadlines) Uptime {
		now := h.now() // not earlier, since the wait for the lock is part of the outage
		before, after, deadlines = stored, stored.after(d, now), d
		return after
	})
	if err != nil {
		h.failed(err)
		return err
	}
	h.succeeded(after, deadlines, after.Downtime-before.Downtime)
	return nil
}

// succeeded takes in the record, and the length of the outage that this server has just added to it.
func (h *heartbeat) succeeded(uptime Uptime, deadlines Deadlines, outage time.Duration) {
	h.mu.Lock()
	recovered, grown := h.failure != nil, uptime.Downtime != h.uptime.Downtime
	now := h.now()
	if !h.isSteady(now) {
		h.steady = now
	}
	h.uptime, h.deadlines, h.failure, h.checked = uptime, deadlines, nil, now
	h.mu.Unlock()
	if recovered {
		h.log.Info("the database takes moves again")
	}
	if outage > 0 {
		h.log.Info("online games get back the time in which no server could take a move", "time", outage)
	}
	if recovered || grown {
		h.onChange()
	}
}

func (h *heartbeat) failed(err error) {
	h.mu.Lock()
	now, first := h.now(), h.failure == nil
	newCause := err.Error() != h.logged && now.Sub(h.loggedAt) >= causeInterval
	if first || newCause {
		h.log.Error("the database cannot take moves; online games wait until it can", "error", err)
		h.logged, h.loggedAt = err.Error(), now
	}
	h.failure = err
	h.mu.Unlock()
	if first {
		h.onChange()
	}
}
