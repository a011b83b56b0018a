package room

import (
	"context"
	"time"
)

// A LobbyStore is the part of a [Store] that finds rooms for strangers.
type LobbyStore interface {
	// Census counts rooms that are waiting, and people in games changed after since.
	Census(ctx context.Context, now, since time.Time) (Census, error)
	// Listed returns listed rooms that are waiting, then those playing and changed after since.
	Listed(ctx context.Context, now, since time.Time, offset, limit int) ([]Room, error)
}
