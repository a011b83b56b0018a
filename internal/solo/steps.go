package solo

import (
	"hex/bot"
	"hex/hexgame"
)

// Each step returns settings to offer after a game against the computer, or false if it leads nowhere.

// Harder takes a stone from the person's handicap, or else goes up a level.
func (s Settings) Harder() (Settings, bool) {
	if !s.TwoPlayers && s.Odds() == Received {
		s.Handicap--
		return s, true
	}
	return s.atRank(s.Level.Rank() + 1)
}

// Easier takes a stone from the computer's handicap, or else goes down a level.
func (s Settings) Easier() (Settings, bool) {
	if s.Odds() == Given {
		s.Handicap--
		return s, true
	}
	return s.atRank(s.Level.Rank() - 1)
}

// WithHandicap gives the person the first move and one more stone than they had.
// It gives nothing while the computer has a handicap, since Easier takes that away first.
func (s Settings) WithHandicap() (Settings, bool) {
	if s.TwoPlayers || s.Odds() == Given || s.Handicap >= hexgame.MaxHandicap(s.Rules.Size) {
		return s, false
	}
	s.Side, s.Rules.Swap = hexgame.First, false
	s.Handicap++
	return s, true
}

func (s Settings) atRank(rank int) (Settings, bool) {
	levels := bot.Levels()
	if s.TwoPlayers || rank < 1 || rank > len(levels) {
		return s, false
	}
	s.Level = levels[rank-1]
	return s, true
}
