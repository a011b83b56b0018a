package words

import (
	"fmt"
	"strconv"
	"time"

	"hex/hexgame"
)

// Units of time, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// TimeControl names a clock: Fischer, days per move or, if all are zero, none.
func (l *Language) TimeControl(minutes, increment, days int) string {
	switch {
	case days > 0:
		return l.plural("clock.daysAMove", days)
	case minutes == 0:
		return l.Text("clock.none")
	case increment == 0:
		return l.fill("clock.minutesEach", "minutes", strconv.Itoa(minutes))
	}
	return l.fill("clock.withIncrement", "minutes", strconv.Itoa(minutes), "seconds", strconv.Itoa(increment))
}

// ClockFace shows time left. Under a day it is digits alone, which the script can count down.
func (l *Language) ClockFace(left time.Duration) string {
	seconds := wholeSeconds(left)
	switch {
	case left >= day*time.Second:
		return l.fill("clock.face", "days", strconv.Itoa(seconds/day), "hours", strconv.Itoa(seconds%day/hour))
	case seconds >= hour:
		return fmt.Sprintf("%d:%02d:%02d", seconds/hour, seconds%hour/minute, seconds%minute)
	}
	return fmt.Sprintf("%d:%02d", seconds/minute, seconds%minute)
}

// wholeSeconds rounds up, so that a clock shows zero only when time has run out.
func wholeSeconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// duration speaks a time in its two largest units.
func (l *Language) duration(d time.Duration) string {
	total := wholeSeconds(d)
	if total == 0 {
		return l.Text("clock.noTime")
	}
	var parts []string
	if days := total / day; days > 0 {
		parts = append(parts, l.plural("clock.days", days))
	}
	if hours := total % day / hour; hours > 0 {
		parts = append(parts, l.plural("clock.hours", hours))
	}
	if minutes := total % hour / minute; minutes > 0 {
		parts = append(parts, l.plural("clock.minutes", minutes))
	}
	if seconds := total % minute; seconds > 0 {
		parts = append(parts, l.plural("clock.seconds", seconds))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return l.fill("clock.twoUnits", "larger", parts[0], "smaller", parts[1])
}

// TimeLeft reads one side's clock.
func (v Voice) TimeLeft(s hexgame.Side, left time.Duration) string {
	return v.fillSide("clock.timeLeft", s, "time", v.duration(left))
}

// FirstMoveDue warns that a game may be cancelled.
func (v Voice) FirstMoveDue(s hexgame.Side, left time.Duration) string {
	return v.fillSide("clock.firstMoveDue", s, "time", v.duration(left))
}

// HandicapStoneDue is FirstMoveDue for the extra stones of a handicap.
func (v Voice) HandicapStoneDue(left time.Duration) string {
	return v.fillSide("clock.handicapStoneDue", hexgame.First, "time", v.duration(left))
}

// RoomExpires warns that a room does not wait for ever.
func (l *Language) RoomExpires(left time.Duration) string {
	return l.fill("clock.roomExpires", "time", l.duration(left))
}

// TimeGivenBack reports that an outage cost no time.
func (l *Language) TimeGivenBack(outage time.Duration) string {
	return l.fill("clock.timeGivenBack", "time", l.duration(outage))
}

// LowTime is said once, as the listener's clock runs down.
func (l *Language) LowTime(under time.Duration) string {
	return l.fill("clock.lowTime", "time", l.duration(under))
}

// BadClock refuses a time control.
func (l *Language) BadClock(minutes, increment, days int) string {
	return l.fill("clock.bad",
		"minutes", strconv.Itoa(minutes), "seconds", strconv.Itoa(increment), "days", strconv.Itoa(days))
}
