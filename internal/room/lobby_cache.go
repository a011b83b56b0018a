package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// lobbyRefresh is how late the lobby may show a move or a departure and, on a busy site, anything else that is public.
	lobbyRefresh = 3 * time.Second
	// busyFrom is the size of a census from which reading the lobby after every change would cost too much.
	busyFrom = 200
)

// A lobbyCache shares the first pages of the lobby's public lists between all visitors.
type lobbyCache struct {
	changes  atomic.Int64 // counts notices
	watchers atomic.Int64
	// differs says that a load has found something new since watchers were last told.
	differs atomic.Bool

	lock *semaphore.Weighted // guards the rest; not a mutex, so that a caller can give up
	// lobby was read at the time loaded, when changes stood at loadedAt.
	lobby    Lobby
	loaded   time.Time
	loadedAt int64
}

func newLobbyCache() *lobbyCache { return &lobbyCache{lock: semaphore.NewWeighted(1)} }

func (c *lobbyCache) get(ctx context.Context, now func() time.Time, load func() (Lobby, error)) (Lobby, error) {
	if err := c.lock.Acquire(ctx, 1); err != nil {
		return Lobby{}, unavailable(err)
	}
	defer c.lock.Release(1)

	changes, began := c.changes.Load(), now()
	isBusy := c.lobby.Playing+c.lobby.Waiting >= busyFrom
	if began.Sub(c.loaded).Abs() < lobbyRefresh && (isBusy || changes == c.loadedAt) {
		return c.lobby, nil
	}
	lobby, err := load()
	if err != nil {
		return Lobby{}, err
	}
	if lobby.outline() != c.lobby.outline() {
		c.differs.Store(true)
	}
	c.lobby, c.loaded, c.loadedAt = lobby, began, changes
	return lobby, nil
}

// outline differs whenever the public part of the lobby looks different.
func (l Lobby) outline() string {
	var text strings.Builder
	fmt.Fprintln(&text, l.Census, len(l.Away))
	for _, r := range slices.Concat(l.Hosts.Rooms, l.Away, l.Live.Rooms, l.Results) {
		fmt.Fprintln(&text, r.ID, r.Revision)
	}
	return text.String()
}

// lobbyKeeper returns the task that pairs hosts, and shows watchers what no signal tells them of.
func (s *Service) lobbyKeeper() func(context.Context) error {
	const ticksApart = int(lobbyRefresh / taskInterval)
	ticks := 0
	return func(ctx context.Context) error {
		if ticks++; ticks%ticksApart != 0 {
			return nil
		}
		return errors.Join(s.pairHosts(ctx), s.refreshLobby(ctx))
	}
}

func (s *Service) refreshLobby(ctx context.Context) error {
	if s.firstPage.watchers.Load() == 0 {
		return nil
	}
	_, err := s.publicLobby(ctx, Pages{})
	if s.firstPage.differs.Swap(false) {
		s.hub.SignalBatched(lobbyTopic)
	}
	return err
}
