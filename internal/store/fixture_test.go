package store_test

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/roomtest"
)

// Ann creates each room and plays first. Bob joins it, and Eve has no seat.
const ann, bob, eve player.ID = "ann", "bob", "eve"

// timeout only bounds a failure: no passing test waits for it.
const timeout = 30 * time.Second

var quiet = slog.New(slog.DiscardHandler)

// A site is one database and one fake clock, shared by any number of servers.
type site struct {
	t       *testing.T
	source  string // a file or a URL
	limits  room.Limits
	elapsed atomic.Int64
	seeds   uint64
	// strict makes a jump of the clock an outage, as on a real server.
	strict bool
}

func sqliteSite(t *testing.T) *site {
	return &site{t: t, source: filepath.Join(t.TempDir(), "hex #1 100%.db")}
}

func (s *site) postgres() bool { return strings.HasPrefix(s.source, "postgres:") }

func (s *site) now() time.Time {
	return time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(s.elapsed.Load()))
}

func (s *site) wait(d time.Duration) { s.elapsed.Add(int64(d)) }

func (s *site) open() (*store.Store, error) {
	if s.postgres() {
		return store.OpenPostgres(s.t.Context(), s.source, quiet)
	}
	return store.OpenSQLite(s.t.Context(), s.source)
}

// A server is a service over its own store.
type server struct {
	*room.Service
	t     *testing.T
	store *countingStore
	log   *logLines
}

type logLines struct {
	mu    sync.Mutex
	lines []string
}

func (l *logLines) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

// with returns the lines that hold the given text.
func (l *logLines) with(text string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.lines), func(line string) bool { return !strings.Contains(line, text) })
}

type countingStore struct {
	*store.Store
	reads atomic.Int64
}

func (c *countingStore) Room(ctx context.Context, id room.ID) (room.Room, error) {
	c.reads.Add(1)
	return c.Store.Room(ctx, id)
}

func (s *site) server() *server {
	s.t.Helper()
	db, err := s.open()
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, db.Close()) })
	s.seeds++
	counted := &countingStore{Store: db}
	var rooms room.Store = counted
	if !s.strict {
		rooms = roomtest.WithoutOutages(counted)
	}
	log := &logLines{}
	config := room.Config{
		Now: s.now, Random: rand.NewPCG(s.seeds, 0),
		Limits: s.limits, Logger: slog.New(slog.NewTextHandler(log, nil)),
	}
	return &server{Service: room.NewService(rooms, config), t: s.t, store: counted, log: log}
}

// run starts the background work, and returns what stops it without a word to anybody.
func (s *server) run() (kill func()) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var wg sync.WaitGroup
	wg.Go(func() { s.Run(ctx) })
	kill = func() { cancel(); wg.Wait() }
	s.t.Cleanup(kill)
	return kill
}

var blitz = room.Settings{
	Rules: hexgame.Rules{Size: 5, Swap: true}, Side: hexgame.First,
	Clock: room.Clock{Minutes: 5, Increment: 3}, Listed: true,
}

func (s *server) create(p player.ID, settings room.Settings) room.Room {
	s.t.Helper()
	r, err := s.Create(s.t.Context(), p, "Zoë \"<&>'", "192.0.2.1", settings)
	must(s.t, err)
	return r
}

func (s *server) join(r room.Room, p player.ID) room.Room {
	s.t.Helper()
	r, err := s.Join(s.t.Context(), r.ID, p, "")
	must(s.t, err)
	return r
}

func (s *server) game(moves string) room.Room {
	s.t.Helper()
	return s.play(s.join(s.create(ann, blitz), bob), moves)
}

func (s *server) act(r room.Room, p player.ID, a room.Action) room.Room {
	s.t.Helper()
	a.Revision = r.Revision
	r, err := s.Act(s.t.Context(), r.ID, p, a)
	must(s.t, err)
	return r
}

func (s *server) play(r room.Room, moves string) room.Room {
	s.t.Helper()
	for _, m := range hextest.Moves(s.t, moves) {
		mover := ann
		if r.SideOf(bob) == r.Turn() {
			mover = bob
		}
		r = s.act(r, mover, room.Action{Kind: room.Play, Move: m})
	}
	return r
}

func (s *server) get(id room.ID) room.Room {
	s.t.Helper()
	r, err := s.Get(s.t.Context(), id)
	must(s.t, err)
	return r
}

func (s *server) watch(id room.ID, p player.ID) *room.Watch {
	w := s.Watch(id, p)
	s.t.Cleanup(w.Close)
	return w
}

// until looks again on each signal, and only then, until it sees what it wants.
func until[T any](t *testing.T, changed <-chan T, what string, seen func() bool) {
	t.Helper()
	for giveUp := time.After(timeout); ; {
		select {
		case <-changed:
			if seen() {
				return
			}
		case <-giveUp:
			t.Fatalf("no signal led to %s", what)
		}
	}
}

func await(t *testing.T, w *room.Watch, what string, wanted func(room.Room) bool) {
	t.Helper()
	until(t, w.Changed(), what, func() bool {
		r, err := w.Room(t.Context())
		return err == nil && wanted(r)
	})
}

func awaitPly(t *testing.T, w *room.Watch, ply int) {
	t.Helper()
	await(t, w, "the move", func(r room.Room) bool { return r.Game.Ply() == ply })
}

func awaitFirstOnline(t *testing.T, w *room.Watch, online bool) {
	t.Helper()
	want := room.BySide[bool]{First: online}
	await(t, w, "the change of presence", func(r room.Room) bool { return r.Online == want })
}

// together runs n calls at once, and counts those that succeed. The rest must give the refusal.
func together(t *testing.T, n int, refusal error, call func(i int) error) (succeeded int) {
	t.Helper()
	errs := make([]error, n)
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { errs[i] = call(i) })
	}
	wg.Wait()
	for _, err := range errs {
		if err == nil {
			succeeded++
		} else {
			wantError(t, err, refusal)
		}
	}
	return succeeded
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("error is %v, want %v", got, want)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
