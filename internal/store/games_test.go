package store_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/solo"
	"hex/internal/testkit/hextest"
)

// Games on 3×3, in which the person plays first.
const (
	begun = "b1 a1"
	won   = "b1 a1 b2 c1 a3"
	lost  = "b1 a2 a1 b2 c1 c2"
)

// local returns a game against Hard, a second after the last one.
func (s *site) local(id uint64, moves string, changes ...func(*solo.Table)) solo.Saved {
	s.wait(time.Second)
	game := hextest.Game(s.t, 3, moves)
	table := solo.Table{
		Settings: solo.Settings{Rules: game.Rules(), Level: bot.Hard, Side: hexgame.First},
		ID:       id, Revision: uint64(game.Ply()), Game: game,
	}
	for _, change := range changes {
		change(&table)
	}
	return solo.Saved{Table: table, At: s.now()}
}

// A shelf is an archive over a server's store.
type shelf struct {
	*archive.Service
	t *testing.T
}

func (s *site) archive(on *server, limits archive.Limits) shelf {
	return shelf{archive.NewService(on.store, archive.Config{Now: s.now, Limits: limits}), s.t}
}

func (a shelf) save(p player.ID, games ...solo.Saved) {
	a.t.Helper()
	must(a.t, a.Save(a.t.Context(), archive.Batch{Player: p, Games: games}))
}

// lists fails the test unless p's games are those given, as in "1:2 room:0", with the number of moves.
func (a shelf) lists(p player.ID, want string, held ...archive.Game) {
	a.t.Helper()
	games, err := a.All(a.t.Context(), p, held)
	must(a.t, err)
	var got []string
	for _, g := range games {
		if g.Room != nil {
			g.ID = "room"
		}
		got = append(got, fmt.Sprintf("%s:%d", g.ID, g.Game.Ply()))
	}
	equal(a.t, "games of "+string(p), strings.Join(got, " "), want)
}

func (s *server) resigned(moves string) room.Room {
	s.t.Helper()
	return s.act(s.game(moves), bob, room.Action{Kind: room.Resign})
}

func gamesAreListedUnfinishedFirstThenNewestFirst(t *testing.T, site *site) {
	s := site.server()
	a := site.archive(s, archive.Limits{})
	s.game("c3")
	a.save(ann, site.local(1, begun), site.local(2, won))
	site.wait(time.Second)
	ended := s.resigned("c3 d4 a1")
	a.save(ann, site.local(3, lost))
	a.save(bob, site.local(4, won))
	s.act(s.create(ann, blitz), ann, room.Action{Kind: room.Close})
	a.lists(ann, "1:2 room:1 3:6 room:3 2:5")

	site.wait(time.Second)
	s.act(ended, ann, room.Action{Kind: room.Propose, Offer: room.Rematch})
	a.lists(ann, "1:2 room:1 3:6 room:3 2:5")
	a.lists(bob, "room:1 4:5 room:3")
	a.lists(eve, "")
	s.create(eve, blitz)
	a.lists("", "")

	losses, err := a.Losses(t.Context(), bob, nil, 5)
	must(t, err)
	equal(t, "Bob's losses", fmt.Sprint(len(losses), losses[0].ID, losses[0].Side),
		fmt.Sprint(1, ended.ID, hexgame.Second))
}

func pagesHoldEveryGameOnce(t *testing.T, site *site) {
	s := site.server()
	a := site.archive(s, archive.Limits{})
	for id := range uint64(archive.PageSize) {
		a.save(ann, site.local(id, won))
		if id%4 == 0 {
			s.resigned("c3")
		}
	}
	seen := map[archive.ID]bool{}
	for number, want := range []int{archive.PageSize, 5, 0} {
		page, err := a.Page(t.Context(), ann, number+1, nil)
		must(t, err)
		equal(t, "games, and more", fmt.Sprint(len(page.Games), page.More), fmt.Sprint(want, number == 0))
		for _, g := range page.Games {
			seen[g.ID] = true
		}
	}
	equal(t, "different games", len(seen), archive.PageSize+5)
}

func gameKeepsOneRowAndItsFirstResult(t *testing.T, site *site) {
	s := site.server()
	a := site.archive(s, archive.Limits{})
	// Straight to the store, since the service would not pass on what changes nothing.
	add := func(moves string) error {
		games := []solo.Saved{site.local(1, moves)}
		return s.store.AddGames(t.Context(), ann.Key(), games, "", site.now(), a.Limits())
	}
	for _, step := range [][2]string{{begun, "1:2"}, {"b1", "1:2"}, {"b1 a1 b2", "1:3"}, {won, "1:5"}, {lost, "1:5"}} {
		must(t, add(step[0]))
		a.lists(ann, step[1])
	}
	a.save(ann, site.local(3, "b1 a1 b2"), site.local(4, begun))
	for _, id := range []uint64{1, 3, 4} { // only the last is stored as it was abandoned
		must(t, a.Abandon(t.Context(), ann, site.local(id, begun).Table))
	}
	again := archive.Batch{Player: ann, Games: []solo.Saved{site.local(2, won)}}
	together(t, 8, nil, func(int) error { return a.Save(t.Context(), again) })
	a.lists(ann, "3:3 2:5 1:5", archive.Local(site.local(1, begun)))
}

func deletedGameStaysDeleted(t *testing.T, site *site) {
	s := site.server()
	a := site.archive(s, archive.Limits{})
	games := []solo.Saved{site.local(1, won), site.local(2, begun), site.local(3, lost)}
	a.save(ann, games...)
	a.save(bob, games[0])
	site.wait(time.Second)
	ended, live := s.resigned("c3"), s.game("c3 d4")

	for _, id := range []archive.ID{"1", archive.ID(ended.ID), archive.ID(live.ID)} {
		must(t, a.Delete(t.Context(), ann, id))
	}
	wantError(t, a.Delete(t.Context(), ann, ""), archive.ErrNotFound)
	for _, id := range []archive.ID{"1", archive.ID(ended.ID), "\x00\xff"} {
		_, err := a.Game(t.Context(), ann, id)
		wantError(t, err, archive.ErrNotFound)
	}
	a.lists(ann, "room:2 2:2 3:6")

	must(t, a.DeleteAll(t.Context(), ann))
	must(t, s.store.AddGames(t.Context(), ann.Key(), games, "", site.now(), a.Limits()))
	a.lists(ann, "room:2", archive.Local(games[0]), archive.Local(games[1]))
	a.lists(bob, "room:2 room:1 1:5")
	lobby, err := s.Lobby(t.Context(), ann, room.Pages{})
	must(t, err)
	equal(t, "Ann's rooms in the lobby", len(lobby.Mine.Rooms), 1)
	equal(t, "records left of Ann's", site.count(`games WHERE record <> '' AND player = $1`, string(ann.Key())), 0)

	a.save(ann, site.local(2, won)) // played on, on a device that still had it
	a.lists(ann, "room:2 2:5")
}

func (s *site) count(from string, args ...any) (n int) {
	must(s.t, s.sql().QueryRow(`SELECT COUNT(*) FROM `+from, args...).Scan(&n))
	return n
}

func recordKeepsBoardsAndKindsApart(t *testing.T, site *site) {
	a := site.archive(site.server(), archive.Limits{})
	level := func(l bot.Level) func(*solo.Table) { return func(t *solo.Table) { t.Settings.Level = l } }
	a.save(ann,
		site.local(1, won, level(bot.Easy)), site.local(2, won), site.local(3, lost), site.local(4, lost),
		site.local(5, begun), site.local(6, won, func(t *solo.Table) { t.Settings.TwoPlayers = true }),
		site.local(7, won, level(bot.Master), func(t *solo.Table) { t.UsedHint = true }),
		site.local(8, "b1 pass b2 c1 a3", level(bot.Master), func(t *solo.Table) { t.Settings.Handicap = 1 }),
		site.local(9, begun, level(bot.Master), func(table *solo.Table) {
			table.Game, _ = hextest.Game(t, 11, begun).Resign(hexgame.First)
			table.Settings.Rules.Size = 11
		}))
	records, err := a.Records(t.Context(), ann)
	must(t, err)
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprintf("%d beat %d:", r.Size, r.Beaten))
		for _, l := range r.Levels {
			even, handicap, helped := l.Scores[archive.Even], l.Scores[archive.Handicap], l.Scores[archive.Helped]
			got = append(got, fmt.Sprintf("%v %d-%d %d %d", l.Level, even.Won, even.Lost, handicap.Won, helped.Won))
		}
	}
	equal(t, "records", got, []string{
		"11 beat 0:", "master 0-1 0 0",
		fmt.Sprintf("3 beat %d:", bot.Hard), "master 0-0 1 1", "hard 1-2 0 0", "easy 1-0 0 0",
	})
}

func storedGamesAreCapped(t *testing.T, site *site) {
	a := site.archive(site.server(), archive.Limits{PerPlayer: 2, PerAddress: 4})
	save := func(p player.ID, address string, id uint64) error {
		return a.Save(t.Context(), archive.Batch{Player: p, Address: address, Games: []solo.Saved{site.local(id, won)}})
	}
	for id := range uint64(3) {
		must(t, save(ann, "192.0.2.1", id))
	}
	a.lists(ann, "2:5 1:5")

	must(t, save(bob, "192.0.2.1", 1))
	must(t, save(bob, "192.0.2.1", 2))
	must(t, a.DeleteAll(t.Context(), bob))
	wantError(t, save(eve, "192.0.2.1", 1), archive.ErrAddressLimit)
	must(t, save(eve, "192.0.2.2", 2))
	site.wait(archive.AddressKept)
	must(t, save(eve, "192.0.2.1", 3))
	a.lists(eve, "3:5 2:5")
	must(t, a.Sweep(t.Context()))
	equal(t, "addresses kept", site.count(`games WHERE address_hash IS NOT NULL`), 1)
}

func gamesGoTwoYearsAfterThePlayersLast(t *testing.T, site *site) {
	const year = 366 * 24 * time.Hour
	a := site.archive(site.server(), archive.Limits{})
	for i := range 12 { // more than one round of the sweep
		a.save(player.ID(fmt.Sprint(i)), site.local(1, won))
	}
	a.save(ann, site.local(1, won), site.local(2, won))
	must(t, a.Delete(t.Context(), ann, "2"))
	_, err := a.CreateLink(t.Context(), ann, "")
	must(t, err)
	site.wait(year)
	a.save(ann, site.local(3, lost))
	must(t, a.Sweep(t.Context()))
	equal(t, "rows after a year", site.count(`games`), 15)
	equal(t, "links", site.count(`device_links`), 0)

	site.wait(year)
	must(t, a.Sweep(t.Context()))
	a.lists(ann, "3:6 1:5")
	equal(t, "rows and players", [2]int{site.count(`games`), site.count(`players`)}, [2]int{2, 1})
}

func lockedDatabaseHoldsUpNoSave(t *testing.T, site *site) {
	a := site.archive(site.server(), archive.Limits{})
	lock := `BEGIN IMMEDIATE`
	if site.postgres() {
		lock = `BEGIN; LOCK TABLE games IN EXCLUSIVE MODE`
	}
	conn, err := site.sql().Conn(t.Context())
	must(t, err)
	defer conn.Close()
	_, err = conn.ExecContext(t.Context(), lock)
	must(t, err)

	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	game := site.local(1, won)
	err = a.Save(impatient, archive.Batch{Player: ann, Games: []solo.Saved{game}})
	wantError(t, err, archive.ErrUnavailable)
	wantError(t, err, context.Canceled) // and not the end of the wait for the lock

	_, err = conn.ExecContext(t.Context(), `ROLLBACK`)
	must(t, err)
	a.save(ann, game)
	a.lists(ann, "1:5")
}
