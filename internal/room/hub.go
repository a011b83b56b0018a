package room

import (
	"sync"
	"time"

	"hex/internal/player"
)

// A roomHub holds one copy of each room that is watched on this server, for as
// long as it is watched.
type roomHub struct {
	mu     sync.Mutex
	topics map[ID]*topic
	denied map[*Watch]bool // found the database away, and await another signal
}

type topic struct {
	id      ID
	loading turnstile

	// Guarded by roomHub.mu.
	watches map[*Watch]bool
	players map[player.Key]int // open watches of each player
	copy    roomCopy
}

// A roomCopy counts its doubts rather than flagging them, so that a notice which
// arrives during a read is not taken as answered by that read.
type roomCopy struct {
	room            Room
	doubts, settled int
}

func (c roomCopy) current(now time.Time) bool {
	return c.settled == c.doubts && !c.room.overdue(now)
}

func newRoomHub() *roomHub {
	return &roomHub{topics: map[ID]*topic{}, denied: map[*Watch]bool{}}
}

func (t *topic) wake(except *Watch) {
	for w := range t.watches {
		if w != except {
			w.changed.raise()
		}
	}
}

func (t *topic) doubt() {
	t.copy.doubts++
	t.wake(nil)
}

func (h *roomHub) add(id ID, w *Watch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[id]
	if t == nil {
		t = &topic{id: id, loading: make(turnstile, 1), watches: map[*Watch]bool{}, players: map[player.Key]int{}}
		h.topics[id] = t
	}
	w.topic, t.watches[w] = t, true
	t.players[w.player]++
	t.copy.doubts++ // the newcomer's page may be newer than a notice still on its way
}

func (h *roomHub) remove(w *Watch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := w.topic
	if !t.watches[w] {
		return
	}
	delete(t.watches, w)
	delete(h.denied, w)
	if t.players[w.player]--; t.players[w.player] == 0 {
		delete(t.players, w.player)
	}
	if len(t.watches) == 0 {
		delete(h.topics, t.id)
	}
}

func (h *roomHub) cached(t *topic) roomCopy {
	h.mu.Lock()
	defer h.mu.Unlock()
	return t.copy
}

// loaded takes in r, which w read from the store to replace before.
func (h *roomHub) loaded(w *Watch, before roomCopy, r Room) Room {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := w.topic
	held := t.copy.room
	if overtaken := held.Revision != before.room.Revision && held.Revision > r.Revision; overtaken {
		online := r.Online
		r = held
		r.Online = online
	}
	t.copy.room, t.copy.settled = r, before.doubts
	if r.Revision != held.Revision || r.Online != held.Online {
		t.wake(w) // the notice of this revision will now look old
	}
	return r
}

// publish hands a room that this server has committed to its watchers.
func (h *roomHub) publish(r Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[r.ID]
	if t == nil || r.Revision <= t.copy.room.Revision {
		return
	}
	if r.players() != t.copy.room.players() {
		t.copy.doubts++ // Online is about other people now
	}
	r.Online = t.copy.room.Online // r's was read before the write, and may be older
	t.copy.room = r
	t.wake(nil)
}

func (h *roomHub) hear(n Notice) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if n.All {
		for _, t := range h.topics {
			t.doubt()
		}
	}
	for _, id := range n.Rooms {
		if t := h.topics[id]; t != nil && (n.Revision == 0 || n.Revision > t.copy.room.Revision) {
			t.doubt()
		}
	}
}

func (h *roomHub) failed(w *Watch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if w.topic.watches[w] {
		h.denied[w] = true
	}
}

func (h *roomHub) retry() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for w := range h.denied {
		w.changed.raise()
	}
	clear(h.denied)
}

// visits appends the seated players who are watching their room.
func (h *roomHub) visits(visits []Visit) []Visit {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, t := range h.topics {
		seats := &t.copy.room.Seats
		for _, player := range [...]player.Key{seats.First.Player, seats.Second.Player} {
			if player != "" && t.players[player] > 0 {
				visits = append(visits, Visit{id, player})
			}
		}
	}
	return visits
}
