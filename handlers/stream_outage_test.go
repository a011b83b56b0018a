package handlers_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"hex/handlers"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
)

// A fickleLobby fails to list a player's rooms on demand.
type fickleLobby struct {
	room.Store
	away atomic.Bool
}

func (s *fickleLobby) Owned(ctx context.Context, p player.Key, offset, limit int) ([]room.Room, error) {
	if s.away.Load() {
		return nil, room.ErrUnavailable
	}
	return s.Store.Owned(ctx, p, offset, limit)
}

func TestAStreamThatOpensInAnOutageKeepsThePlayersLook(t *testing.T) {
	file := filepath.Join(t.TempDir(), "hex.db")
	db, err := store.OpenSQLite(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	fickle := &fickleLobby{Store: db}
	rooms := room.NewService(fickle, room.Config{Logger: slog.New(slog.DiscardHandler)})
	browser := newAppOn(t, file, func(c *handlers.Config) { c.Rooms = rooms }).browser()
	browser.Open(twoOnFive + "&look=classic").Play("a1")
	lobby := browser.Open("/rooms")

	fickle.away.Store(true)
	stream := lobby.Listen()
	stream.Until("away", "")
	fickle.away.Store(false)
	lobby.Press("Create room")
	address := stream.Until("patch", "1 room waiting").Find("#mine li a").AttrOr("href", "")
	if !strings.Contains(address, "look=classic") {
		t.Errorf("the room's address is %q", address)
	}
}
