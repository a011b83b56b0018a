package store_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/testkit/roomtest"
)

// BenchmarkLobby times the lobby on SQLite beside 10,000 listed games with
// everybody connected, and 1,000 waiting rooms whose hosts have left.
func BenchmarkLobby(b *testing.B) {
	db, err := store.OpenSQLite(b.Context(), filepath.Join(b.TempDir(), "hex.db"))
	must(b, err)
	defer db.Close()
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	fillLobby(b, db, now, 10_000, 1_000)
	now = now.Add(time.Minute)
	s := room.NewService(roomtest.WithoutOutages(db), room.Config{Now: func() time.Time { return now }})
	visit := func(b *testing.B) {
		lobby, err := s.Lobby(b.Context(), "host 1", room.Pages{})
		if err != nil || lobby.Playing != 20_000 {
			b.Fatal(lobby.Census, err)
		}
	}
	// Each visit finds the shared copy out of date, and one in ten its census too.
	b.Run("Refresh", func(b *testing.B) {
		for b.Loop() {
			now = now.Add(3 * time.Second)
			visit(b)
		}
	})
	b.Run("Visit", func(b *testing.B) {
		for b.Loop() {
			visit(b)
		}
	})
	b.Run("PlayNow", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			_, err := s.PlayNow(b.Context(), player.ID(fmt.Sprint("seeker ", i)), "", "", anyGame)
			must(b, err)
		}
	})
}

func fillLobby(b *testing.B, db *store.Store, now time.Time, games, waiting int) {
	random := rand.NewPCG(1, 1)
	var rooms []room.Room
	var connected []room.Presence
	for i := range games + waiting {
		host, guest := player.ID(fmt.Sprint("host ", i)), player.ID(fmt.Sprint("guest ", i))
		r, err := room.New(blitz, host, "", now.Add(time.Duration(i)*time.Millisecond), random)
		must(b, err)
		if i < games {
			r, err = r.Join(guest, "", r.Created, random)
			must(b, err)
			connected = append(connected, room.Presence{Room: r.ID, Player: host.Key()})
			connected = append(connected, room.Presence{Room: r.ID, Player: guest.Key()})
		}
		rooms = append(rooms, r)
	}
	_, err := db.InsertMissing(b.Context(), rooms)
	must(b, err)
	for some := range slices.Chunk(connected, 200) {
		_, err := db.ReportPresence(b.Context(), room.PresenceReport{Server: "s", Until: now.Add(time.Hour), Arrived: some})
		must(b, err)
	}
}
