package room

import (
	"context"
	"strconv"
	"testing"

	"hex/internal/player"
	"hex/internal/testkit/hextest"
)

// A growingStore gains a waiting room at the front after each query.
type growingStore struct {
	Store
	rooms []Room
}

func (s *growingStore) Owned(_ context.Context, _ player.Key, offset, limit int) ([]Room, error) {
	page := s.rooms[offset:min(offset+limit, len(s.rooms))]
	s.rooms = append([]Room{{State: Waiting}}, s.rooms...)
	return page, nil
}

func TestHistoryHasEveryBegunGameOnce(t *testing.T) {
	store := &growingStore{}
	const games = 2*historyPage + 1
	for i := range games {
		store.rooms = append(store.rooms, Room{ID: ID(strconv.Itoa(i)), State: Void, Game: hextest.Game(t, 3, "a1")})
	}
	got := 0
	for r, err := range NewService(store, Config{}).History(t.Context(), "somebody") {
		if err != nil || r.ID != ID(strconv.Itoa(got)) {
			t.Fatalf("game %d is %q, %v", got, r.ID, err)
		}
		got++
	}
	if got != games {
		t.Errorf("got %d games, want %d", got, games)
	}
}
