package solo

import "hex/bot"

// A challenge is what decides how hard a game against the computer is. Who moves first in an even game does not.
type challenge struct {
	level    bot.Level
	size     int
	handicap int // and givenHandicap more if the computer has it
}

// givenHandicap is above any handicap, and is stored.
const givenHandicap = 10

func (s Settings) challenge() challenge {
	c := challenge{s.Level, s.Rules.Size, s.Handicap}
	if s.Odds() == Given {
		c.handicap += givenHandicap
	}
	return c
}

// A losingRun counts the person's latest games against the computer that were all lost, at one challenge.
type losingRun struct {
	challenge
	length   int
	lastGame uint64 // its id, so that it does not count twice
}

// after counts a game with undo or hints too, as a loss with help is still a loss.
func (r losingRun) after(t Table) losingRun {
	switch now := t.Settings.challenge(); {
	case t.Settings.TwoPlayers || !t.Game.Over() || r.length > 0 && t.ID == r.lastGame:
		return r
	case t.Game.Winner() == t.Settings.Person():
		return losingRun{}
	case now == r.challenge:
		return losingRun{now, r.length + 1, t.ID}
	default:
		return losingRun{now, 1, t.ID}
	}
}

// LossesInARow returns how many of the latest games were lost at this level, size and handicap.
func (s Scores) LossesInARow(settings Settings) int {
	if settings.TwoPlayers || s.losses.challenge != settings.challenge() {
		return 0
	}
	return s.losses.length
}
