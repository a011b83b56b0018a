package room

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The limits of a custom clock. Minutes and days start at 1, the increment at 0.
const (
	MaxMinutes   = 180
	MaxIncrement = 180 // seconds
	MaxDays      = 14
)

const day = 24 * time.Hour

// A Clock is a time control: Fischer, days per move, or, when zero, none.
type Clock struct {
	Minutes   int // Fischer: each side's time at the start
	Increment int // Fischer: seconds gained with each timed move
	Days      int // for each move, with nothing carried over
}

// Presets returns the clocks for a menu: none, then from fast to slow.
func Presets() []Clock {
	return []Clock{
		{},
		{Minutes: 3, Increment: 2}, {Minutes: 5, Increment: 3},
		{Minutes: 10, Increment: 5}, {Minutes: 30, Increment: 20},
		{Days: 1}, {Days: 3}, {Days: 7}, {Days: MaxDays},
	}
}

// ParseClock reads "none", minutes and increment as in "5+3", or days as in
// "3d". Letter case and stray spaces do not matter, and empty text means none.
func ParseClock(text string) (Clock, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || text == "none" {
		return Clock{}, nil
	}
	var c Clock
	if days, ok := strings.CutSuffix(text, "d"); ok {
		c.Days = count(days)
	} else {
		minutes, increment, _ := strings.Cut(text, "+")
		c.Minutes, c.Increment = count(minutes), count(increment)
	}
	if c.None() || c.check() != nil {
		return Clock{}, ErrClock
	}
	return c, nil
}

// count reads a small whole number, or returns -1.
func count(text string) int {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	if err != nil {
		return -1
	}
	return int(n)
}

func (c Clock) check() error {
	minutesFit := 1 <= c.Minutes && c.Minutes <= MaxMinutes
	incrementFits := 0 <= c.Increment && c.Increment <= MaxIncrement
	fischer := c.Days == 0 && minutesFit && incrementFits
	daily := c == Clock{Days: c.Days} && 1 <= c.Days && c.Days <= MaxDays
	if c.None() || fischer || daily {
		return nil
	}
	return ErrClock
}

// String returns the form that [ParseClock] reads.
func (c Clock) String() string {
	switch {
	case c.None():
		return "none"
	case c.Days > 0:
		return fmt.Sprintf("%dd", c.Days)
	}
	return fmt.Sprintf("%d+%d", c.Minutes, c.Increment)
}

// None reports whether c is no clock at all.
func (c Clock) None() bool { return c == Clock{} }

// Initial returns what each side's clock shows at the start.
func (c Clock) Initial() time.Duration {
	return time.Duration(c.Minutes)*time.Minute + time.Duration(c.Days)*day
}

// FirstMoveLimit returns how long each side has for its first move before the
// game is cancelled. It is generous, because the creator of a room may have
// stepped away by the time that somebody joins.
func (c Clock) FirstMoveLimit() time.Duration {
	if c.Minutes > 0 {
		return 10 * time.Minute
	}
	return max(day, c.Initial())
}
