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
// There are four queues. Most levels need milliseconds, and take the
// next free worker. Proofs and assessments yield to moves: no more of them than
// half the workers are ever running or ahead of a move. Brief analyses have a
// like queue of their own, so that they do not wait behind long ones.
//
// In each queue the clients named by [WithClient] take turns. One client may fill
// a queue, but then loses its latest places to clients that have fewer.
type Pool struct {
	lanes     [queues]*lane
	scheduler *scheduler
}

// A laneID names one of a pool's lanes.
type laneID int

const (
	quickQueue laneID = iota // moves that need milliseconds
	slowQueue                // moves of the highest levels
	studyQueue               // proofs and assessments
	briefQueue               // analyses that are cut short within a fraction of a second
	queues
)

// NewPool returns a pool that runs up to workers searches, at least one,
// while up to queue more of each kind wait.
func NewPool(workers, queue int) *Pool {
	workers, queue = max(workers, 1), max(queue, 0)
	half := max(workers/2, 1)
	return &Pool{
		scheduler: &scheduler{idle: workers},
		lanes: [queues]*lane{
			quickQueue: {capacity: workers + queue, maxActive: workers + queue},
			slowQueue:  {capacity: workers + queue, maxActive: workers},
			studyQueue: {capacity: half + queue, maxActive: half},
			briefQueue: {capacity: half + queue, maxActive: half},
		},
	}
}

type clientKey struct{}

// WithClient names the client on whose behalf a [Pool] is asked, such as a network address.
// Callers with no name count as one client.
func WithClient(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, clientKey{}, name)
}

// Choose is [Choose] within the pool's bounds. It returns [ErrBusy] if the queue is full, if another
// client is given its place, or after waiting 10 s. It gives up its place as soon as ctx ends.
func (p *Pool) Choose(ctx context.Context, pos hexgame.Position, opts Options) (Choice, error) {
	opts.Threads = 1
	level, _ := opts.Level.spec() // Choose refuses an unknown one
	return inTurn(ctx, p.scheduler, p.lanes[level.queue], func() (Choice, error) { return Choose(ctx, pos, opts) })
}

// Solve is [Solve] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Solve(ctx context.Context, pos hexgame.Position, opts SolveOptions) (Solution, error) {
	return inTurn(ctx, p.scheduler, p.lanes[studyQueue], func() (Solution, error) { return Solve(ctx, pos, opts) })
}

// Assess is [Assess] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Assess(ctx context.Context, pos hexgame.Position, opts AssessOptions) (Assessment, error) {
	return inTurn(ctx, p.scheduler, p.lanes[studyQueue], func() (Assessment, error) { return Assess(ctx, pos, opts) })
}

// Load counts the searches that are running, and those that wait.
func (p *Pool) Load() (running, waiting int) {
	p.scheduler.mu.Lock()
	defer p.scheduler.mu.Unlock()
	for _, l := range p.lanes {
		running += l.running
		waiting += l.waiting.length
	}
	return running, waiting
}
