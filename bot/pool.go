package bot

import (
	"context"
	"errors"
	"time"

	"hex/hexgame"
)

// ErrBusy means that a [Pool] has no room for another search.
var ErrBusy = errors.New("too many searches are waiting")

// longestWait is for a turn. It does not bound the search that follows, or an
// overloaded pool would start each one just in time to throw it away.
const longestWait = 10 * time.Second

// A Pool bounds how many searches run at once and how many wait their turn.
// Searches run on their callers' goroutines, so a Pool needs no closing.
//
// There are three queues. The levels below Master need milliseconds, and take the
// next free worker. Proofs and assessments yield to moves: no more of them than
// half the workers are ever running or ahead of a move.
type Pool struct {
	running                chan struct{}
	quick, master, studies lane
}

// A lane is a queue for one kind of search.
type lane struct {
	admitted chan struct{} // a token for each search, running or waiting
	ahead    chan struct{} // a token for each that may take a worker
}

func newLane(ahead, queue int) lane {
	return lane{admitted: make(chan struct{}, ahead+queue), ahead: make(chan struct{}, ahead)}
}

// NewPool returns a pool that runs up to workers searches, at least one,
// while up to queue more of each kind wait.
func NewPool(workers, queue int) *Pool {
	workers, queue = max(workers, 1), max(queue, 0)
	return &Pool{
		running: make(chan struct{}, workers),
		quick:   newLane(workers+queue, 0),
		master:  newLane(workers, queue),
		studies: newLane(max(workers/2, 1), queue),
	}
}

// Choose is [Choose] within the pool's bounds. It returns [ErrBusy] at once if
// the queue is full, or after waiting 10 s, and gives up its place as soon as ctx ends.
func (p *Pool) Choose(ctx context.Context, pos hexgame.Position, opts Options) (Choice, error) {
	opts.Threads = 1
	l := p.quick
	if opts.Level == Master {
		l = p.master
	}
	return inTurn(ctx, p, l, func() (Choice, error) { return Choose(ctx, pos, opts) })
}

// Solve is [Solve] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Solve(ctx context.Context, pos hexgame.Position, opts SolveOptions) (Solution, error) {
	return inTurn(ctx, p, p.studies, func() (Solution, error) { return Solve(ctx, pos, opts) })
}

// Assess is [Assess] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Assess(ctx context.Context, pos hexgame.Position, opts AssessOptions) (Assessment, error) {
	return inTurn(ctx, p, p.studies, func() (Assessment, error) { return Assess(ctx, pos, opts) })
}

// Load counts the searches that are running, and those that wait.
func (p *Pool) Load() (running, waiting int) {
	running = len(p.running)
	return running, max(0, len(p.quick.admitted)+len(p.master.admitted)+len(p.studies.admitted)-running)
}

// inTurn runs search once its lane and a worker are free.
func inTurn[T any](ctx context.Context, p *Pool, l lane, search func() (T, error)) (none T, err error) {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return none, ErrBusy
	}
	tooLong := time.After(longestWait)
	for _, gate := range []chan struct{}{l.ahead, p.running} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-tooLong:
			return none, ErrBusy
		case <-ctx.Done():
			return none, ctx.Err()
		}
	}
	return search()
}
