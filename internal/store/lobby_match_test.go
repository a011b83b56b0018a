package store_test

import (
	"fmt"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

var (
	small   = room.Wish{Size: blitz.Rules.Size, Clock: blitz.Clock}
	large   = room.Wish{Size: 11, Clock: blitz.Clock}
	anyGame = room.Wish{Size: 11, Clock: blitz.Clock, Any: true}
)

func (s *server) playNow(p player.ID, wish room.Wish) room.Room {
	s.t.Helper()
	r, err := s.PlayNow(s.t.Context(), p, string(p), "192.0.2.1", wish)
	must(s.t, err)
	return r
}

// pressTogether has the players press at once, on each of two servers in turn, and returns their rooms.
func pressTogether(t *testing.T, servers [2]*server, players ...player.ID) []room.Room {
	t.Helper()
	rooms := make([]room.Room, len(players))
	together(t, len(players), nil, func(i int) (err error) {
		rooms[i], err = servers[i%2].PlayNow(t.Context(), players[i], "", "", anyGame)
		return err
	})
	return rooms
}

func wantGame(t *testing.T, r room.Room, a, b player.ID) {
	t.Helper()
	if r.State != room.Playing || r.SideOf(a) == hexgame.Nobody || r.SideOf(b) != r.SideOf(a).Other() {
		t.Fatalf("the room is %s with the seats %+v, want a game of %s and %s", r.State, r.Seats, a, b)
	}
}

func pressesAtOneInstantAllMeet(t *testing.T, site *site) {
	servers := [2]*server{site.server(), site.server()}
	for round, count := range []int{2, 2, 2, 2, 2, 2, 2, 2, 12} {
		var players []player.ID
		for i := range count {
			players = append(players, player.ID(fmt.Sprint(round, "-", i)))
		}
		seated := map[room.ID][]player.ID{}
		for i, r := range pressTogether(t, servers, players...) {
			seated[r.ID] = append(seated[r.ID], players[i])
		}
		for id, pair := range seated {
			if len(pair) != 2 {
				t.Fatalf("a room was given to %v", pair)
			}
			wantGame(t, servers[0].get(id), pair[0], pair[1])
		}
	}
}

func pressingTwiceGivesOneRoom(t *testing.T, site *site) {
	servers := [2]*server{site.server(), site.server()}
	s := servers[0]
	waiting := pressTogether(t, servers, ann, ann, ann, ann)
	equal(t, "Ann's rooms", ids(waiting...), ids(waiting[0], waiting[0], waiting[0], waiting[0]))
	equal(t, "state", s.get(waiting[0].ID).State, room.Waiting)

	site.wait(time.Minute)
	s.connect(waiting[0], ann)
	s.connect(s.create(eve, blitz), eve) // a second host, whom no second press may take
	site.wait(time.Minute)
	equal(t, "Bob's rooms", ids(pressTogether(t, servers, bob, bob, bob, bob)...), ids(waiting...))
	game := s.playNow(ann, anyGame)
	wantGame(t, game, ann, bob)

	s.act(game, bob, room.Action{Kind: room.Resign})
	wantGame(t, s.playNow(ann, anyGame), ann, eve)
}

func anotherWishReplacesTheFirst(t *testing.T, site *site) {
	s := site.server()
	listed := s.create(ann, blitz)
	first := s.playNow(ann, small)
	second := s.playNow(ann, large)
	equal(t, "the second", []any{second.State, second.Settings.Rules.Size}, []any{room.Waiting, large.Size})
	first = s.get(first.ID)
	equal(t, "the first", []any{first.State, first.MovedTo}, []any{room.Closed, second.ID})
	equal(t, "the room that Ann created", s.get(listed.ID).State, room.Waiting)
}

func onlyAHostWhoIsThereIsJoined(t *testing.T, site *site) {
	s := site.server()
	left := s.playNow(ann, small)
	site.wait(15 * time.Second)
	hasty := s.playNow("hasty", small)
	equal(t, "beside a host who never connected", hasty.State, room.Waiting)
	s.connect(hasty, "hasty")
	gone := []room.Presence{{Room: hasty.ID, Player: player.ID("hasty").Key()}}
	_, err := s.store.ReportPresence(t.Context(), room.PresenceReport{Server: "other", At: s.Now(), Left: gone})
	must(t, err)
	there := s.playNow(bob, small)
	equal(t, "beside a host who has just left", there.State, room.Waiting)
	s.connect(there, bob)
	site.wait(10 * time.Minute)
	s.create("later", blitz)
	wantGame(t, s.playNow(eve, small), bob, eve)
	equal(t, "Ann's room", s.get(left.ID).State, room.Waiting)
}

func wishesMeetOnlyWhatTheyAskedFor(t *testing.T, site *site) {
	s := site.server()
	for _, change := range []func(*room.Settings){
		func(s *room.Settings) { s.Listed = false },
		func(s *room.Settings) { s.Handicap = 1 },
		func(s *room.Settings) { s.OpponentMinutes = 1 },
		func(s *room.Settings) { s.Clock = room.Clock{Days: 1} },
	} {
		settings := blitz
		change(&settings)
		s.create(ann, settings)
	}
	waiting := s.playNow(bob, anyGame)
	equal(t, "for any game", waiting.State, room.Waiting)
	s.act(waiting, bob, room.Action{Kind: room.Close})

	s.create(ann, blitz)
	site.wait(time.Second)
	equal(t, "for another board", s.playNow("board", large).State, room.Waiting)
	equal(t, "for another clock", s.playNow("clock", room.Wish{Size: small.Size}).State, room.Waiting)
	wantGame(t, s.playNow(bob, anyGame), ann, bob)
}

func hostWhoTakesAnyGameIsMoved(t *testing.T, site *site) {
	s := site.server()
	waiting := s.playNow(ann, anyGame)
	game := s.get(s.playNow(bob, small).ID)
	wantGame(t, game, ann, bob)
	equal(t, "size", game.Settings.Rules.Size, small.Size)
	equal(t, "Ann's name", game.Seats.Of(game.SideOf(ann)).Name, "ann")
	for _, p := range []player.ID{ann, bob} {
		equal(t, string(p)+" is present while the page loads", game.Present(game.SideOf(p), site.now()), true)
	}
	equal(t, "Ann's way", s.get(waiting.ID).MovedTo, game.ID)
}

func hostWhoComesBackMeetsTheOneWaiting(t *testing.T, site *site) {
	s := site.server()
	anns := s.playNow(ann, small)
	site.wait(time.Minute)
	bobs := s.playNow(bob, anyGame)
	equal(t, "Bob's room", bobs.State, room.Waiting)

	s.connect(anns, ann)
	s.run()
	await(t, s.watch(bobs.ID, bob), "the way to Ann", func(r room.Room) bool { return r.MovedTo == anns.ID })
	wantGame(t, s.get(anns.ID), ann, bob)
}

func capOnRoomsStillLetsOneJoin(t *testing.T, site *site) {
	site.limits.PerPlayer = 1
	s := site.server()
	s.create(ann, blitz)
	_, err := s.PlayNow(t.Context(), ann, "", "", large)
	wantError(t, err, room.ErrTooManyRooms)
	s.playNow(bob, large)
	wantGame(t, s.playNow(ann, large), ann, bob)
}
