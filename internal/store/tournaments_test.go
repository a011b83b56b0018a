package store_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/tournament"
)

func tournamentComesBackAsSaved(t *testing.T, site *site) {
	s, settings := site.clubServer(), clubNight(tournament.Swiss)
	settings.Rules.Size, settings.Clock, settings.Rounds, settings.Handicaps, settings.Auto = 9, blitz.Clock, 4, true, true
	night := s.open(settings, 4)
	step := func(p player.ID, a tournament.Action) {
		t.Helper()
		site.wait(time.Millisecond)
		night = s.do(night, p, a)
		equal(t, "after "+string(a.Kind), s.stored(night), night)
	}
	step(eve, tournament.Action{Kind: tournament.Add, Name: "=1+1 '); --", Grade: 3, Entrant: 4})
	for e := range 4 {
		step(eve, tournament.Action{Kind: tournament.Edit, Name: "Sam", Entrant: tournament.EntrantID(e + 1), Grade: e + 4})
	}
	step(eve, nextRound(night))
	step(eve, tournament.Action{Kind: tournament.IssueCode, Entrant: 1})
	code, link := night.CodeFor(eve, 1), night.OrganiserSecret(eve)
	for _, secret := range []string{code, strings.ReplaceAll(code, "-", ""), link, string(pupil(1)), "192.0.2.1"} {
		equal(t, "rows with "+secret, site.rowsIn(`tournaments WHERE record || address_hash LIKE '%`+secret+`%'`), 0)
	}
	step(ann, tournament.Action{Kind: tournament.TakePlace, Secret: code})
	step(bob, tournament.Action{Kind: tournament.Organise, Secret: link})
	for _, g := range night.Current().Games {
		step(eve, onGame(tournament.OneScreen, g, ""))
		equal(t, "handicap", s.room(night.Current().Games[g.Board-1]).Settings.Handicap, g.Handicap)
		step(eve, onGame(tournament.SetResult, g, tournament.SecondAbsent))
	}
	step(eve, tournament.Action{Kind: tournament.Remove, Entrant: 2})
	for _, kind := range []tournament.Kind{tournament.Lock, tournament.Pause, tournament.End} {
		step(eve, tournament.Action{Kind: kind})
	}
	for _, id := range []tournament.ID{"", "\x00", "AAAAAAAAAAAAAAAAAAAAAA"} {
		_, err := s.Get(t.Context(), id)
		wantError(t, err, tournament.ErrNotFound)
	}
}

func tournamentFormatOneStaysReadable(t *testing.T, site *site) {
	s := site.clubServer()
	record, err := os.ReadFile("testdata/tournament-1.txt")
	must(t, err)
	row := s.open(clubNight(tournament.Swiss), 0)
	_, err = site.sql().Exec(`UPDATE tournaments SET record = $1`, string(record))
	must(t, err)

	night := s.stored(row)
	equal(t, "settings", night.Settings, tournament.Settings{
		Title: "Friday", Format: tournament.Swiss, Rules: hexgame.Rules{Size: 9, Swap: true},
		Clock: blitz.Clock, Rounds: 3, Handicaps: true, Auto: true,
	})
	equal(t, "entrant", night.Entrant(2), tournament.Entrant{
		ID: 2, Name: "Bob", Player: "bob-key", Grade: 5, Withdrawn: true, Removed: true,
		Code: tournament.Code{Hash: "h", Sealed: "s", Used: "u"},
	})
	equal(t, "rounds", night.Rounds, []tournament.Round{{Byes: []tournament.EntrantID{3}, Games: []tournament.Game{{
		Round: 1, Board: 1, First: 1, Second: 2, Handicap: 2, Result: tournament.SecondAbsent, ByHand: true,
		Room: "room-id", Opened: true, Screen: "ann-key", Version: 1,
	}}}})
	equal(t, "organisers", night.Organisers, []tournament.Organiser{{Player: "eve-key", Sealed: "sealed"}})
	equal(t, "next round", night.NextRoundAt, site.now().Add(tournament.AutoDelay))
}

func tournamentsAreCapped(t *testing.T, site *site) {
	site.limits = room.Limits{PerPlayer: 2, PerAddress: 3}
	s := site.clubServer()
	create := func(p player.ID, title string) error {
		settings := clubNight(tournament.Swiss)
		settings.Title = title
		_, err := s.Create(t.Context(), p, "192.0.2.1", settings)
		return err
	}
	equal(t, "of a form sent four times", together(t, 4, nil, func(int) error { return create(eve, "Monday") }), 4)
	equal(t, "tournaments", len(s.listed(eve)), 1)
	equal(t, "more", together(t, 4, tournament.ErrTooMany, func(i int) error { return create(eve, "abcd"[i:]) }), 1)

	ended := s.do(tournament.Tournament{ID: s.listed(eve)[0]}, eve, tournament.Action{Kind: tournament.End})
	must(t, create(eve, "Friday"))
	equal(t, "last in the list", s.listed(eve)[2], ended.ID)
	wantError(t, create(ann, "Friday"), tournament.ErrTooManyAtAddress)
	site.wait(tournament.AddressKept)
	must(t, s.Sweep(t.Context()))
	equal(t, "addresses", site.rowsIn(`tournaments WHERE address_hash IS NOT NULL`), 0)
	must(t, create(ann, "Friday"))
}

func oldTournamentsExpire(t *testing.T, site *site) {
	s := site.clubServer()
	unused, played := s.open(clubNight(tournament.Swiss), 2), s.start(s.open(clubNight(tournament.Swiss), 2))
	keptAt := func(at time.Time) int {
		site.wait(at.Sub(site.now()))
		must(t, s.Sweep(t.Context()))
		return len(s.listed(pupil(1)))
	}
	equal(t, "just before 30 days", keptAt(unused.Updated.Add(tournament.UnusedKept-time.Second)), 2)
	equal(t, "after 30 days", keptAt(site.now().Add(time.Second)), 1)
	equal(t, "just before two years", keptAt(played.Updated.AddDate(2, 0, -1)), 1)
	equal(t, "after two years", keptAt(played.Updated.AddDate(2, 0, 0)), 0)
	equal(t, "rows left", site.rowsIn("tournaments")+site.rowsIn("tournament_players")+site.rowsIn("awaited_rooms"), 0)
}

func deletingStopsTheGames(t *testing.T, site *site) {
	s := site.clubServer()
	night := s.start(s.open(clubNight(tournament.Swiss), 2))
	wantError(t, s.Delete(t.Context(), night.ID, pupil(1)), tournament.ErrNotOrganiser)
	must(t, s.Delete(t.Context(), night.ID, eve))
	_, err := s.Get(t.Context(), night.ID)
	wantError(t, err, tournament.ErrNotFound)
	equal(t, "room", s.room(night.Games()[0]).State, room.Void)
}

func resultsComeFromTheRooms(t *testing.T, site *site) {
	s, other := site.clubServer(), site.clubServer()
	night := s.start(s.open(clubNight(tournament.Swiss), 10))
	s.checkRooms(site, night)
	games := night.Games()
	other.play(games[0], firstWins)
	other.play(games[1], secondWins)
	other.play(games[2], "b2 swap a1 a2 b1 c2")
	other.play(games[3], "a1")
	site.wait(24 * time.Hour)
	other.room(games[3]) // judges the deadline
	other.room(games[4])
	var results []tournament.Result
	for _, g := range s.get(night).Games() {
		results = append(results, g.Result)
	}
	equal(t, "results", results, []tournament.Result{"1-0", "0-1", "0-1", "+-", "-+"})
	equal(t, "awaited rooms", site.rowsIn("awaited_rooms"), 0)
}

func organiserOverrulesARoom(t *testing.T, site *site) {
	s := site.clubServer()
	night := s.start(s.open(clubNight(tournament.Swiss), 6))
	noShow, disputed, finished := night.Games()[0], night.Games()[1], night.Games()[2]
	s.do(night, eve, onGame(tournament.SetResult, noShow, tournament.FirstAbsent))
	equal(t, "winner in the room", s.room(noShow).Game.Winner(), hexgame.Second)

	s.play(disputed, "a1 b2")
	night = s.do(night, eve, onGame(tournament.Replay, disputed, ""))
	equal(t, "former room", s.room(disputed).State, room.Void)
	equal(t, "moves in the new room", s.room(night.Games()[1]).Game.Ply(), 0)

	s.play(finished, firstWins)
	night, err := s.Act(t.Context(), night.ID, eve, onGame(tournament.SetResult, finished, tournament.BothAbsent))
	wantError(t, err, tournament.ErrStale)
	s.do(night, eve, onGame(tournament.SetResult, night.Games()[2], tournament.SecondWon))
	equal(t, "corrected", s.get(night).Games()[2].Result, tournament.SecondWon)
	s.checkRooms(site, s.get(night))
}

func seatMovesToAnotherDevice(t *testing.T, site *site) {
	s := site.clubServer()
	night := s.start(s.open(clubNight(tournament.RoundRobin), 2))
	g := night.Games()[0]
	s.play(g, "a1 b1")
	night = s.do(night, eve, tournament.Action{Kind: tournament.IssueCode, Entrant: g.First})
	s.do(night, ann, tournament.Action{Kind: tournament.TakePlace, Secret: night.CodeFor(eve, g.First)})
	night = s.do(night, eve, tournament.Action{Kind: tournament.Edit, Entrant: g.First, Name: "Ann"})
	s.checkRooms(site, night)
	equal(t, "lists", [2]int{len(s.listed(pupil(g.First))), len(s.listed(ann))}, [2]int{0, 1})
	s.play(g, "a2 b2 a3", ann)
	equal(t, "winner", s.get(night).Standings()[0].Name, "Ann")
}

func oneScreenServesTwoWithNoDevice(t *testing.T, site *site) {
	s := site.clubServer()
	night := s.open(clubNight(tournament.DoubleRoundRobin), 1)
	night = s.start(s.do(night, eve, tournament.Action{Kind: tournament.Add, Name: "Tom", Entrant: 1}))
	equal(t, "has a room", night.Games()[0].HasRoom(), false)
	for _, screen := range []player.ID{pupil(1), eve} {
		night = s.do(night, screen, onGame(tournament.OneScreen, night.Current().Games[0], ""))
		g, live := night.LiveGame(screen)
		equal(t, "live", live, true)
		s.play(g, firstWins, screen)
		night = s.do(night, eve, tournament.Action{Kind: tournament.NextRound, Round: 2})
	}
	equal(t, "state", night.State, tournament.Finished)
	equal(t, "points of the last", night.Standings()[1].Points, 1)
}

func entriesFollowLinkedDevices(t *testing.T, site *site) {
	s := site.clubServer()
	night := s.start(s.open(clubNight(tournament.Swiss), 4))
	link := night.OrganiserSecret(eve)
	s.do(night, ann, tournament.Action{Kind: tournament.Join, Name: "Joined again"})
	move := func(from, to player.ID) bool {
		kept, err := s.MovePlayer(t.Context(), from, to)
		must(t, err)
		return kept
	}
	equal(t, "kept", []bool{move(pupil(1), ann), move(eve, bob), move(pupil(2), pupil(3))}, []bool{false, false, true})
	night = s.get(night)
	s.checkRooms(site, night)
	equal(t, "entrants", len(night.Entrants), 4)
	equal(t, "device", night.Entrant(1).Player, ann.Key())
	equal(t, "link", []string{night.OrganiserSecret(eve), night.OrganiserSecret(bob)}, []string{"", link})
	equal(t, "lists", [][]tournament.ID{s.listed(eve), s.listed(bob)}, [][]tournament.ID{nil, {night.ID}})
}
