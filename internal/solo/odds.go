package solo

import (
	"hex/bot"
	"hex/hexgame"
)

// Odds say who has a handicap's extra stones. Games at different odds are
// scored apart: the value is added to each of their counters, and so is stored.
type Odds Counter

// The odds.
const (
	Even     Odds = 0
	Received Odds = 512  // by the person, or by the first of two
	Given    Odds = 1024 // to the computer
)

// Odds returns those of a game with these settings.
func (s Settings) Odds() Odds {
	switch {
	case s.Handicap == 0:
		return Even
	case s.Computer() == hexgame.First:
		return Given
	}
	return Received
}

// WinsAgainst returns the counter of the person's wins against a level, at these odds.
func (o Odds) WinsAgainst(level bot.Level) Counter {
	return Counter(o) + winsAgainstLevel + Counter(level)
}
