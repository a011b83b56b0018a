package bot

import (
	"context"
	"time"

	"hex/bot/internal/search"
)

// A timer ends one search.
type timer struct {
	ctx    context.Context
	now    func() time.Time
	start  time.Time
	length time.Duration
	// expired is set once isUp has returned true.
	expired bool
}

// startTimer reads the time from now, or from time.Now if that is nil.
func startTimer(ctx context.Context, now func() time.Time, length time.Duration) *timer {
	if now == nil {
		now = time.Now
	}
	return &timer{ctx: ctx, now: now, start: now(), length: length}
}

func (t *timer) isUp() bool {
	t.expired = t.expired || t.ctx.Err() != nil || t.now().Sub(t.start) >= t.length
	return t.expired
}

// elapsed is the part of the time that has gone.
func (t *timer) elapsed() float64 { return float64(t.now().Sub(t.start)) / float64(t.length) }

// limit ends a search of the net at so many evaluations, or when the time is up.
func (t *timer) limit(evaluations int) search.Limit {
	return search.Limit{Evaluations: evaluations, Stop: t.isUp, Elapsed: t.elapsed}
}
