package room

import (
	"testing"
	"testing/synctest"
	"time"

	"hex/internal/player"
)

func TestLobbySignalsAreThrottledAndAimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewService(nil, Config{})
		go s.lobbies.run(t.Context())
		ann, stranger := s.WatchLobby("ann"), s.WatchLobby("")
		want := func(when string, forPlayer, forStranger bool) {
			t.Helper()
			synctest.Wait()
			if p, s := taken(ann.Changed()), taken(stranger.Changed()); p != forPlayer || s != forStranger {
				t.Errorf("%s: signals are %v and %v, want %v and %v", when, p, s, forPlayer, forStranger)
			}
		}
		want("at the start", true, true)
		s.hear(Notice{Lobby: true})
		want("on the first change", true, true)
		s.hear(Notice{Players: []player.Key{player.ID("ann").Key(), ""}})
		want("within the second", false, false)
		time.Sleep(lobbyInterval) // on synctest's fake clock
		want("after the second", true, false)
	})
}

func taken(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func TestANoticeDuringAReadIsNotLost(t *testing.T) {
	s := NewService(nil, Config{})
	w := s.Watch("id", "")
	before := s.rooms.cached(w.topic)
	s.hear(Notice{Rooms: []ID{"id"}, Revision: 2})
	s.rooms.loaded(w, before, Room{ID: "id", Revision: 1})
	if s.rooms.cached(w.topic).current(s.Now()) {
		t.Error("revision 1 passes for current after the notice of revision 2")
	}

	before = s.rooms.cached(w.topic)
	s.rooms.publish(Room{ID: "id", Revision: 3})
	if got := s.rooms.loaded(w, before, Room{ID: "id", Revision: 2}).Revision; got != 3 {
		t.Errorf("a slow read took the room back to revision %d", got)
	}
	w.Close()
	if len(s.rooms.topics) != 0 {
		t.Error("the room is still held after its last watch closed")
	}
}
