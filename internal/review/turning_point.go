package review

import (
	"slices"

	"hex/hexgame"
)

// A short search can be some tens of points out, so a game counts as open until a side is past
// aheadChance. A side that has given up is believed from behindChance down.
const (
	behindChance = 0.4
	aheadChance  = 0.75
)

// A Finish says how the Loser stood in the last position.
type Finish int

// The finishes.
const (
	Behind Finish = iota
	Open
	Ahead
)

// Last returns the verdict on the last position.
func (a Analysis) Last() Verdict { return a.Verdicts[len(a.Verdicts)-1] }

// Loser returns the side that lost, or that is behind in an unfinished game.
func (a Analysis) Loser() hexgame.Side {
	switch {
	case a.Game.Over():
		return a.Game.Winner().Other()
	case a.Last().Chance < 0.5:
		return hexgame.First
	}
	return hexgame.Second
}

// Finish says whether the engine agrees that the Loser was losing.
func (a Analysis) Finish() Finish {
	switch chance := a.Last().ChanceOf(a.Loser()); {
	case chance < 1-aheadChance, chance < behindChance && a.Game.Over():
		return Behind
	case chance <= aheadChance:
		return Open
	}
	return Ahead
}

// TurningPoint returns the miss with which the Loser last gave up the lead, or else
// its worst since it last led. There is none unless it finished Behind.
func (a Analysis) TurningPoint() (Miss, bool) {
	if a.Finish() != Behind {
		return Miss{}, false
	}
	lastLead := a.lastWith(a.Loser(), 0.5)
	if m, missed := a.MissAt(lastLead + 1); missed && m.Before >= 0.5 && a.Game.Mover(m.Ply) == a.Loser() {
		return m, true
	}
	return a.worstMissAfter(lastLead, a.Loser())
}

// WorstMiss returns the miss that cost a side the most.
func (a Analysis) WorstMiss(side hexgame.Side) (Miss, bool) { return a.worstMissAfter(0, side) }

func (a Analysis) worstMissAfter(start int, side hexgame.Side) (worst Miss, found bool) {
	for ply := a.Game.Ply(); ply > start; ply-- {
		m, missed := a.MissAt(ply)
		if missed && a.Game.Mover(ply) == side && m.Before-m.After > worst.Before-worst.After {
			worst, found = m, true
		}
	}
	return worst, found
}

// lastWith returns the last position in which a side was to move with at least the given chance, or 0.
func (a Analysis) lastWith(side hexgame.Side, chance float64) int {
	for _, ply := range slices.Backward(a.turnsOf(side)) {
		if a.Verdicts[ply].ChanceOf(side) >= chance {
			return ply
		}
	}
	return 0
}

// turnsOf lists the positions after any handicap in which a side was to move.
func (a Analysis) turnsOf(side hexgame.Side) (plies []int) {
	for ply := handicapPlies(a.Game) + 1; ply <= a.Game.Ply(); ply++ {
		if a.Game.Mover(ply) == side {
			plies = append(plies, ply-1)
		}
	}
	if last := a.Game.Position(); last.Turn() == side && last.Winner() == hexgame.Nobody {
		plies = append(plies, a.Game.Ply())
	}
	return plies
}

// RetryPoint returns the number of moves after which a side should try again. That is just before its
// turning point or its worst miss; or else where the game was last open for it, or it stood best.
// It never falls within a handicap, as play from there would go on without the rest of the stones.
func (a Analysis) RetryPoint(side hexgame.Side) int {
	if m, found := a.TurningPoint(); found && side == a.Loser() {
		return m.Ply - 1
	}
	if m, found := a.WorstMiss(side); found {
		return m.Ply - 1
	}
	best, bestChance := handicapPlies(a.Game), -1.0
	for _, ply := range a.turnsOf(side) {
		if chance := a.Verdicts[ply].ChanceOf(side); chance >= behindChance || chance > bestChance {
			best, bestChance = ply, chance
		}
	}
	return best
}
