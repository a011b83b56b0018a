package store_test

import (
	"os"
	"testing"
	"time"

	"hex/internal/room"
)

// written returns a number that grows with every write to the database.
func (s *site) written() (n int64) {
	s.t.Helper()
	if s.postgres() {
		// The log is shared with other databases, so this looks at the row. A lock sets xmax, and a write xmin.
		must(s.t, s.sql().QueryRow(`SELECT xmin::text::bigint + xmax::text::bigint FROM uptime`).Scan(&n))
		return n
	}
	log, err := os.Stat(s.source + "-wal")
	must(s.t, err)
	return log.Size()
}

func (s *server) deadlines() room.Deadlines {
	s.t.Helper()
	_, deadlines, err := s.store.CheckUptime(s.t.Context())
	must(s.t, err)
	return deadlines
}

func checksAndReadsWriteNothing(t *testing.T, site *site) {
	site.strict = true
	s := site.server()
	ended, waiting := s.act(s.game("a1"), ann, room.Action{Kind: room.Resign}), s.create(ann, blitz)
	before := site.written()
	site.wait(50 * time.Second)
	s.deadlines()
	s.get(ended.ID)
	s.get(waiting.ID)
	_, err := s.Lobby(t.Context(), ann, room.Pages{})
	must(t, err)
	must(t, s.store.DeleteUnused(t.Context(), site.now()))
	equal(t, "written", site.written(), before)
}

func deadlinesFollowTheRooms(t *testing.T, site *site) {
	s := site.server()
	equal(t, "with no room", s.deadlines(), room.Deadlines{})
	r := s.create(ann, blitz)
	equal(t, "while waiting", s.deadlines(), room.Deadlines{Earliest: r.Deadline})
	r = s.join(r, bob)
	equal(t, "in play", s.deadlines(), room.Deadlines{Earliest: r.Deadline, MinuteClock: true})
	r = s.act(r, ann, room.Action{Kind: room.Resign})
	equal(t, "after the game", s.deadlines(), room.Deadlines{})
	s.act(s.act(r, ann, room.Action{Kind: room.Propose, Offer: room.Rematch}), bob, room.Action{Kind: room.Accept})
	equal(t, "minute clock in the rematch", s.deadlines().MinuteClock, true)
}

func quietSpellIsNoOutage(t *testing.T, site *site) {
	site.strict = true
	s, other := site.server(), site.server()
	must(t, s.Ping(t.Context()))
	site.wait(time.Hour)
	waiting, joined := s.create(ann, blitz), s.create(ann, blitz)
	site.wait(50 * time.Second)
	_, err := s.watch(joined.ID, ann).Room(t.Context()) // so that the join starts from the server's copy
	must(t, err)
	s.join(joined, bob)
	site.think(other, time.Second)
	equal(t, "time given back", givenBack(other.get(waiting.ID)), nil)
	equal(t, "log", append(s.log.with(""), other.log.with("")...), nil)
}

func shortOutageCountsOnALongClock(t *testing.T, site *site) {
	site.strict = true
	s, long := site.server(), blitz
	long.Clock = room.Clock{Minutes: room.MaxMinutes}
	r := s.play(s.join(s.create(ann, long), bob), "a1 b2")
	site.wait(3 * time.Second)
	site.wantLeft(site.server().get(r.ID), long.Clock.Initial())
}

func checkFindsAReadOnlyDatabase(t *testing.T, site *site) {
	s := site.server()
	mend := site.makeReadOnly(s)
	_, _, err := s.store.CheckUptime(t.Context())
	wantError(t, err, room.ErrUnavailable)
	wantError(t, s.Ping(t.Context()), room.ErrUnavailable)
	mend()
	must(t, s.Ping(t.Context()))
}
