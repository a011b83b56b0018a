// Package roomtest helps tests that run a [room.Service] on a fake clock.
package roomtest

import (
	"context"

	"hex/internal/room"
)

// WithoutOutages returns a store in which no gap between heartbeats is an outage.
// With it, a jump of the fake clock spends the players' time.
func WithoutOutages(store room.Store) room.Store { return withoutOutages{store} }

type withoutOutages struct{ room.Store }

// UpdateUptime hides the deadlines, since a gap counts only while there is one.
func (s withoutOutages) UpdateUptime(ctx context.Context, update func(room.Uptime, room.Deadlines) room.Uptime) error {
	return s.Store.UpdateUptime(ctx, func(stored room.Uptime, _ room.Deadlines) room.Uptime {
		return update(stored, room.Deadlines{})
	})
}
