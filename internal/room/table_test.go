package room_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/testkit/hextest"
)

// Ann creates each room and plays first. Bob joins it, and Eve has no seat.
const ann, bob, eve player.ID = "ann", "bob", "eve"

var start = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// A table is a room, and the time at which things happen to it.
type table struct {
	room.Room
	t      *testing.T
	now    time.Time
	random rand.Source
}

func settings(t *testing.T, clock string) room.Settings {
	t.Helper()
	c, err := room.ParseClock(clock)
	must(t, err)
	return room.Settings{Rules: hexgame.Rules{Size: 3, Swap: true}, Side: hexgame.First, Clock: c}
}

func waiting(t *testing.T, clock string) *table {
	t.Helper()
	random := rand.NewPCG(1, 2)
	r, err := room.New(settings(t, clock), ann, "Ann", start, random)
	must(t, err)
	return &table{Room: r, t: t, now: start, random: random}
}

func playing(t *testing.T, clock, moves string) *table {
	t.Helper()
	g := waiting(t, clock)
	var err error
	g.Room, err = g.Join(bob, "Bob", g.now, g.random)
	must(t, err)
	g.play(moves)
	return g
}

func (g *table) wait(d time.Duration) {
	g.now = g.now.Add(d)
	g.Room = g.Judge(g.now)
}

// action reads "resign", "propose void", "play c2" and the like, as sent from a current page.
func action(t *testing.T, r room.Room, text string) room.Action {
	kind, detail, _ := strings.Cut(text, " ")
	a := room.Action{Kind: room.ActionKind(kind), Revision: r.Revision, Offer: room.OfferKind(detail)}
	if a.Kind == room.Play {
		a.Move = hextest.Moves(t, detail)[0]
	}
	return a
}

func (g *table) form(text string) room.Action { return action(g.t, g.Room, text) }

func (g *table) post(p player.ID, a room.Action) {
	g.t.Helper()
	var err error
	g.Room, err = g.Act(p, a, g.now, g.random)
	must(g.t, err)
}

func (g *table) do(p player.ID, text string) {
	g.t.Helper()
	g.post(p, g.form(text))
}

func (g *table) play(moves string) {
	g.t.Helper()
	for _, m := range strings.Fields(moves) {
		g.do(room.BySide[player.ID]{First: ann, Second: bob}.Of(g.Turn()), "play "+m)
	}
}

// refuses checks that an action is refused, and changes nothing.
func (g *table) refuses(p player.ID, a room.Action, want error) {
	g.t.Helper()
	after, err := g.Act(p, a, g.now, g.random)
	wantError(g.t, err, want)
	equal(g.t, "room after a refusal", after, g.Room)
}

func (g *table) wantMoves(want string) {
	g.t.Helper()
	equal(g.t, "moves", fmt.Sprint(g.Game.Moves()), "["+want+"]")
}

func (g *table) wantLast(kind room.EventKind, side hexgame.Side) {
	g.t.Helper()
	if e := g.Last(); e.Kind != kind || e.Side != side || e.Revision != g.Revision {
		g.t.Errorf("last event is %+v, want %s by %v at revision %d", e, kind, side, g.Revision)
	}
}

func (g *table) wantClocks(first, second time.Duration) {
	g.t.Helper()
	got := []time.Duration{g.TimeLeft(hexgame.First, g.now), g.TimeLeft(hexgame.Second, g.now)}
	equal(g.t, "clocks", got, []time.Duration{first, second})
}

func must(t *testing.T, err error) {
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
