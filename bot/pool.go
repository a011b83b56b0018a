package bot

import (
	"context"
	"errors"

	"hex/hexgame"
)

// ErrBusy means that a [Pool] has no room for another search.
var ErrBusy = errors.New("too many searches are waiting")

// A Pool bounds how many searches run at once and how many wait their turn.
// Searches run on their callers' goroutines, so a Pool needs no closing.
type Pool struct {
	admitted chan struct{} // a token for each search, running or waiting
	running  chan struct{}
}

// NewPool returns a pool that runs up to workers searches, at least one,
// while up to queue more wait.
func NewPool(workers, queue int) *Pool {
	workers = max(workers, 1)
	return &Pool{
		admitted: make(chan struct{}, workers+max(queue, 0)),
		running:  make(chan struct{}, workers),
	}
}

// Choose is [Choose] within the pool's bounds. It returns [ErrBusy] at once if
// the queue is full, and gives up its place as soon as ctx ends.
func (p *Pool) Choose(ctx context.Context, pos hexgame.Position, opts Options) (Choice, error) {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return Choice{}, ErrBusy
	}
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
	case <-ctx.Done():
		return Choice{}, ctx.Err()
	}
	return Choose(ctx, pos, opts)
}
