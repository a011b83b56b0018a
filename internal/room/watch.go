package room

import (
	"context"
	"errors"
	"fmt"

	"hex/internal/player"
)

// A signal holds at most one "look again", so a slow reader delays nobody.
type signal chan struct{}

func raisedSignal() signal {
	s := make(signal, 1)
	s.raise()
	return s
}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// A turnstile lets one watcher read the database on behalf of the rest.
type turnstile chan struct{}

func (t turnstile) enter(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
}

func (t turnstile) leave() { <-t }

// A Watch follows one room for one stream or long poll:
//
//	w := rooms.Watch(id, player)
//	defer w.Close()
//	for {
//		select {
//		case <-ctx.Done():
//			return
//		case <-w.Changed():
//			r, err := w.Room(ctx)
//			// Send what differs in r.Revision and r.Online, or say that rooms are away.
//		}
//	}
type Watch struct {
	service *Service
	topic   *topic
	player  player.Key
	changed signal
}

// Watch starts to follow a room. From the first call of [Watch.Room] until a few
// seconds after [Watch.Close], any seat that p holds there is Online.
func (s *Service) Watch(id ID, p player.ID) *Watch {
	w := &Watch{service: s, player: p.Key(), changed: raisedSignal()}
	s.rooms.add(id, w)
	return w
}

// Changed yields when the room may have changed, and once at the start, so that
// nothing is missed between a page and its stream. It also yields when the
// database goes or comes back. It is never closed.
func (w *Watch) Changed() <-chan struct{} { return w.changed }

// Room returns the room as it is now, usually without reading the database.
// After [ErrUnavailable], keep waiting: Changed yields when it is worth trying again.
func (w *Watch) Room(ctx context.Context) (Room, error) {
	r, err := w.look(ctx)
	if errors.Is(err, ErrUnavailable) {
		w.service.rooms.failed(w)
	}
	return r, err
}

func (w *Watch) look(ctx context.Context) (Room, error) {
	s, t := w.service, w.topic
	if c := s.rooms.cached(t); c.current(s.Now()) {
		return c.room, nil
	}
	if err := t.loading.enter(ctx); err != nil {
		return Room{}, err
	}
	defer t.loading.leave()
	before := s.rooms.cached(t)
	if before.current(s.Now()) {
		return before.room, nil
	}
	r, err := s.Get(ctx, t.id)
	if err != nil {
		return Room{}, err
	}
	return s.rooms.loaded(w, before, r), nil
}

// Close ends the watch. It may be called more than once.
func (w *Watch) Close() { w.service.rooms.remove(w) }
