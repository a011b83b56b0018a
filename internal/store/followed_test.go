package store_test

import (
	"slices"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/testkit/pgtest"
)

func TestAFollowerHearsOfAnotherServersRooms(t *testing.T) {
	t.Parallel()
	site := &site{t: t, source: pgtest.New(t).NewDatabase(t)}
	here, there := site.server(), site.server()
	here.run()
	there.run()
	settings := room.Settings{Rules: hexgame.Rules{Size: 5}, Side: hexgame.First}
	hosted := there.create(ann, settings)
	follower := here.Follow(ann)
	defer follower.Close()
	hears := func(what string, wanted func(room.Room) bool) {
		t.Helper()
		until(t, follower.Changed(), what, func() bool {
			rooms, err := follower.Rooms(t.Context(), site.now())
			must(t, err)
			return slices.ContainsFunc(rooms, wanted)
		})
	}

	hears("the waiting room", func(r room.Room) bool { return r.ID == hosted.ID })
	awaitFirstOnline(t, there.watch(hosted.ID, eve), true) // a host on another page can still be matched
	there.join(hosted, bob)
	hears("the join", func(r room.Room) bool { return r.State == room.Playing })

	seats := room.BySide[room.Entrant]{First: room.Entrant{Player: eve.Key()}, Second: room.Entrant{Player: ann.Key()}}
	must(t, there.Arrange(t.Context(), room.Pairing{ID: boardID("1"), Tournament: "t", Settings: settings, Seats: seats}))
	hears("the tournament's game", func(r room.Room) bool { return r.Tournament == "t" })
}

func TestAHostWhoHasFoundAnotherGameIsNotMatchedAgain(t *testing.T) {
	t.Parallel()
	site := sqliteSite(t)
	s := site.server()
	s.run()
	s.game("a1 b2") // which Ann left before she opened her room
	site.wait(time.Second)
	hosted := s.create(ann, blitz)
	follower, audience := s.Follow(ann), s.watch(hosted.ID, eve)
	defer follower.Close()
	_, err := follower.Rooms(t.Context(), site.now())
	must(t, err)
	awaitFirstOnline(t, audience, true)

	site.wait(time.Second)
	s.join(s.create(bob, blitz), ann)
	_, err = follower.Rooms(t.Context(), site.now())
	must(t, err)
	site.wait(6 * time.Second)
	awaitFirstOnline(t, audience, false)
	equal(t, "a stranger's room", s.playNow(eve, anyGame).State, room.Waiting)
}
