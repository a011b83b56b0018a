package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"hex/internal/live"
	"hex/internal/player"
)

const (
	// abandonedAfter is how long a game with no deadline is followed after its last change.
	abandonedAfter = 7 * day
	// mostFollowed bounds the cost of a page for a player with very many games.
	mostFollowed = 30
)

// Followed returns p's open rooms, and the ended ones that changed after the given time, the latest change first.
func (s *Service) Followed(ctx context.Context, p player.ID, ended time.Time) ([]Room, error) {
	if p == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	rooms, err := s.store.Followed(ctx, p.Key(), s.Now().Add(-abandonedAfter), ended, mostFollowed)
	return s.previews(ctx, rooms), err
}

// A Follower follows all of one player's rooms for one stream, and is not safe for concurrent use.
// It yields at most once a second, by a signal that every change sends anyway.
type Follower struct {
	*live.Subscription
	service *Service
	player  player.ID
	// hosting keeps the player Online in their waiting rooms, since they will be told when somebody joins.
	hosting map[ID]*Watch
}

// Follow starts to follow p's rooms, those yet to be made included.
func (s *Service) Follow(p player.ID) *Follower {
	return &Follower{Subscription: s.hub.Subscribe(playerTopic(p.Key()), MissedTopic()), service: s, player: p}
}

// Rooms is [Service.Followed]. After [ErrUnavailable], keep waiting: Changed yields when it is worth trying again.
func (f *Follower) Rooms(ctx context.Context, ended time.Time) ([]Room, error) {
	rooms, err := f.service.Followed(ctx, f.player, ended)
	if err == nil {
		err = f.host(ctx, rooms)
	}
	if errors.Is(err, ErrUnavailable) {
		f.AwaitRetry()
	}
	return rooms, err
}

// host watches those of the rooms that are waiting, unless the player has found another game.
func (f *Follower) host(ctx context.Context, rooms []Room) (err error) {
	before := f.hosting
	f.hosting = map[ID]*Watch{}
	for _, r := range rooms {
		if r.State == Waiting && !hasFoundGame(r, rooms) {
			watch := f.service.Watch(r.ID, f.player)
			f.hosting[r.ID] = watch
			if err == nil {
				_, err = watch.Room(ctx)
			}
		}
	}
	closeWatches(before)
	return err
}

// hasFoundGame reports whether the host of a listed room has been playing against a clock in minutes since
// opening it, and so is not there for a stranger. A game that they left before opening it does not count.
func hasFoundGame(waiting Room, own []Room) bool {
	return waiting.Settings.Listed && slices.ContainsFunc(own, func(r Room) bool {
		return r.Deadlines().MinuteClock && r.Updated.After(waiting.Created)
	})
}

// Close ends the following. It may be called more than once.
func (f *Follower) Close() {
	f.Subscription.Close()
	closeWatches(f.hosting)
}

func closeWatches(watches map[ID]*Watch) {
	for _, watch := range watches {
		watch.Close()
	}
}
