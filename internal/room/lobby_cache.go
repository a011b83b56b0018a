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
	// lobbyRefresh is how late the lobby may show a move or a departure and, on a busy site, any change in a public list.
	lobbyRefresh = 3 * time.Second
	// censusRefresh is how old the census of a busy site may be. It costs more than all the lists together.
	censusRefresh = 30 * time.Second
	// busyFrom is the size of a census from which reading the lobby after every change would cost too much.
	busyFrom = 200
)

// A lobbyCache shares the first pages of the lobby's public lists between all visitors.
type lobbyCache struct {
	latest  atomic.Pointer[lobbyCopy]
	loading *semaphore.Weighted // not a mutex, so that a caller can give up

	changes  atomic.Int64 // counts notices
	watchers atomic.Int64
	// differs says that a load has found something new since watchers were last told.
	differs atomic.Bool
}

func newLobbyCache() *lobbyCache {
	c := &lobbyCache{loading: semaphore.NewWeighted(1)}
	c.latest.Store(&lobbyCopy{})
	return c
}

type lobbyCopy struct {
	Lobby
	listed, counted time.Time // when the lists and the census were read
	changes         int64     // lobbyCache.changes when the read began
}

func (c *lobbyCopy) isBusy() bool { return c.Playing+c.Waiting >= busyFrom }

func (c *lobbyCopy) isCurrent(now time.Time, changes int64) bool {
	return now.Sub(c.listed).Abs() < lobbyRefresh && (c.isBusy() || changes == c.changes)
}

// sharedLobby returns the first pages, and reads them again if the copy is out of date.
func (s *Service) sharedLobby(ctx context.Context) (Lobby, error) {
	c := s.firstPage
	if !c.loading.TryAcquire(1) {
		// On a busy site a read is slow, and only the visitor who began it waits.
		if held := c.latest.Load(); held.isBusy() && s.Now().Sub(held.listed) < censusRefresh {
			return held.Lobby, nil
		}
		if err := c.loading.Acquire(ctx, 1); err != nil {
			return Lobby{}, unavailable(err)
		}
	}
	defer c.loading.Release(1)

	held, changes, now := c.latest.Load(), c.changes.Load(), s.Now()
	if held.isCurrent(now, changes) {
		return held.Lobby, nil
	}
	lobby, err := s.readFirstPages(ctx)
	if err != nil {
		return Lobby{}, err
	}
	next := &lobbyCopy{Lobby: lobby, listed: now, counted: now, changes: changes}
	if held.isBusy() && now.Sub(held.counted).Abs() < censusRefresh {
		next.Census, next.counted = held.Census, held.counted
	} else if next.Census, err = s.store.Census(ctx, now, now.Add(-arrivalGrace)); err != nil {
		return Lobby{}, err
	}
	c.latest.Store(next)
	if next.outline() != held.outline() {
		c.differs.Store(true)
	}
	return next.Lobby, nil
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
	_, err := s.sharedLobby(ctx)
	if s.firstPage.differs.Swap(false) {
		s.hub.SignalBatched(lobbyTopic)
	}
	return err
}
