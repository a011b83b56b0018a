package tournament

import (
	"context"
	"errors"

	"hex/internal/live"
	"hex/internal/room"
)

// A Watch follows one tournament for one stream or long poll, in the manner of [room.Watch].
// The watchers on one server share each read.
type Watch struct {
	*live.Subscription
	service *Service
	id      ID
}

// Watch is signalled when the tournament may have changed.
func (s *Service) Watch(id ID) *Watch {
	return &Watch{s.hub.Subscribe(Topic(id), room.MissedTopic()), s, id}
}

// WatchBoards is also signalled, at most once a second, when any of the tournament's rooms has changed.
func (s *Service) WatchBoards(id ID) *Watch {
	return &Watch{s.hub.Subscribe(Topic(id), room.MissedTopic(), room.TournamentTopic(string(id))), s, id}
}

// Tournament returns it as it is now. After room.ErrUnavailable, Changed yields when it is worth trying again.
func (w *Watch) Tournament(ctx context.Context) (Tournament, error) {
	return share(ctx, w, w.service.entry(w.id).watched, func(ctx context.Context) (Tournament, error) {
		return w.service.read(ctx, w.id)
	})
}

// Boards returns the rooms of the latest round. The map is shared, so treat it as read-only.
func (w *Watch) Boards(ctx context.Context) (map[room.ID]room.Room, error) {
	return share(ctx, w, w.service.entry(w.id).boards, func(ctx context.Context) (map[room.ID]room.Room, error) {
		t, err := w.service.read(ctx, w.id)
		if err != nil {
			return nil, err
		}
		return w.service.Rooms(ctx, t.Current().Games...)
	})
}

func share[T any](ctx context.Context, w *Watch, cache *live.Cache[T], load func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	value, err := cache.Get(ctx, w.Subscription, func() (T, error) { return load(ctx) })
	if err != nil && err == ctx.Err() { // while it waited for another watcher's read
		err = unavailable(err)
	}
	if errors.Is(err, room.ErrUnavailable) {
		w.AwaitRetry()
	}
	return value, err
}
