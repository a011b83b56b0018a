package handlers_test

import (
	"context"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hex/handlers"
	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/solo"
	"hex/internal/store"
)

// A fickleStore counts the calls that play makes, and fails them on demand.
type fickleStore struct {
	archive.Store
	away  atomic.Bool
	calls atomic.Int64
	// added gets a signal, if it has room, after games are stored.
	added chan struct{}
}

func (s *fickleStore) call() error {
	if s.calls.Add(1); s.away.Load() {
		return archive.ErrUnavailable
	}
	return nil
}

func (s *fickleStore) LocalGame(ctx context.Context, p player.Key, id archive.ID) (archive.Stored, error) {
	if err := s.call(); err != nil {
		return archive.Stored{}, err
	}
	return s.Store.LocalGame(ctx, p, id)
}

func (s *fickleStore) DropUnfinished(ctx context.Context, p player.Key, t solo.Table) error {
	if err := s.call(); err != nil {
		return err
	}
	return s.Store.DropUnfinished(ctx, p, t)
}

func (s *fickleStore) AddGames(
	ctx context.Context, p player.Key, games []solo.Saved, address string, now time.Time, limits archive.Limits,
) error {
	err := s.Store.AddGames(ctx, p, games, address, now, limits)
	select {
	case s.added <- struct{}{}:
	default:
	}
	return err
}

// newFickleApp does not run the archive, so what it would save later is lost, as at a restart.
func newFickleApp(t *testing.T, limits archive.Limits) (*app, *fickleStore, *archive.Service) {
	file := filepath.Join(t.TempDir(), "hex.db")
	db, err := store.OpenSQLite(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	fickle := &fickleStore{Store: db, added: make(chan struct{}, 1)}
	games := archive.NewService(fickle, archive.Config{Limits: limits})
	return newAppOn(t, file, func(c *handlers.Config) { c.Archive, c.RateLimit = games, 10000 }), fickle, games
}

func countUnsaved(cookies map[string]string) (unsaved, bytes int) {
	for name, value := range cookies {
		bytes += len(name + "=" + value + "; ")
		if strings.HasPrefix(name, "hex_unsaved_") {
			unsaved++
		}
	}
	return unsaved, bytes
}

func TestOnlyTheLastMoveTouchesTheDatabase(t *testing.T) {
	app, db, _ := newFickleApp(t, archive.Limits{})
	page := app.browser().Open(twoOnThree).Play("c3").Press("Undo").Play("b1 a1 b2 c1")
	if n := db.calls.Load(); n != 0 {
		t.Errorf("ordinary moves made %d calls", n)
	}
	page.Play("a3")
	<-db.added
}

func TestGamesPlayedWhileTheDatabaseIsAwayAreSavedLaterOnce(t *testing.T) {
	app, db, _ := newFickleApp(t, archive.Limits{})
	browser := app.browser()
	db.away.Store(true)
	browser.Open(twoOnThree).Play(firstWins).Press("New game").Play(firstWins).Says("Sky wins")
	for size := 4; size <= 8; size++ {
		browser.Open(twoOn(size)).Play("b1")
	}
	page := lists(t, browser, "finished", wonOnOneScreen, wonOnOneScreen)
	if !strings.Contains(page.Read("#notice"), "cannot be reached") {
		t.Errorf("the notice is %q", page.Read("#notice"))
	}
	page.Press("Continue").Shows("#moves", "b1")

	db.away.Store(false)
	lists(t, browser, "unfinished", unfinishedOn(4), unfinishedOn(8), unfinishedOn(7), unfinishedOn(6), unfinishedOn(5))
	lists(t, browser, "finished", wonOnOneScreen, wonOnOneScreen).Shows("#notice", "")
	if n, _ := countUnsaved(browser.Cookies()); n != 0 {
		t.Errorf("%d games still wait", n)
	}
}

func TestALongOutageFillsNoMoreCookiesThanAProxyTakesAndTheServerSavesTheRest(t *testing.T) {
	const played = 30
	app, db, games := newFickleApp(t, archive.Limits{})
	browser := app.browser()
	db.away.Store(true)
	page := browser.Open(twoOnThree)
	for range played {
		page = page.Play("a1").Type("resign now").Press("New game")
	}
	if n, bytes := countUnsaved(browser.Cookies()); n < 15 || n == played || bytes > 7000 {
		t.Errorf("%d games wait in %d bytes of cookies", n, bytes)
	}

	db.away.Store(false)
	var background sync.WaitGroup
	background.Go(func() { games.Run(t.Context()) })
	t.Cleanup(background.Wait)
	for strings.Count(browser.Open("/games/export").HTML, "(;") < played {
		<-db.added
	}
}

func TestGamesOverTheLimitOfAnAddressWaitInTheBrowser(t *testing.T) {
	app, db, _ := newFickleApp(t, archive.Limits{PerAddress: 1})
	app.browser().Open(twoOnThree).Play(firstWins)
	<-db.added
	browser := app.browser()
	browser.Open(twoOnThree).Play(firstWins).Press("New game")
	notice := lists(t, browser, "games", wonOnOneScreen).Read("#notice")
	if !strings.Contains(notice, "Too many games") {
		t.Errorf("the notice is %q", notice)
	}
	deleteFirst(browser, "finished").Press("Delete")
	lists(t, browser, "games").Shows("#notice", "")
}
