package tournament

import (
	"context"
	"errors"
	"slices"
	"sync"
)

type transition func(Tournament) (Tournament, error)

// A writer gathers one tournament's changes on this server, so that a whole field which joins at once
// needs a few writes and not one each. It has no goroutine: whoever gets the turn writes for all who wait.
type writer struct {
	turn chan struct{} // full during a write

	mu    sync.Mutex
	queue []*queuedChange // bounded by its callers, who each wait for their own
}

type queuedChange struct {
	apply transition
	done  chan struct{}

	// Set before done is closed.
	after Tournament
	err   error
}

func (w *writer) add(c *queuedChange) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, c)
}

// withdraw reports whether c was still queued, and so will never be made.
func (w *writer) withdraw(c *queuedChange) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.Index(w.queue, c)
	if i >= 0 {
		w.queue = slices.Delete(w.queue, i, i+1)
	}
	return i >= 0
}

func (w *writer) takeAll() (batch []*queuedChange) {
	w.mu.Lock()
	defer w.mu.Unlock()
	batch, w.queue = w.queue, nil
	return batch
}

// update takes in any new results and then applies a transition. It returns the tournament as stored afterwards.
func (s *Service) update(ctx context.Context, id ID, apply transition) (Tournament, error) {
	w, mine := &s.entry(id).writer, &queuedChange{apply: apply, done: make(chan struct{})}
	w.add(mine)
	select {
	case <-mine.done:
	case <-ctx.Done():
		if w.withdraw(mine) {
			return Tournament{}, unavailable(ctx.Err())
		}
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
		s.flush(ctx, id, w.takeAll())
	}
	<-mine.done
	return mine.after, mine.err
}

func (s *Service) flush(ctx context.Context, id ID, batch []*queuedChange) {
	if len(batch) == 0 {
		return
	}
	var after Tournament
	failure := errors.New("a change to the tournament panicked")
	defer func() {
		for _, c := range batch {
			if c.after = after; failure != nil {
				c.err = failure
			}
			close(c.done)
		}
	}()
	ctx, cancel := writeContext(ctx)
	defer cancel()
	after, failure = s.write(ctx, id, batch)
}

// write starts afresh whenever another server gets in first. It leaves each refusal with its change.
func (s *Service) write(ctx context.Context, id ID, batch []*queuedChange) (Tournament, error) {
	for {
		stored, err := s.read(ctx, id)
		if err != nil {
			return Tournament{}, err
		}
		ended, err := s.endedRooms(ctx, stored)
		if err != nil {
			return Tournament{}, err
		}
		next := stored.withResults(ended, s.Now())
		for _, c := range batch {
			next, c.err = c.apply(next)
		}
		if next.Revision == stored.Revision {
			return next, nil
		}
		switch err := s.store.UpdateTournament(ctx, stored, next); {
		case err == nil:
			s.entry(id).latest.Store(&next)
			s.hub.Signal(Topic(id))
			return next, nil
		case !errors.Is(err, ErrStale):
			return Tournament{}, err
		}
	}
}
