package words

import (
	"fmt"
	"strconv"
	"time"

	"hex/hexgame"
)

const day = 24 * time.Hour

// TimeControl names a clock: Fischer, days per move or, if all are zero, none.
func TimeControl(minutes, increment, days int) string {
	switch {
	case days > 0:
		return count(days, "{n} day a move", "{n} days a move")
	case minutes == 0:
		return "No clock"
	case increment == 0:
		return fill("{minutes} min", "minutes", strconv.Itoa(minutes))
	}
	return fill("{minutes} min + {seconds} s", "minutes", strconv.Itoa(minutes), "seconds", strconv.Itoa(increment))
}

// ClockFace shows time left. Under a day it is digits alone, which the script can count down.
func ClockFace(left time.Duration) string {
	seconds := wholeSeconds(left)
	switch {
	case left >= day:
		return fill("{days} d {hours} h", "days", strconv.Itoa(seconds/86400), "hours", strconv.Itoa(seconds/3600%24))
	case seconds >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// wholeSeconds rounds up, so that a clock shows zero only when time has run out.
func wholeSeconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// duration speaks a time in its two largest units.
func duration(d time.Duration) string {
	var parts []string
	seconds := wholeSeconds(d)
	for _, unit := range []struct {
		seconds   int
		one, many string
	}{{86400, "{n} day", "{n} days"}, {3600, "{n} hour", "{n} hours"}, {60, "{n} minute", "{n} minutes"}, {1, "{n} second", "{n} seconds"}} {
		if n := seconds / unit.seconds; n > 0 && len(parts) < 2 {
			parts = append(parts, count(n, unit.one, unit.many))
		}
		seconds %= unit.seconds
	}
	if len(parts) == 0 {
		return "no time"
	}
	return allOf(parts)
}

// TimeLeft reads one side's clock.
func (v Voice) TimeLeft(s hexgame.Side, left time.Duration) string {
	return v.about(s, "You have {time} left.", "{Who} has {time} left.", "time", duration(left))
}

// FirstMoveDue warns that a game may be cancelled.
func (v Voice) FirstMoveDue(s hexgame.Side, left time.Duration) string {
	return v.about(s, "You have {time} for your first move, or the game is cancelled.",
		"{Who} has {time} for a first move, or the game is cancelled.", "time", duration(left))
}

// LowTime is said once, as the listener's clock runs down.
func LowTime(under time.Duration) string {
	return fill("Low on time: under {time} left.", "time", duration(under))
}

// BadClock refuses a time control.
func BadClock(minutes, increment, days int) string {
	return fill("A clock needs 1 to {minutes} minutes with 0 to {seconds} seconds added each move, or 1 to {days} days a move.",
		"minutes", strconv.Itoa(minutes), "seconds", strconv.Itoa(increment), "days", strconv.Itoa(days))
}
