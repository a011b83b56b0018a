package bot

import (
	"context"
	"errors"
	"slices"
	"sync"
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
//
// In each queue the clients named by [WithClient] take turns. One client may fill
// a queue, but then loses its latest places to clients that have fewer.
type Pool struct {
	lanes [queues]*lane

	mu   sync.Mutex // also guards the lanes
	idle int        // workers
	// claims says which lanes get the next workers, in order. The lane chooses the search.
	claims []*lane
}

// A laneID names one of a pool's lanes.
type laneID int

const (
	quickQueue laneID = iota // moves that need milliseconds
	slowQueue                // moves that search with the net
	studyQueue               // proofs and assessments
	queues
)

// A lane is a queue for one kind of search.
type lane struct {
	capacity  int // the most searches, running or waiting
	maxActive int // the most that may be running or have a claim on a worker

	running, claimed int
	waiting          fairQueue
}

// NewPool returns a pool that runs up to workers searches, at least one,
// while up to queue more of each kind wait.
func NewPool(workers, queue int) *Pool {
	workers, queue = max(workers, 1), max(queue, 0)
	half := max(workers/2, 1)
	return &Pool{
		idle: workers,
		lanes: [queues]*lane{
			quickQueue: {capacity: workers + queue, maxActive: workers + queue},
			slowQueue:  {capacity: workers + queue, maxActive: workers},
			studyQueue: {capacity: half + queue, maxActive: half},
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
	return inTurn(ctx, p, p.lanes[level.queue], func() (Choice, error) { return Choose(ctx, pos, opts) })
}

// Solve is [Solve] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Solve(ctx context.Context, pos hexgame.Position, opts SolveOptions) (Solution, error) {
	return inTurn(ctx, p, p.lanes[studyQueue], func() (Solution, error) { return Solve(ctx, pos, opts) })
}

// Assess is [Assess] within the pool's bounds, with the errors of [Pool.Choose].
func (p *Pool) Assess(ctx context.Context, pos hexgame.Position, opts AssessOptions) (Assessment, error) {
	return inTurn(ctx, p, p.lanes[studyQueue], func() (Assessment, error) { return Assess(ctx, pos, opts) })
}

// Load counts the searches that are running, and those that wait.
func (p *Pool) Load() (running, waiting int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.lanes {
		running += l.running
		waiting += l.waiting.length
	}
	return running, waiting
}

// inTurn runs search once it has a worker.
func inTurn[T any](ctx context.Context, p *Pool, l *lane, search func() (T, error)) (none T, err error) {
	client, _ := ctx.Value(clientKey{}).(string)
	t := &ticket{client: client, answer: make(chan error, 1)}
	p.join(l, t)
	select {
	case err = <-t.answer:
	case <-time.After(longestWait):
		err = p.leave(l, t, ErrBusy)
	case <-ctx.Done():
		err = p.leave(l, t, ctx.Err())
	}
	if err != nil {
		return none, err
	}
	defer p.finish(l)
	return search()
}

// join puts t in the lane's queue. If that is full, either t or another ticket is refused.
func (p *Pool) join(l *lane, t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if l.running+l.waiting.length == l.capacity {
		evicted := l.waiting.evictFor(t.client)
		if evicted == nil {
			t.answer <- ErrBusy
			return
		}
		evicted.answer <- ErrBusy
	}
	l.waiting.push(t)
	p.dispatch(l)
}

// leave takes t out of the queue and returns reason. If t was answered meanwhile, it returns that answer.
func (p *Pool) leave(l *lane, t *ticket, reason error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !l.waiting.remove(t) {
		return <-t.answer
	}
	if l.claimed > l.waiting.length {
		l.claimed--
		for i, claimant := range slices.Backward(p.claims) {
			if claimant == l {
				p.claims = slices.Delete(p.claims, i, i+1)
				break
			}
		}
	}
	return reason
}

func (p *Pool) finish(l *lane) {
	p.mu.Lock()
	defer p.mu.Unlock()
	l.running--
	p.idle++
	p.dispatch(l)
}

// dispatch makes the claims that a change in one lane allows, and gives out the idle workers.
func (p *Pool) dispatch(changed *lane) {
	for changed.claimed < min(changed.waiting.length, changed.maxActive-changed.running) {
		changed.claimed++
		p.claims = append(p.claims, changed)
	}
	for ; p.idle > 0 && len(p.claims) > 0; p.idle-- {
		l := p.claims[0]
		p.claims = p.claims[1:]
		l.claimed--
		l.running++
		l.waiting.pop().answer <- nil
	}
}
