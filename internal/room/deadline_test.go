package room_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

func TestNothingHappensByItselfExceptAtTheDeadline(t *testing.T) {
	actions := strings.Split("play a1,play b1,play c1,play a2,play b2,play c2,play b3,play swap,"+
		"propose takeback,propose takeback,propose void,accept,accept,decline", ",")
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[room.EventKind]bool{}
	check := func(g *table) {
		seen[g.AtDeadline()] = true
		if g.Deadline.IsZero() {
			equal(t, "room without a deadline", g.Judge(g.now.Add(10000*day)), g.Room)
			equal(t, "what it announces", g.AtDeadline(), "")
			return
		}
		equal(t, "room just before its deadline", g.Judge(g.Deadline.Add(-time.Millisecond)), g.Room)
		equal(t, "what happens at the deadline", g.Judge(g.Deadline).Last().Kind, g.AtDeadline())
	}
	for _, clock := range []string{"none", "1+0", "5+3", "3d"} {
		check(waiting(t, clock))
		for range 20 {
			g := playing(t, clock, "")
			for range 40 {
				check(g)
				g.wait(time.Duration(rng.IntN(8)) * time.Second)
				p, a := []player.ID{ann, bob}[rng.IntN(2)], g.form(actions[rng.IntN(len(actions))])
				g.Room, _ = g.Act(p, a, g.now, g.random) // many are refused
			}
		}
	}
	equal(t, "kinds of deadline met", len(seen), 4)
}
