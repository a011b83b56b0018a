package store_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/testkit/pgtest"
)

var lobbySuite = map[string]func(*testing.T, *site){
	"CountsListsAndPages":                 lobbyCountsListsAndPages,
	"WatchersFollow":                      lobbyWatchersFollow,
	"OnlyABusyLobbyLags":                  onlyABusyLobbyLags,
	"PressesAtOneInstantAllMeet":          pressesAtOneInstantAllMeet,
	"PressingTwiceGivesOneRoom":           pressingTwiceGivesOneRoom,
	"AnotherWishReplacesTheFirst":         anotherWishReplacesTheFirst,
	"OnlyAHostWhoIsThereIsJoined":         onlyAHostWhoIsThereIsJoined,
	"WishesMeetOnlyWhatTheyAskedFor":      wishesMeetOnlyWhatTheyAskedFor,
	"AHostWhoTakesAnyGameIsMoved":         hostWhoTakesAnyGameIsMoved,
	"AHostWhoComesBackMeetsTheOneWaiting": hostWhoComesBackMeetsTheOneWaiting,
	"ADamagedRoomIsLeftOut":               damagedRoomIsLeftOut,
	"TheCapOnRoomsStillLetsOneJoin":       capOnRoomsStillLetsOneJoin,
}

func TestLobby(t *testing.T) {
	t.Parallel()
	run := func(t *testing.T, newSite func(*testing.T) *site) {
		for name, test := range lobbySuite {
			t.Run(name, func(t *testing.T) { test(t, newSite(t)) })
		}
	}
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		run(t, sqliteSite)
	})
	t.Run("Postgres", func(t *testing.T) {
		t.Parallel()
		pg := pgtest.New(t)
		run(t, func(t *testing.T) *site { return &site{t: t, source: pg.NewDatabase(t)} })
	})
}

// connect records players as connected to a room, as another server would.
func (s *server) connect(r room.Room, players ...player.ID) {
	s.t.Helper()
	report := room.PresenceReport{Server: "other", Until: s.Now().Add(time.Hour)}
	for _, p := range players {
		report.Arrived = append(report.Arrived, room.Presence{Room: r.ID, Player: p.Key()})
	}
	_, err := s.store.ReportPresence(s.t.Context(), report)
	must(s.t, err)
}

func (s *server) lobby(p player.ID, pages room.Pages) room.Lobby {
	s.t.Helper()
	lobby, err := s.Lobby(s.t.Context(), p, pages)
	must(s.t, err)
	return lobby
}

func lobbyCountsListsAndPages(t *testing.T, site *site) {
	s := site.server()
	then := func(r room.Room) room.Room { site.wait(time.Second); return r }
	private := blitz
	private.Listed, private.Clock = false, room.Clock{}
	mine := then(s.game(""))
	open := then(s.create(ann, blitz))
	theirs := then(s.game("a1"))
	hidden := then(s.join(s.create(eve, private), ann))
	ended := then(s.act(s.game(""), ann, room.Action{Kind: room.Resign}))
	s.act(s.join(s.create(eve, private), bob), eve, room.Action{Kind: room.Resign})
	s.act(s.create(ann, blitz), ann, room.Action{Kind: room.Close})
	s.connect(mine, ann)
	s.connect(hidden, ann, eve)
	s.connect(ended, bob)

	l := s.lobby(ann, room.Pages{})
	equal(t, "census", l.Census, room.Census{Playing: 2, Waiting: 1})
	equal(t, "hosts", ids(l.Hosts.Rooms...), ids(open))
	equal(t, "live", ids(l.Live.Rooms...), ids(theirs, mine))
	equal(t, "results", ids(l.Results...), ids(ended))
	equal(t, "Ann's", ids(l.Mine.Rooms...), ids(mine, hidden, theirs, open, ended))
	equal(t, "a visitor's", len(s.lobby("", room.Pages{}).Mine.Rooms), 0)

	s.playNow(eve, large)
	site.wait(2 * time.Hour)
	l = s.lobby("", room.Pages{})
	equal(t, "waiting, once the hosts have left", l.Waiting+len(l.Hosts.Rooms), 0)
	equal(t, "away", ids(l.Away...), ids(open))

	var want []room.ID
	for i := range room.PageSize + 1 {
		p := player.ID(fmt.Sprint(i))
		r := then(s.create(p, blitz))
		s.connect(r, p)
		want = slices.Insert(want, 0, r.ID)
	}
	first, second := s.lobby("", room.Pages{Hosts: -1}), s.lobby("", room.Pages{Hosts: 2})
	equal(t, "both pages", ids(slices.Concat(first.Hosts.Rooms, second.Hosts.Rooms)...), want)
	equal(t, "more", []bool{first.Hosts.More, second.Hosts.More}, []bool{true, false})
	equal(t, "away, on each page", []int{len(first.Away), len(second.Away)}, []int{0, 1})
}

func damagedRoomIsLeftOut(t *testing.T, site *site) {
	s := site.server()
	s.act(s.game(""), ann, room.Action{Kind: room.Resign})
	s.game("a1")
	s.create(ann, blitz)
	s.connect(s.create(bob, blitz), bob)
	site.wait(time.Minute)
	site.exec(`UPDATE rooms SET record = '2{'`)

	waiting := s.playNow(eve, anyGame)
	l := s.lobby("", room.Pages{})
	equal(t, "rooms listed", ids(slices.Concat(l.Hosts.Rooms, l.Away, l.Live.Rooms, l.Results)...), ids(waiting))
}

func lobbyWatchersFollow(t *testing.T, site *site) {
	s := site.server()
	s.run()
	awaitLobby := func(w *room.LobbyWatch, what string, wanted func(room.Lobby) bool) {
		until(t, w.Changed(), what, func() bool {
			l, err := w.Lobby(t.Context(), room.Pages{})
			return err == nil && wanted(l)
		})
	}
	bobs, strangers := s.WatchLobby(bob), s.WatchLobby("")
	defer bobs.Close()
	defer strangers.Close()
	awaitLobby(bobs, "an empty lobby", func(l room.Lobby) bool { return l.Census == room.Census{} })
	r := s.game("")
	awaitLobby(strangers, "the game", func(l room.Lobby) bool { return len(l.Live.Rooms) == 1 })
	s.play(r, "a1")
	awaitPly(t, s.watch(r.ID, ann), 1)
	awaitLobby(bobs, "Bob's turn", func(l room.Lobby) bool { return l.Mine.Rooms[0].Turn() == hexgame.Second })
	awaitLobby(strangers, "the move, and Ann", func(l room.Lobby) bool {
		return l.Live.Rooms[0].Game.Ply() == 1 && l.Playing == 1
	})
}

func onlyABusyLobbyLags(t *testing.T, site *site) {
	const busy = 200
	s := site.server()
	for i := range busy {
		s.create(player.ID(fmt.Sprint(i)), blitz)
		if i >= busy-2 {
			equal(t, "waiting", s.lobby("", room.Pages{}).Waiting, i+1)
		}
	}
	site.wait(time.Second)
	anns := s.create(ann, blitz)
	l := s.lobby(ann, room.Pages{})
	equal(t, "listed at once", l.Hosts.Rooms[0].ID == anns.ID, false)
	equal(t, "Ann's own", ids(l.Mine.Rooms...), ids(anns))
	site.wait(2 * time.Second)
	l = s.lobby("", room.Pages{})
	equal(t, "the list and the census, later", []any{l.Hosts.Rooms[0].ID, l.Waiting}, []any{anns.ID, busy})
	site.wait(27 * time.Second)
	equal(t, "the census, once the hosts have left", s.lobby("", room.Pages{}).Waiting, 0)
}
