package room

import (
	"testing"
	"testing/synctest"
	"time"

	"hex/internal/live"
	"hex/internal/player"
)

func TestLobbySignalsAreThrottledAndAimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewService(nil, Config{})
		ann, stranger := s.WatchLobby("ann"), s.WatchLobby("")
		want := func(when string, forPlayer, forStranger bool) {
			t.Helper()
			synctest.Wait()
			if p, s := taken(ann.Changed()), taken(stranger.Changed()); p != forPlayer || s != forStranger {
				t.Errorf("%s: signals are %v and %v, want %v and %v", when, p, s, forPlayer, forStranger)
			}
		}
		want("at the start", true, true)
		s.notify(Notice{Lobby: true})
		want("on the first change", true, true)
		s.notify(Notice{Players: []player.Key{player.ID("ann").Key(), ""}})
		want("within the second", false, false)
		time.Sleep(live.BatchInterval) // on synctest's fake clock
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
	before := s.cache.get(w.entry)
	s.notify(Notice{Rooms: []ID{"id"}, Revision: 2})
	s.cache.putLoaded(w.entry, before, Room{ID: "id", Revision: 1})
	if s.cache.get(w.entry).current(s.Now()) {
		t.Error("revision 1 passes for current after the notice of revision 2")
	}

	before = s.cache.get(w.entry)
	s.cache.putCommitted(Room{ID: "id", Revision: 3})
	if got, _ := s.cache.putLoaded(w.entry, before, Room{ID: "id", Revision: 2}); got.Revision != 3 {
		t.Errorf("a slow read took the room back to revision %d", got.Revision)
	}
	w.Close()
	if len(s.cache.entries) != 0 {
		t.Error("the room is still held after its last watch closed")
	}
}
