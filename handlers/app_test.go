package handlers_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hex/bot"
	"hex/handlers"
	"hex/internal/archive"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/study"
	"hex/internal/testkit/roomtest"
	"hex/internal/testkit/webtest"
	"hex/internal/tournament"
)

const (
	secret = "a secret for tests, of 32 characters or more"
	// Not localhost, which clients trust with cookies that they would drop elsewhere.
	origin = "http://hex.test"
)

// An app is the real router on a real database, with a clock that tests move.
type app struct {
	t         testing.TB
	handler   http.Handler
	transport *http.Transport
	db        *store.Store
	dbFile    string
	// close stops the server, once its requests have finished.
	close   func()
	elapsed atomic.Int64
	// searchTime passes at each of the handlers' readings of the clock.
	searchTime atomic.Int64
}

type failOnLog struct{ testing.TB }

func (w failOnLog) Write(line []byte) (int, error) {
	w.Errorf("the server logged: %s", line)
	return len(line), nil
}

func newApp(t testing.TB, options ...func(*handlers.Config)) *app {
	t.Helper()
	return newAppOn(t, filepath.Join(t.TempDir(), "hex.db"), options...)
}

func newAppOn(t testing.TB, dbFile string, options ...func(*handlers.Config)) *app {
	t.Helper()
	db, err := store.OpenSQLite(t.Context(), dbFile)
	if err != nil {
		t.Fatal(err)
	}
	a := &app{t: t, db: db, dbFile: dbFile}
	quiet := slog.New(slog.DiscardHandler)
	rooms := room.NewService(roomtest.WithoutOutages(db), room.Config{Now: a.now, Logger: quiet})
	tournaments := tournament.NewService(db, rooms, tournament.Config{Logger: quiet})
	var background sync.WaitGroup
	background.Go(func() { tournaments.Run(t.Context()) })
	background.Go(func() { rooms.Run(t.Context()) })

	var mu sync.Mutex
	rng := rand.New(rand.NewPCG(1, 1))
	config := handlers.Config{
		Secret: secret, Pool: bot.NewPool(2, 2), Rooms: rooms, Tournaments: tournaments, Closing: t.Context().Done(),
		Archive:     archive.NewService(db, archive.Config{Now: a.now}),
		Studies:     study.NewService(db, a.now),
		Logger:      slog.New(slog.NewTextHandler(failOnLog{t}, nil)),
		Now:         func() time.Time { a.advance(time.Millisecond + time.Duration(a.searchTime.Load())); return a.now() },
		SearchClock: func() time.Time { return time.Time{} },
		Random:      func() uint64 { mu.Lock(); defer mu.Unlock(); return rng.Uint64() },
	}
	for _, option := range options {
		option(&config)
	}
	if a.handler, err = handlers.New(config); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(a.handler)
	a.transport = &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}}
	a.close = server.Close
	t.Cleanup(func() { server.Close(); background.Wait(); db.Close() })
	return a
}

func (a *app) now() time.Time {
	return time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(a.elapsed.Load()))
}

func (a *app) advance(d time.Duration) { a.elapsed.Add(int64(d)) }

func (a *app) browser() *webtest.Client { return webtest.NewClient(a.t, origin, a.transport) }

const (
	twoOnThree = "/?opponent=human&size=3"
	twoOnFive  = "/?opponent=human&size=5"
	// firstWins joins 1 to 3 on the smallest board.
	firstWins = "b1 a1 b2 c1 a3"
)

// beatEasy plays games at the address until the person wins one, and returns its last page.
func beatEasy(t *testing.T, page *webtest.Page) *webtest.Page {
	t.Helper()
	for range 200 {
		page = page.Play(page.FirstEmpty())
		switch {
		case strings.Contains(page.Status(), "You win!"):
			return page
		case page.Offers("Play again"):
			page = page.Press("Play again")
		}
	}
	t.Fatal("never beat Easy")
	return nil
}
