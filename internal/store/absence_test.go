package store_test

import (
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/testkit/hextest"
)

// A desertion is a game that Ann follows from one server, while Bob comes and goes on another.
// Their presence is reported to the store directly, so that the test alone decides when.
type desertion struct {
	*server
	site *site
	id   room.ID
}

func newDesertion(site *site, s *server, r room.Room) desertion {
	d := desertion{s, site, r.ID}
	d.report(room.PresenceReport{Arrived: d.just(ann, bob)})
	d.pass(8 * time.Second)
	d.report(room.PresenceReport{Left: d.just(bob)})
	return d
}

func (d desertion) just(players ...player.ID) (list []room.Presence) {
	for _, p := range players {
		list = append(list, room.Presence{Room: d.id, Player: p.Key()})
	}
	return list
}

func (d desertion) report(r room.PresenceReport) {
	d.t.Helper()
	r.Server, r.At, r.Until = "another", d.site.now(), d.site.now().Add(time.Hour)
	_, err := d.store.ReportPresence(d.t.Context(), r)
	must(d.t, err)
}

// pass spends time with the server at work.
func (d desertion) pass(total time.Duration) {
	d.t.Helper()
	for must(d.t, d.Ping(d.t.Context())); total > 0; total -= 4 * time.Second {
		d.site.wait(min(total, 4*time.Second))
		must(d.t, d.Ping(d.t.Context()))
	}
}

func (d desertion) absence() room.Absence { return d.Absence(d.get(d.id), hexgame.First) }

// claimsAfter checks that Ann's claim is refused until the wait is over, and then wins.
func (d desertion) claimsAfter(wait time.Duration) {
	d.t.Helper()
	d.pass(wait - time.Second)
	_, err := d.Claim(d.t.Context(), d.id, ann)
	wantError(d.t, err, room.ErrNotAbsent)
	d.pass(time.Second)
	for range 2 { // the second is a copy
		_, err = d.Claim(d.t.Context(), d.id, ann)
		must(d.t, err)
	}
	r := d.get(d.id)
	got := []any{r.Game.Ending(), r.Score, r.Absent}
	equal(d.t, "result", got, []any{hexgame.ByForfeit, room.BySide[int]{First: 1}, hexgame.Second})
}

func (s *server) gameOn(clock room.Clock, moves string) room.Room {
	settings := blitz
	settings.Clock = clock
	return s.play(s.join(s.create(ann, settings), bob), moves)
}

func aClaimFollowsAFullWait(t *testing.T, site *site) {
	s := site.server()
	d := newDesertion(site, s, s.game("a1 b2"))
	d.pass(2 * time.Minute)
	equal(t, "end of the wait on Ann's own turn", d.absence().Until, time.Time{})
	_, err := s.Cancel(t.Context(), d.id, ann)
	wantError(t, err, room.ErrNotAbsent)
	_, err = s.Claim(t.Context(), d.id, eve)
	wantError(t, err, room.ErrNotSeated)
	s.play(s.get(d.id), "c3")
	d.claimsAfter(time.Minute)
}

func aRestartBeginsTheWaitAgain(t *testing.T, site *site) {
	s := site.server()
	d := newDesertion(site, s, s.gameOn(room.Clock{}, "a1 b2 c3"))
	d.pass(time.Minute)
	site.wait(time.Hour) // asleep
	d.pass(time.Minute)
	equal(t, "end of the wait after a sleep", d.absence().Until, site.now().Add(time.Minute))
	d.server = site.server()
	d.claimsAfter(2 * time.Minute)
}

func aDatabaseFaultBeginsTheWaitAgain(t *testing.T, site *site) {
	s := site.server()
	d := newDesertion(site, s, s.game("a1 b2 c3"))
	d.pass(50 * time.Second)
	db := site.sql()
	_, err := db.Exec(`ALTER TABLE uptime RENAME TO hidden`)
	must(t, err)
	if s.Ping(t.Context()) == nil {
		t.Fatal("the database still works")
	}
	_, err = db.Exec(`ALTER TABLE hidden RENAME TO uptime`)
	must(t, err)
	d.claimsAfter(time.Minute)
}

func comingBackBeginsTheWaitAgain(t *testing.T, site *site) {
	s := site.server()
	d := newDesertion(site, s, s.game("a1 b2 c3"))
	d.pass(time.Minute)
	w := s.watch(d.id, eve)
	awaitPly(t, w, 3) // so that the server holds a copy in which Bob is away
	d.report(room.PresenceReport{Arrived: d.just(bob)})
	_, err := s.Claim(t.Context(), d.id, ann)
	wantError(t, err, room.ErrNotAbsent)

	d.report(room.PresenceReport{Left: d.just(ann, bob)}) // the network fails for both
	d.pass(time.Minute)
	equal(t, "absence while Ann is away too", d.absence(), room.Absence{})
	d.report(room.PresenceReport{Arrived: d.just(ann)})
	d.claimsAfter(time.Minute)
}

func nobodyIsAbsentForHavingNoScript(t *testing.T, site *site) {
	s := site.server()
	movesWithoutStream := newDesertion(site, s, s.game("a1 b2 c3"))
	site.wait(time.Second)
	s.act(s.get(movesWithoutStream.id), bob, room.Action{Kind: room.Play, Move: hextest.Moves(t, "d4")[0]})
	equal(t, "absence after a move", movesWithoutStream.absence(), room.Absence{})

	speaks := newDesertion(site, s, s.game("a1 b2 c3"))
	site.wait(time.Second)
	_, err := s.Say(t.Context(), speaks.id, bob, room.OneMoment, 0)
	must(t, err)
	equal(t, "absence after a phrase", speaks.absence(), room.Absence{})

	polls := newDesertion(site, s, s.game("a1 b2 c3"))
	equal(t, "who has left", polls.absence().Side, hexgame.Second)
	s.run()
	audience, poll := s.watch(polls.id, eve), s.Poll(polls.id, bob)
	await(t, poll, "Bob's poll", func(r room.Room) bool { return r.Online.Second })
	poll.Close()
	site.wait(8 * time.Second)
	await(t, audience, "the end of the poll", func(r room.Room) bool { return !r.Online.Second })
	equal(t, "absence after a poll", polls.absence(), room.Absence{})
}

func eachSortOfGameHasItsWaysToEnd(t *testing.T, site *site) {
	s := site.server()
	days := newDesertion(site, s, s.gameOn(room.Clock{Days: 1}, "a1 b2 c3"))
	opening := newDesertion(site, s, s.game("a1"))
	middle := newDesertion(site, s, s.game("a1 b2 c3"))
	p := pairing("1", ann, bob)
	p.Settings.Clock = room.Clock{}
	arranged := newDesertion(site, s, s.play(s.arrange(p), "a1 b2 c3"))
	arranged.pass(time.Minute)

	equal(t, "absence in a game of days", days.absence(), room.Absence{})
	_, err := s.Claim(t.Context(), opening.id, ann)
	wantError(t, err, room.ErrTooEarlyToWin)
	for id, want := range map[room.ID]room.State{opening.id: room.Cancelled, middle.id: room.Void} {
		r, err := s.Cancel(t.Context(), id, ann)
		must(t, err)
		equal(t, "state and score", []any{r.State, r.Score}, []any{want, room.BySide[int]{}})
	}
	_, err = s.Cancel(t.Context(), arranged.id, ann)
	wantError(t, err, room.ErrOrganiser)
	arranged.claimsAfter(4 * time.Minute)

	must(t, s.store.DeleteUnused(t.Context(), site.now()))
	var kept int
	must(t, site.sql().QueryRow(`SELECT COUNT(*) FROM attendance`).Scan(&kept))
	equal(t, "rows of attendance, with one game in progress", kept, 2)
}

func aHostOnAnotherPageHasTimeToReachTheGame(t *testing.T, site *site) {
	s := site.server()
	told, gone := desertion{s, site, s.create(bob, blitz).ID}, desertion{s, site, s.create(bob, blitz).ID}
	for _, d := range []desertion{told, gone} {
		d.report(room.PresenceReport{Arrived: d.just(bob)})
	}
	gone.report(room.PresenceReport{Left: gone.just(bob)})
	told.pass(time.Minute)
	s.join(s.get(told.id), ann)
	s.join(s.get(gone.id), ann)
	hasLeft := func(d desertion) bool { return s.Absence(s.get(d.id), hexgame.Second).Side == hexgame.First }
	equal(t, "a host who left before the join has left", hasLeft(gone), true)

	told.pass(6 * time.Second)
	told.report(room.PresenceReport{Left: told.just(bob)}) // another page keeps a host connected only until the join
	told.pass(23 * time.Second)
	equal(t, "a host who was told has left", hasLeft(told), false)
	told.pass(time.Second)
	equal(t, "a host who did not come has left", hasLeft(told), true)
}

func thePlayersOfALostServerGetLonger(t *testing.T, site *site) {
	here, there := site.server(), site.server()
	d := desertion{here, site, here.game("a1 b2 c3").ID}
	kill := there.run()
	await(t, there.watch(d.id, bob), "Bob", func(r room.Room) bool { return r.Online.Second })
	kill()
	d.pass(16 * time.Second)
	_, err := here.store.DeleteExpiredLeases(t.Context(), site.now())
	must(t, err)
	d.claimsAfter(room.CutOffGrace + time.Minute)
}
