package room

import (
	"context"
	"errors"
	"sync"

	"hex/internal/live"
	"hex/internal/player"
)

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
	entry   *cacheEntry
	watcher watcher
	signals *live.Subscription
	closing sync.Once
}

// Watch starts to follow a room. From the first call of [Watch.Room] until a few
// seconds after [Watch.Close], any seat that p holds there is Online.
func (s *Service) Watch(id ID, p player.ID) *Watch { return s.watch(id, watcher{player: p.Key()}) }

// Poll is Watch for a browser without script. When it closes, the player has not left: they may be thinking.
func (s *Service) Poll(id ID, p player.ID) *Watch {
	return s.watch(id, watcher{player: p.Key(), polls: true})
}

// A watcher is a player, and how they follow a room.
type watcher struct {
	player player.Key
	polls  bool
}

func (s *Service) watch(id ID, w watcher) *Watch {
	return &Watch{service: s, entry: s.cache.hold(id, w), watcher: w, signals: s.hub.Subscribe(roomTopic(id))}
}

// Changed yields when the room may have changed, and once at the start, so that
// nothing is missed between a page and its stream. It also yields when the
// database goes or comes back. It is never closed.
func (w *Watch) Changed() <-chan struct{} { return w.signals.Changed() }

// OnChange is [live.Subscription.OnChange].
func (w *Watch) OnChange(wake func()) { w.signals.OnChange(wake) }

// Room returns the room as it is now, usually without reading the database.
// After [ErrUnavailable], keep waiting: Changed yields when it is worth trying again.
func (w *Watch) Room(ctx context.Context) (Room, error) {
	if _, failure := w.service.heartbeat.latest(); failure != nil {
		return Room{}, failure // so that an open page stops its clocks, also if the room can be read
	}
	if c := w.service.cache.get(w.entry); c.current(w.service.Now()) {
		return c.room, nil
	}
	r, err := w.load(ctx)
	if errors.Is(err, ErrUnavailable) {
		w.signals.AwaitRetry()
	}
	return r, err
}

func (w *Watch) load(ctx context.Context) (Room, error) {
	s, e := w.service, w.entry
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if err := e.loading.Acquire(ctx, 1); err != nil {
		return Room{}, unavailable(err)
	}
	defer e.loading.Release(1)

	before := s.cache.get(e)
	if before.current(s.Now()) { // another watcher has just loaded it
		return before.room, nil
	}
	r, err := s.Get(ctx, e.id)
	if err != nil {
		return Room{}, err
	}
	r, changed := s.cache.putLoaded(e, before, r)
	if changed {
		w.signals.SignalOthers() // the notice of this revision will be ignored, since the cache has it
	}
	return r, nil
}

// Close ends the watch. It may be called more than once.
func (w *Watch) Close() {
	w.closing.Do(func() {
		w.signals.Close()
		w.service.cache.release(w.entry, w.watcher)
	})
}
