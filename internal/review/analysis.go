package review

import (
	"slices"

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
	case v.Winner == hexgame.Nobody && (played == v.Best || after.ChanceOf(mover) > v.ChanceOf(mover)):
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
	if ply < 1 || ply >= len(a.Verdicts) {
		return Miss{}, false
	}
	mover, before, after := a.Game.Mover(ply), a.Verdicts[ply-1], a.Verdicts[ply]
	m := Miss{
		Ply: ply, Played: a.Game.Moves()[ply-1], Better: before.Best,
		Before: before.ChanceOf(mover), After: after.ChanceOf(mover),
		Lost: before.Winner == mover && after.Winner == mover.Other(),
	}
	return m, m.Played != m.Better && m.Before-m.After >= missMargin
}

// Loser returns the side that lost, or that is behind in an unfinished game.
func (a Analysis) Loser() hexgame.Side {
	switch {
	case a.Game.Over():
		return a.Game.Winner().Other()
	case a.Verdicts[len(a.Verdicts)-1].Chance < 0.5:
		return hexgame.First
	}
	return hexgame.Second
}

// LostWhileAhead reports whether the Loser resigned or ran out of time in the better position.
func (a Analysis) LostWhileAhead() bool {
	return a.Verdicts[len(a.Verdicts)-1].ChanceOf(a.Loser()) > 0.5
}

// TurningPoint returns the miss with which the Loser last gave up the lead, or
// else its worst. There is none if the game was LostWhileAhead.
func (a Analysis) TurningPoint() (worst Miss, found bool) {
	loser := a.Loser()
	if a.LostWhileAhead() {
		return Miss{}, false
	}
	for ply := range slices.Backward(a.Verdicts) {
		switch m, missed := a.MissAt(ply); {
		case !missed || a.Game.Mover(ply) != loser:
		case m.Before >= 0.5 && m.After < 0.5:
			return m, true
		case !found || m.Before-m.After > worst.Before-worst.After:
			worst, found = m, true
		}
	}
	return worst, found
}
