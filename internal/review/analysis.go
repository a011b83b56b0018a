// Package review judges games and positions. An [Analyst] makes the searches and remembers them.
//
// A move is called winning or losing only where the solver proved it. All else
// is the engine's opinion, and is given as a chance.
package review

import (
	"hex/bot"
	"hex/hexgame"
)

// A Verdict is what is known of one position.
type Verdict struct {
	// Chance is the first player's chance to win, from 0 to 1.
	Chance float64
	// Winner has a proved win. It is Nobody if the chance is only an opinion.
	Winner hexgame.Side
	// Best is the move to play, which wins if the side to move is the Winner.
	Best hexgame.Move

	// stored is set for the first moves, whose chances are those of the swap map.
	stored bool
}

// ChanceOf returns a side's chance to win.
func (v Verdict) ChanceOf(s hexgame.Side) float64 {
	if s == hexgame.First {
		return v.Chance
	}
	return 1 - v.Chance
}

func proved(winner hexgame.Side, best hexgame.Move) Verdict {
	if winner == hexgame.First {
		return Verdict{Chance: 1, Winner: winner, Best: best}
	}
	return Verdict{Winner: winner, Best: best}
}

// withHindsight corrects a verdict by the one after the move that was played,
// which has seen further.
func (v Verdict) withHindsight(mover hexgame.Side, played hexgame.Move, after Verdict) Verdict {
	switch {
	case after.Winner == mover:
		return proved(mover, played)
	case v.stored, v.Winner != hexgame.Nobody:
		return v
	case played == v.Best || after.ChanceOf(mover) > v.ChanceOf(mover):
		return Verdict{Chance: after.Chance, Best: played}
	}
	return v
}

// An Analysis has a verdict for each position of a game, the starting one first.
type Analysis struct {
	Game     hexgame.Game
	Verdicts []Verdict
}

// A Miss is a move in place of which there was a clearly better one.
type Miss struct {
	Ply            int
	Played, Better hexgame.Move
	// Before and After are the mover's chances.
	Before, After float64
	// Lost means that Better is proved to win, and Played to lose.
	Lost bool
}

// missMargin is the least fall in a side's chance that is worth a remark.
// Smaller ones are within the noise of a short search.
const missMargin = 0.15

// MissAt reports whether the move of that number, from 1, was a miss.
func (a Analysis) MissAt(ply int) (Miss, bool) {
	if ply <= handicapPlies(a.Game) || ply >= len(a.Verdicts) {
		return Miss{}, false
	}
	mover, before, after := a.Game.Mover(ply), a.Verdicts[ply-1], a.Verdicts[ply]
	m := Miss{
		Ply: ply, Played: a.Game.Moves()[ply-1], Better: before.Best,
		Before: before.ChanceOf(mover), After: after.ChanceOf(mover),
		Lost: before.Winner == mover && after.Winner == mover.Other(),
	}
	return m, m.Played != m.Better && m.Before-m.After >= missMargin && !a.isDoubtfulOpening(m)
}

// handicapPlies counts a handicap's extra stones and the passes that follow them.
// A search cannot judge those, as it supposes that the other side answers each stone.
func handicapPlies(game hexgame.Game) int { return 2 * game.Handicap() }

// isDoubtfulOpening excuses a first stone, and the choice of whether to swap it,
// unless the swap map puts the stone further from even than the map may be wrong.
func (a Analysis) isDoubtfulOpening(m Miss) bool {
	if m.Ply > 2 {
		return false
	}
	offered := a.Game.At(1).Position()
	opening, _ := bot.OpeningOf(offered)
	switch standing := opening.Standing(); {
	case !offered.CanSwap() || standing == bot.Weak || standing == bot.Strong:
		return false
	case m.Ply == 1 || m.Played.IsSwap():
		return true
	}
	return 1-opening.Chance-m.After < missMargin // a stone may still be poor among the stones
}
