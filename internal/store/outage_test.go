package store_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/testkit/hextest"
)

// outage is longer than a bullet game's clock.
const outage = 65 * time.Second

// bulletGame returns a 1+0 game in which Ann's clock has just started.
func (s *server) bulletGame() room.Room {
	s.t.Helper()
	bullet := blitz
	bullet.Clock = room.Clock{Minutes: 1}
	return s.play(s.join(s.create(ann, bullet), bob), "a1 b2")
}

// think lets time pass while s is healthy.
func (s *site) think(healthy *server, d time.Duration) {
	s.t.Helper()
	for range d / time.Second {
		s.wait(time.Second)
		must(s.t, healthy.Ping(s.t.Context()))
	}
}

func (s *site) wantLeft(r room.Room, want time.Duration) {
	s.t.Helper()
	equal(s.t, "state and Ann's time", fmt.Sprint(r.State, " ", r.TimeLeft(hexgame.First, s.now())),
		fmt.Sprint("playing ", want))
}

func givenBack(r room.Room) (times []time.Duration) {
	for _, e := range r.Events {
		if e.Kind == room.TimeGivenBack {
			times = append(times, e.Duration)
		}
	}
	return times
}

func stoppedServerGivesTheTimeBack(t *testing.T, site *site) {
	site.strict = true
	old := site.server()
	before := old.bulletGame()
	site.think(old, 10*time.Second)
	site.wait(outage)

	s := site.server()
	r := s.get(before.ID)
	site.wantLeft(r, 50*time.Second)
	equal(t, "events", r.Since(before.Revision), []room.Event{
		{Revision: before.Revision + 1, Kind: room.TimeGivenBack, Side: hexgame.First, Duration: outage},
	})
	equal(t, "time that a fresh page tells of", r.GivenBack(), outage)
	equal(t, "time given back to a later game", givenBack(s.get(s.bulletGame().ID)), nil)

	// Both are sent from pages that were drawn before the outage.
	s.act(before, bob, room.Action{Kind: room.Propose, Offer: room.VoidGame})
	r = s.play(before, "c3")
	equal(t, "timing", r.Times[2], room.MoveTime{Spent: 10 * time.Second, Left: 50 * time.Second})
	equal(t, "time that a fresh page tells of after the move", r.GivenBack(), 0)

	site.think(s, time.Minute)
	equal(t, "ending once Bob has used his own minute", s.get(r.ID).Game.Ending(), hexgame.ByTime)
}

func outagePostponesEveryDeadline(t *testing.T, site *site) {
	const week = 7 * 24 * time.Hour
	site.strict = true
	s := site.server()
	daily, untimed := blitz, blitz
	daily.Clock, untimed.Clock = room.Clock{Days: 3}, room.Clock{}
	start := func(settings room.Settings, moves string) room.Room {
		return s.play(s.join(s.create(ann, settings), bob), moves)
	}
	timed := []room.Room{s.create(ann, blitz), s.game(""), s.game("a1"), start(daily, "a1 b2"), start(untimed, "")}
	endless, ended := start(untimed, "a1 b2"), s.act(s.game(""), ann, room.Action{Kind: room.Resign})
	site.think(s, time.Second)
	site.wait(week) // the same server, as on a laptop that was asleep

	s.run()
	for _, before := range timed {
		until(t, time.Tick(20*time.Millisecond), "the sweep", func() bool {
			stored, err := s.store.Room(t.Context(), before.ID) // which, unlike Get, changes nothing
			return err == nil && stored.Revision > before.Revision
		})
		r := s.get(before.ID)
		equal(t, "deadline", r.Deadline, before.Deadline.Add(week))
		equal(t, "time given back", givenBack(r), []time.Duration{week})
	}
	for _, before := range []room.Room{endless, ended} {
		equal(t, "revision without a deadline", s.get(before.ID).Revision, before.Revision)
	}
}

func flagThatFellBeforeAnOutageStands(t *testing.T, site *site) {
	site.strict = true
	s := site.server()
	r := s.bulletGame()
	site.think(s, time.Minute)
	site.wait(outage)
	r = site.server().get(r.ID)
	equal(t, "ending", r.Game.Ending(), hexgame.ByTime)
	equal(t, "time given back", givenBack(r), nil)
}

// The heartbeat is recent when the flag falls, and yet the database has already stopped taking moves.
func outageJustBeforeTheFlagIsNoticed(t *testing.T, site *site) {
	site.strict = true
	s := site.server()
	r := s.bulletGame()
	site.think(s, 59*time.Second)
	mend := site.makeReadOnly(s)
	site.wait(1500 * time.Millisecond)
	equal(t, "state during the outage", s.get(r.ID).State, room.Playing)
	site.wait(outage)
	mend()
	must(t, s.Ping(t.Context()))
	site.wantLeft(s.get(r.ID), time.Second)
}

func restartBesideAHealthyServerGivesNothing(t *testing.T, site *site) {
	site.strict = true
	healthy := site.server()
	before := site.server().bulletGame()
	site.think(healthy, 30*time.Second)
	r := site.server().get(before.ID)
	site.wantLeft(r, 30*time.Second)
	equal(t, "revision", r.Revision, before.Revision)
}

func racingServersGiveTimeBackOnce(t *testing.T, site *site) {
	site.strict = true
	servers := []*server{site.server(), site.server(), site.server()}
	r := servers[0].bulletGame()
	for range 2 {
		site.think(servers[0], 10*time.Second)
		site.wait(outage)
		together(t, 9, nil, func(i int) error {
			_, err := servers[i%3].Get(t.Context(), r.ID)
			return err
		})
	}
	r = servers[1].get(r.ID)
	site.wantLeft(r, 40*time.Second)
	equal(t, "time given back", givenBack(r), []time.Duration{outage, outage})
}

func listsJudgeNobodyForAnOutage(t *testing.T, site *site) {
	site.strict = true
	s := site.server()
	s.bulletGame()
	site.think(s, 10*time.Second)
	site.wait(outage)
	lobby, err := site.server().Lobby(t.Context(), ann, room.Pages{})
	must(t, err)
	site.wantLeft(lobby.Mine.Rooms[0], 50*time.Second)
	site.wantLeft(lobby.Live.Rooms[0], 50*time.Second)

	site.wait(outage)
	games := 0
	for r, err := range site.server().History(t.Context(), ann) {
		must(t, err)
		site.wantLeft(r, 50*time.Second)
		games++
	}
	equal(t, "games", games, 1)
}

func watchersHearOfTimeGivenBack(t *testing.T, site *site) {
	site.strict = true
	s := site.server()
	r := s.bulletGame()
	watches := []*room.Watch{s.watch(r.ID, ann), s.watch(r.ID, bob)}
	for _, w := range watches {
		awaitPly(t, w, 2)
	}
	site.wait(outage)
	s.run()
	for _, w := range watches {
		await(t, w, "the time given back", func(r room.Room) bool { return r.Last().Duration == outage })
	}
}

// survivesAFault checks the clock, a watcher, Ping and the log through a fault whose logged cause has the given text.
func survivesAFault(t *testing.T, site *site, cause string, fault func(*server) (mend func())) {
	site.strict = true
	s := site.server()
	before := s.bulletGame()
	site.think(s, 10*time.Second)
	move := room.Action{Kind: room.Play, Revision: before.Revision, Move: hextest.Moves(t, "c3")[0]}

	w := s.watch(before.ID, bob)
	awaitPly(t, w, 2)

	mend := fault(s)
	_, err := s.Act(t.Context(), before.ID, ann, move)
	wantError(t, err, room.ErrUnavailable)
	s.run()
	site.wait(outage)
	awaitOutage(t, w)
	wantError(t, s.Ping(t.Context()), room.ErrUnavailable)
	if r, err := s.Get(t.Context(), before.ID); err == nil { // which a stopped database does not allow
		site.wantLeft(r, 50*time.Second)
	}

	mend()
	await(t, w, "the time given back", func(r room.Room) bool { return r.Last().Kind == room.TimeGivenBack })
	must(t, s.Ping(t.Context()))
	r, err := s.Act(t.Context(), before.ID, ann, move)
	must(t, err)
	site.wantLeft(r, 50*time.Second)
	equal(t, "time given back", givenBack(r), []time.Duration{outage})

	lines := s.log.with("")
	want := []string{cause, "takes moves again", "time=1m5s"}
	equal(t, fmt.Sprint("the number of log lines in ", lines), len(lines), len(want))
	for i := range min(len(lines), len(want)) {
		equal(t, fmt.Sprintf("%q holds %q", lines[i], want[i]), strings.Contains(lines[i], want[i]), true)
	}
}

func (s *site) exec(statement string) {
	s.t.Helper()
	_, err := s.sql().Exec(statement)
	must(s.t, err)
}

func lockedDatabaseIsAnOutage(t *testing.T, site *site) {
	lock, cause := `BEGIN IMMEDIATE`, "database is locked"
	if site.postgres() {
		lock, cause = `BEGIN; LOCK TABLE rooms IN EXCLUSIVE MODE`, "lock timeout"
	}
	survivesAFault(t, site, cause, func(*server) func() {
		conn, err := site.sql().Conn(t.Context())
		must(t, err)
		_, err = conn.ExecContext(t.Context(), lock)
		must(t, err)
		return func() {
			_, err := conn.ExecContext(t.Context(), `ROLLBACK`)
			must(t, err)
			must(t, conn.Close())
		}
	})
}

func (s *site) makeReadOnly(victim *server) (mend func()) {
	if !s.postgres() {
		must(s.t, victim.store.ExecOnWriter(`PRAGMA query_only = ON`))
		return func() { must(s.t, victim.store.ExecOnWriter(`PRAGMA query_only = OFF`)) }
	}
	admin := s.sql() // its one connection predates the setting
	set := func(value string) {
		_, err := admin.Exec(`DO $$ BEGIN EXECUTE format(
			'ALTER DATABASE %I SET default_transaction_read_only = ` + value + `', current_database()); END $$`)
		must(s.t, err)
	}
	set("on")
	victim.store.Reconnect()
	return func() { set("off") }
}

func readOnlyDatabaseIsAnOutage(t *testing.T, site *site) {
	cause := "readonly database"
	if site.postgres() {
		cause = "read-only transaction"
	}
	survivesAFault(t, site, cause, site.makeReadOnly)
}

// The heartbeat's own row still fits, but no room can be written.
func fullDiskIsAnOutage(t *testing.T, site *site) {
	survivesAFault(t, site, "disk is full", func(s *server) func() {
		if site.postgres() {
			site.exec(`
				CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
					$$ BEGIN RAISE disk_full USING MESSAGE = 'disk is full'; END $$;
				CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION refuse()`)
			return func() { site.exec(`DROP TRIGGER no_space ON rooms`) }
		}
		// The trigger makes a move need new pages, as one in a long game does.
		site.exec(`
			CREATE TABLE growth (bytes BLOB);
			CREATE TRIGGER grow BEFORE UPDATE ON rooms BEGIN INSERT INTO growth VALUES (zeroblob(20000)); END`)
		must(t, s.store.ExecOnWriter(`PRAGMA max_page_count = 1`)) // which means its present size
		return func() { must(t, s.store.ExecOnWriter(`PRAGMA max_page_count = 1000000`)) }
	})
}
