package room_test

import (
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/room"
)

const day = 24 * time.Hour

func TestParseClock(t *testing.T) {
	for text, want := range map[string]string{
		"": "none", " None ": "none", "5 + 3": "5+3", "1+0": "1+0", "180+180": "180+180", "14D": "14d",
	} {
		c, err := room.ParseClock(text)
		must(t, err)
		equal(t, text, c.String(), want)
	}
	for _, text := range []string{
		"0+0", "0+5", "0d", "15d", "181+0", "5+181", "5", "5+", "+3", "-1+3", "5+3d", "5++3", "soon",
	} {
		_, err := room.ParseClock(text)
		wantError(t, err, room.ErrClock)
	}
}

func FuzzClockRoundTrip(f *testing.F) {
	for _, c := range room.Presets() {
		f.Add(c.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := room.ParseClock(text); err == nil {
			again, err := room.ParseClock(c.String())
			must(t, err)
			equal(t, text, again, c)
		}
	})
}

func TestClocksStartOnceBothHaveMoved(t *testing.T) {
	g := playing(t, "1+2", "")
	g.wait(5 * time.Minute)
	g.play("a1")
	g.wait(3 * time.Minute)
	equal(t, "running", g.Running(), hexgame.Nobody)
	g.play("b2")
	g.wantClocks(time.Minute, time.Minute)
	g.wait(10 * time.Second)
	g.wantClocks(50*time.Second, time.Minute)
	g.play("c3")
	g.wait(time.Second)
	g.wantClocks(52*time.Second, 59*time.Second)
	equal(t, "times", g.Times, []room.MoveTime{
		{Spent: 5 * time.Minute, Left: time.Minute},
		{Spent: 3 * time.Minute, Left: time.Minute},
		{Spent: 10 * time.Second, Left: 52 * time.Second},
	})
	g.do(ann, "resign")
	g.wait(time.Hour)
	g.wantClocks(52*time.Second, 59*time.Second)
}

func TestDaysPerMoveCarryNothingOver(t *testing.T) {
	g := playing(t, "3d", "a1 b2")
	g.wait(2 * day)
	g.wantClocks(day, 3*day)
	g.play("c3 a2")
	g.wantClocks(3*day, 3*day)
	g.wait(3 * day)
	g.wantLast(room.TimedOut, hexgame.First)
}

func TestTheDeadlineDecidesATimeout(t *testing.T) {
	g := playing(t, "1+0", "a1 b2")
	g.wait(time.Minute - time.Millisecond)
	equal(t, "state just in time", g.State, room.Playing)

	var err error
	g.Room, err = g.Act(ann, g.form("play c3"), start.Add(time.Minute), g.random)
	wantError(t, err, hexgame.ErrGameOver)
	g.wantMoves("a1 b2")
	g.wantLast(room.TimedOut, hexgame.First)
	g.wantClocks(0, time.Minute)
	equal(t, "ending", g.Game.Ending(), hexgame.ByTime)
	equal(t, "score", g.Score, room.BySide[int]{Second: 1})
}

func TestNoFirstMoveCancelsTheGame(t *testing.T) {
	for clock, limit := range map[string]time.Duration{"3+2": 10 * time.Minute, "none": day, "7d": 7 * day} {
		for moves, absent := range map[string]hexgame.Side{"": hexgame.First, "a1": hexgame.Second} {
			g := playing(t, clock, moves)
			g.wait(limit - time.Millisecond)
			equal(t, clock+" just before the limit", g.State, room.Playing)
			g.wait(time.Millisecond)
			equal(t, clock+" at the limit", g.State, room.Cancelled)
			equal(t, "score", g.Score, room.BySide[int]{})
			equal(t, "can start afresh", g.CanPropose(absent, room.Rematch), true)
			g.wantLast(room.NeverMoved, absent)
		}
	}
}

func TestWithoutAClockAStartedGameWaitsForEver(t *testing.T) {
	g := playing(t, "none", "a1 b2")
	g.wait(1000 * day)
	equal(t, "state", g.State, room.Playing)
}

func TestATakebackRestoresBothClocks(t *testing.T) {
	g := playing(t, "1+30", "a1 b1")
	g.wait(40 * time.Second)
	g.play("c1 a2")
	g.wantClocks(50*time.Second, 90*time.Second)
	g.play("c3")
	g.wait(45 * time.Second)
	g.play("b2")
	g.do(ann, "propose takeback")
	g.wait(5 * time.Second)
	g.do(bob, "accept")
	g.wantClocks(50*time.Second, 90*time.Second)
	equal(t, "times kept", len(g.Times), 4)
}
