package room

import (
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"hex/internal/live"
)

func roomTopic(id ID) live.Topic { return live.Topic{Kind: "room", ID: string(id)} }

// A roomCache holds one copy of each room that is watched on this server, for
// as long as it is watched, and signals the watchers when that copy changes.
type roomCache struct {
	hub *live.Hub

	mu      sync.Mutex
	entries map[ID]*cacheEntry
	// comingsAndGoings are the rooms whose watchers or players have changed since takePresence.
	comingsAndGoings map[ID]bool
	// alarms say when to signal a room's watchers although it has not changed.
	alarms map[ID]time.Time
}

type cacheEntry struct {
	id      ID
	loading *semaphore.Weighted // lets one watcher read the database for the rest

	// Guarded by roomCache.mu.
	watches map[watcher]int // how many each player has open
	copy    roomCopy
}

// A roomCopy counts invalidations, so that a load which races one does not pass for current.
type roomCopy struct {
	room          Room
	invalidations int
	loadedAt      int // invalidations when the load of room began
}

func (c roomCopy) current(now time.Time) bool {
	return c.loadedAt == c.invalidations && !c.room.overdue(now)
}

func newRoomCache(hub *live.Hub) *roomCache {
	return &roomCache{
		hub: hub, entries: map[ID]*cacheEntry{}, comingsAndGoings: map[ID]bool{}, alarms: map[ID]time.Time{},
	}
}

// hold returns the entry of a room, and keeps it until the matching release.
func (c *roomCache) hold(id ID, w watcher) *cacheEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[id]
	if e == nil {
		e = &cacheEntry{id: id, loading: semaphore.NewWeighted(1), watches: map[watcher]int{}}
		c.entries[id] = e
	}
	e.watches[w]++
	c.comingsAndGoings[id] = true
	e.copy.invalidations++ // the newcomer's page may be newer than a notice still on its way
	return e
}

func (c *roomCache) release(e *cacheEntry, w watcher) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.watches[w]--
	c.comingsAndGoings[e.id] = true
	if e.watches[w] == 0 {
		delete(e.watches, w)
	}
	if len(e.watches) == 0 {
		delete(c.entries, e.id)
		delete(c.alarms, e.id)
	}
}

func (c *roomCache) get(e *cacheEntry) roomCopy {
	c.mu.Lock()
	defer c.mu.Unlock()
	return e.copy
}

// find returns the copy of a room, if it is watched and current.
func (c *roomCache) find(id ID, now time.Time) (Room, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[id]; e != nil && e.copy.current(now) {
		return e.copy.room, true
	}
	return Room{}, false
}

// putLoaded takes in r, which was read from the store to replace before. It
// returns the newest room known, and whether that differs from the copy held.
func (c *roomCache) putLoaded(e *cacheEntry, before roomCopy, r Room) (newest Room, changed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	held := e.copy.room
	newest = r
	if committedMeanwhile := held.Revision != before.room.Revision; committedMeanwhile && held.Revision > r.Revision {
		newest = held
		newest.Online, newest.Attendance = r.Online, r.Attendance
	}
	if newest.players() != held.players() {
		c.comingsAndGoings[e.id] = true
	}
	e.copy.room, e.copy.loadedAt = newest, before.invalidations
	return newest, newest.Revision != held.Revision || newest.Online != held.Online || newest.Attendance != held.Attendance
}

// putCommitted takes in a room that this server has just written.
func (c *roomCache) putCommitted(r Room) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[r.ID]
	if e == nil || r.Revision <= e.copy.room.Revision {
		return
	}
	if r.players() != e.copy.room.players() {
		e.copy.invalidations++ // Online is about other people now
		c.comingsAndGoings[r.ID] = true
	}
	// r's presence was read before the write, and may be older.
	r.Online, r.Attendance = e.copy.room.Online, e.copy.room.Attendance
	e.copy.room = r
	c.hub.Signal(roomTopic(r.ID))
}

// invalidate marks the copies that n says are out of date.
func (c *roomCache) invalidate(n Notice) {
	c.mu.Lock()
	defer c.mu.Unlock()
	invalidate := func(e *cacheEntry) {
		e.copy.invalidations++
		c.hub.Signal(roomTopic(e.id))
	}
	if n.All {
		for _, e := range c.entries {
			invalidate(e)
		}
	}
	for _, id := range n.Rooms {
		if e := c.entries[id]; e != nil && (n.Revision == 0 || n.Revision > e.copy.room.Revision) {
			invalidate(e)
		}
	}
}

// takePresence returns the seated players who are watching each room, for the rooms where that
// may have changed since the last call. Looking at every room would be a fifth of a full server's work.
func (c *roomCache) takePresence() map[ID][]watcher {
	c.mu.Lock()
	defer c.mu.Unlock()
	present := make(map[ID][]watcher, len(c.comingsAndGoings))
	for id := range c.comingsAndGoings {
		present[id] = nil
		if e := c.entries[id]; e != nil {
			for _, key := range e.copy.room.players() {
				for _, w := range []watcher{{key, true}, {key, false}} {
					if key != "" && e.watches[w] > 0 {
						present[id] = append(present[id], w)
						break
					}
				}
			}
		}
	}
	c.comingsAndGoings = map[ID]bool{}
	return present
}
