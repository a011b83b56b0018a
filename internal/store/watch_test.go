package store_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/testkit/pgtest"
)

func noMoveIsMissed(t *testing.T, site *site) {
	s := site.server()
	r := s.play(s.game(""), "a1") // after the page was loaded, before its stream opened
	watches := []*room.Watch{s.watch(r.ID, bob), s.watch(r.ID, eve), s.watch(r.ID, "")}
	for _, w := range watches {
		awaitPly(t, w, 1)
	}
	s.play(r, "b2 c3")
	reads := s.store.reads.Load()
	for _, w := range watches {
		awaitPly(t, w, 3)
	}
	equal(t, "reads by watchers after a local commit", s.store.reads.Load()-reads, 0)
}

func sweeperTellsOfTimeouts(t *testing.T, site *site) {
	s := site.server()
	w := s.watch(s.game("a1 b2").ID, "")
	awaitPly(t, w, 2)
	site.wait(5 * time.Minute)
	s.run()
	await(t, w, "the timeout", func(r room.Room) bool { return r.Game.Ending() == hexgame.ByTime })

	unseen := s.game("a1 b2")
	l := s.WatchLobby("")
	defer l.Close()
	site.wait(5 * time.Minute)
	until(t, l.Changed(), "the end of a game that nobody watches", func() bool {
		stored, err := s.store.Room(t.Context(), unseen.ID) // which, unlike Get, judges nothing
		return err == nil && stored.State == room.Finished
	})
}

func presenceOutlastsAReload(t *testing.T, site *site) {
	s := site.server()
	s.run()
	r := s.game("")
	audience, page := s.watch(r.ID, eve), s.watch(r.ID, ann)
	awaitPly(t, page, 0)
	awaitFirstOnline(t, audience, true)

	page.Close()
	site.wait(4 * time.Second)
	// An arrival elsewhere shows that presence has been brought up to date.
	awaitFirstOnline(t, s.watch(s.game("").ID, ann), true)
	equal(t, "online within the grace", s.get(r.ID).Online.First, true)

	site.wait(5 * time.Second)
	awaitFirstOnline(t, audience, false)
	equal(t, "revision", s.get(r.ID).Revision, r.Revision)
}

func awaitOutage(t *testing.T, w *room.Watch) {
	t.Helper()
	until(t, w.Changed(), "the outage", func() bool {
		_, err := w.Room(t.Context())
		return errors.Is(err, room.ErrUnavailable)
	})
}

func TestSeveralServers(t *testing.T) {
	t.Parallel()
	pg := pgtest.New(t)
	newSite := func(t *testing.T) *site { return &site{t: t, source: pg.NewDatabase(t)} }

	t.Run("CarryOneGameAndNoticeADeadServer", func(t *testing.T) {
		site := newSite(t)
		here, there := site.server(), site.server()
		here.run()
		kill := there.run()
		r := here.game("")
		audience := here.watch(r.ID, eve)
		awaitPly(t, there.watch(r.ID, ann), 0)
		awaitFirstOnline(t, audience, true)
		there.play(r, "a1")
		awaitPly(t, audience, 1)

		kill()
		site.wait(15 * time.Second)
		awaitFirstOnline(t, audience, false)
	})

	t.Run("RestoreALeaseThatLapsed", func(t *testing.T) {
		site := newSite(t)
		s := site.server()
		s.run()
		w := s.watch(s.game("").ID, ann)
		awaitFirstOnline(t, w, true)
		_, err := site.server().store.DeleteExpiredLeases(t.Context(), site.now().Add(time.Hour))
		must(t, err)
		awaitFirstOnline(t, w, false)
		site.wait(3 * time.Second)
		awaitFirstOnline(t, w, true)
	})

	t.Run("CatchUpAfterARestart", func(t *testing.T) {
		site := newSite(t)
		here := site.server()
		here.run()
		r := here.game("")
		w := here.watch(r.ID, eve)
		awaitPly(t, w, 0)
		there := site.server()
		r = there.play(r, "c3 d4")
		awaitPly(t, w, 2) // so the connection that is about to be lost was listening

		pg.Stop(t)
		defer pg.Start(t) // for the other subtests, should this one fail
		awaitOutage(t, w)
		wantError(t, here.Ping(t.Context()), room.ErrUnavailable)
		_, err := here.Act(t.Context(), r.ID, ann, room.Action{Kind: room.Resign, Revision: r.Revision})
		wantError(t, err, room.ErrUnavailable)

		pg.Start(t)
		there = site.server()
		r = there.play(r, "a1")
		awaitPly(t, w, 3)
		there.play(r, "b2")
		awaitPly(t, w, 4)
	})

	t.Run("GiveBackTheTimeThatPostgresWasStopped", func(t *testing.T) {
		site := newSite(t)
		survivesAFault(t, site, "ERROR", func(*server) (mend func()) {
			pg.Stop(t)
			return func() { pg.Start(t) }
		})
	})

	t.Run("TellOfAnOutageThatBeganBeforeTheyListened", func(t *testing.T) {
		s := newSite(t).server()
		w := s.watch(s.game("").ID, eve)
		awaitPly(t, w, 0)
		pg.Stop(t)
		defer pg.Start(t)
		s.run()
		awaitOutage(t, w)
	})

	t.Run("StartWhilePostgresIsDown", func(t *testing.T) {
		site := newSite(t)
		pg.Stop(t)
		defer pg.Start(t)
		s := site.server()
		s.run()
		_, err := s.Create(t.Context(), ann, "", "", blitz)
		wantError(t, err, room.ErrUnavailable)
		w := s.WatchLobby(ann)
		defer w.Close()

		pg.Start(t)
		until(t, w.Changed(), "a migrated database", func() bool {
			_, err := w.Lobby(t.Context(), room.Pages{})
			return err == nil
		})
		equal(t, "moves", s.game("a1").Game.Ply(), 1)
	})

	t.Run("RefuseABadURLWithoutItsPassword", func(t *testing.T) {
		good := strings.Replace(pg.NewDatabase(t), "@", ":hunter2@", 1)
		badPort, badName := strings.Replace(good, "/test", "x/test", 1), strings.Replace(good, "/test", "/absent", 1)
		for _, url := range []string{"hunter2", badPort, badName} {
			_, err := store.OpenPostgres(t.Context(), url, quiet)
			if err == nil || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("opening %s gave %v", url, err)
			}
		}
	})
}
