package room_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/room"
)

// uneven begins a game on 5×5 with a clock of 5+3, after change has had its way with the settings.
func uneven(t *testing.T, change func(*room.Settings)) *table {
	t.Helper()
	s := settings(t, "5+3")
	s.Rules.Size = 5
	change(&s)
	g := &table{t: t, now: start, random: rand.NewPCG(1, 2)}
	r, err := room.New(s, ann, "Ann", start, g.random)
	must(t, err)
	g.Room, err = r.Join(bob, "Bob", start, g.random)
	must(t, err)
	return g
}

func twoStones(s *room.Settings) { s.Handicap = 2 }

func TestAHandicapIsPlacedBeforeTheClocksStart(t *testing.T) {
	g := uneven(t, twoStones)
	for _, cell := range []string{"c3", "b2", "d4"} {
		g.refuses(bob, g.form("play a1"), room.ErrNotYourTurn)
		g.refuses(bob, g.form("propose takeback"), hexgame.ErrNoMoves)
		g.wait(time.Minute)
		sent := g.form("play " + cell)
		g.post(ann, sent)
		equal(t, "a second copy is known", g.HasDone(ann, sent), true)
	}
	g.refuses(bob, g.form("play swap"), hexgame.ErrNoSwap)
	g.refuses(bob, g.form("play pass"), room.ErrAction)
	g.wait(time.Minute)
	g.do(bob, "play a1")
	g.wantMoves("c3 pass b2 pass d4 a1")
	g.wait(time.Minute)
	g.wantClocks(4*time.Minute, 5*time.Minute)
}

func TestAHandicapStoneCanBeTakenBack(t *testing.T) {
	g := uneven(t, twoStones)
	g.play("c3 b2")
	g.do(ann, "propose takeback")
	equal(t, "moves to take back", len(g.Offer.Moves), 1)
	g.do(bob, "accept")
	g.wantMoves("c3 pass")
	g.play("b3 d4 a1")
	g.wantMoves("c3 pass b3 pass d4 a1")
}

func TestUnequalClocksFollowThePlayers(t *testing.T) {
	g := uneven(t, func(s *room.Settings) { s.Side, s.OpponentMinutes = hexgame.Second, 20 })
	g.wantClocks(20*time.Minute, 5*time.Minute)
	g.do(bob, "play c3")
	g.do(ann, "play b2")
	g.wait(10 * time.Minute)
	g.do(bob, "play d4")
	g.wantClocks(10*time.Minute+3*time.Second, 5*time.Minute)
	g.wait(5 * time.Minute)
	g.wantLast(room.TimedOut, hexgame.Second)
}

func TestOddsThatDoNotFitAreRefused(t *testing.T) {
	for _, c := range []struct {
		clock             string
		handicap, minutes int
		want              error
	}{
		{"none", 2, 0, room.ErrHandicap}, {"none", -1, 0, room.ErrHandicap},
		{"none", 0, 5, room.ErrOpponentMinutes}, {"3d", 0, 5, room.ErrOpponentMinutes},
		{"5+3", 0, 181, room.ErrOpponentMinutes}, {"5+3", 0, -1, room.ErrOpponentMinutes},
	} {
		s := settings(t, c.clock)
		s.Handicap, s.OpponentMinutes = c.handicap, c.minutes
		_, err := room.New(s, ann, "Ann", start, rand.NewPCG(1, 2))
		wantError(t, err, c.want)
	}
}
