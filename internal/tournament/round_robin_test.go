package tournament_test

import (
	"fmt"
	"testing"

	. "hex/internal/tournament"
)

var cyclesOf = map[Format]int{RoundRobin: 1, DoubleRoundRobin: 2}

func (c *club) checkAllMet(times int) {
	c.t.Helper()
	met, active := c.meetings(), c.Active()
	for i, a := range active {
		for _, b := range active[i+1:] {
			equal(c.t, fmt.Sprint("meetings of ", a.ID, " and ", b.ID), met[coupleOf(a.ID, b.ID)], times)
		}
	}
}

func TestRoundRobinMeetsEverybodyInTheFewestRounds(t *testing.T) {
	for format, cycles := range cyclesOf {
		for _, players := range []int{2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 31, 32} {
			c := newClub(t, Settings{Format: format}, players, 1)
			rounds := cycles * (players - 1 + players%2)
			for c.State != Finished {
				equal(t, "planned", c.PlannedRounds(), rounds)
				c.nextRound()
				c.checkRound()
				c.finishRound(c.byLot)
			}
			equal(t, "rounds", len(c.Rounds), rounds)
			c.checkAllMet(cycles)
			for _, balance := range c.balances() {
				equal(t, "first moves over or under half", max(balance, -balance), cycles*(players-1)%2)
			}
		}
	}
}

func TestDoubleRoundRobinGivesEachTheFirstMoveOnce(t *testing.T) {
	for seed := range uint64(20) {
		c := newClub(t, Settings{Format: DoubleRoundRobin}, 5, seed)
		c.nextRound()
		c.comeAndGo(9)
		c.playOut(c.byLot)
		seen := map[[2]EntrantID]bool{}
		for _, g := range c.Games() {
			equal(t, "same sides before", seen[[2]EntrantID{g.First, g.Second}], false)
			seen[[2]EntrantID{g.First, g.Second}] = true
		}
	}
}

func TestRoundRobinIsCompleteWhoeverComesAndGoes(t *testing.T) {
	for format, cycles := range cyclesOf {
		for seed := range uint64(150) {
			c := newClub(t, Settings{Format: format}, 2+int(seed%8), seed)
			for c.State != Finished {
				if len(c.nextRound().Games) == 0 {
					t.Fatalf("seed %d: a round has no game", seed)
				}
				c.checkRound()
				if len(c.Rounds) < 6 {
					c.comeAndGo(12)
				}
				c.finishRound(c.byLot)
			}
			c.checkAllMet(cycles)
		}
	}
}

func BenchmarkLateArrivalInARoundRobinOf128(b *testing.B) {
	c := newClub(b, Settings{Format: RoundRobin}, 127, 1)
	for range 20 {
		c.nextRound()
		c.finishRound(c.byLot)
	}
	c.join()
	before := c.Tournament
	for b.Loop() {
		c.Tournament = before
		c.nextRound()
	}
}
