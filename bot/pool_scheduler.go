package bot

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A scheduler gives a pool's workers to its lanes.
type scheduler struct {
	mu   sync.Mutex // also guards the lanes
	idle int        // workers
	// claims says which lanes get the next workers, in order. The lane chooses the search.
	claims []*lane
}

// A lane is a queue for one kind of search.
type lane struct {
	capacity  int // the most searches, running or waiting
	maxActive int // the most that may be running or have a claim on a worker

	running, claimed int
	waiting          fairQueue
}

// inTurn runs search once it has a worker.
func inTurn[T any](ctx context.Context, s *scheduler, l *lane, search func() (T, error)) (none T, err error) {
	client, _ := ctx.Value(clientKey{}).(string)
	t := &ticket{client: client, answer: make(chan error, 1)}
	s.join(l, t)
	select {
	case err = <-t.answer:
	case <-time.After(longestWait):
		err = s.leave(l, t, ErrBusy)
	case <-ctx.Done():
		err = s.leave(l, t, ctx.Err())
	}
	if err != nil {
		return none, err
	}
	defer s.finish(l)
	return search()
}

// join puts t in the lane's queue. If that is full, either t or another ticket is refused.
func (s *scheduler) join(l *lane, t *ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.running+l.waiting.length == l.capacity {
		evicted := l.waiting.evictFor(t.client)
		if evicted == nil {
			t.answer <- ErrBusy
			return
		}
		evicted.answer <- ErrBusy
	}
	l.waiting.push(t)
	s.dispatch(l)
}

// leave takes t out of the queue and returns reason. If t was answered meanwhile, it returns that answer.
func (s *scheduler) leave(l *lane, t *ticket, reason error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !l.waiting.remove(t) {
		return <-t.answer
	}
	if l.claimed > l.waiting.length {
		l.claimed--
		for i, claimant := range slices.Backward(s.claims) {
			if claimant == l {
				s.claims = slices.Delete(s.claims, i, i+1)
				break
			}
		}
	}
	return reason
}

func (s *scheduler) finish(l *lane) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l.running--
	s.idle++
	s.dispatch(l)
}

// dispatch makes the claims that a change in one lane allows, and gives out the idle workers.
func (s *scheduler) dispatch(changed *lane) {
	for changed.claimed < min(changed.waiting.length, changed.maxActive-changed.running) {
		changed.claimed++
		s.claims = append(s.claims, changed)
	}
	for ; s.idle > 0 && len(s.claims) > 0; s.idle-- {
		l := s.claims[0]
		s.claims = s.claims[1:]
		l.claimed--
		l.running++
		l.waiting.pop().answer <- nil
	}
}
