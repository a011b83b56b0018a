package live

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// A Cache lets the subscribers of one hub share a value, so that a signal to
// thousands of them causes one load. It is safe for concurrent use.
type Cache[T any] struct {
	lock     *semaphore.Weighted // not a mutex, so that a caller can give up
	value    T
	loadedAt int64 // Hub.sequence when the load of value began
}

// NewCache returns an empty cache.
func NewCache[T any]() *Cache[T] { return &Cache[T]{lock: semaphore.NewWeighted(1)} }

// Get returns a value whose load began after the latest signal to s. It calls
// load if it has none. Its error is that of load, or of ctx.
func (c *Cache[T]) Get(ctx context.Context, s *Subscription, load func() (T, error)) (T, error) {
	var none T
	if err := c.lock.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer c.lock.Release(1)

	s.hub.mu.Lock()
	signalled, sequence := s.signalled, s.hub.sequence
	s.hub.mu.Unlock()
	if c.loadedAt < signalled {
		value, err := load()
		if err != nil {
			return none, err
		}
		c.value, c.loadedAt = value, sequence
	}
	return c.value, nil
}
