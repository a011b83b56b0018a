package room

import (
	"time"

	"hex/hexgame"
)

// Settings are what the creator of a room chooses.
type Settings struct {
	Rules hexgame.Rules
	// Handicap is the number of extra stones that First places before Second moves. It turns the swap off.
	Handicap int
	Side     hexgame.Side // the creator's; Nobody draws lots, and a Room holds the outcome
	Clock    Clock
	// OpponentMinutes, if not 0, replaces Clock.Minutes for the creator's opponent.
	OpponentMinutes int
	Listed          bool // whether the lobby shows the room
}

func (s Settings) check() error {
	switch {
	case s.Rules.Size < MinSize || s.Rules.Size > MaxSize:
		return ErrSize
	case s.Side > hexgame.Second:
		return hexgame.ErrSide
	case s.Handicap < 0 || s.Handicap > hexgame.MaxHandicap(s.Rules.Size):
		return ErrHandicap
	case s.OpponentMinutes < 0, s.OpponentMinutes > MaxMinutes, s.OpponentMinutes > 0 && s.Clock.Minutes == 0:
		return ErrOpponentMinutes
	}
	return s.Clock.check()
}

// ClockOf returns the time control of one side.
func (s Settings) ClockOf(side hexgame.Side) Clock {
	clock := s.Clock
	if s.OpponentMinutes > 0 && side != s.Side {
		clock.Minutes = s.OpponentMinutes
	}
	return clock
}

func (s Settings) fullClocks() BySide[time.Duration] {
	return BySide[time.Duration]{s.ClockOf(hexgame.First).Initial(), s.ClockOf(hexgame.Second).Initial()}
}

// openingPlies counts the moves up to Second's first real one. They cost and earn no time.
// Each extra stone of a handicap brings a pass by Second.
func (s Settings) openingPlies() int { return 2 * (s.Handicap + 1) }
