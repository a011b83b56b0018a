package room

import "time"

const (
	// fastPace and slowPace are the times between heartbeats. Each heartbeat is a write to disk.
	fastPace = 500 * time.Millisecond
	slowPace = time.Minute
	// nearDeadline is how long before any deadline the pace is fast.
	nearDeadline = 10 * time.Minute
	// maxDelay is how late a heartbeat must be to count as an outage. A healthy server is sometimes a little late.
	maxDelay = 3 * fastPace
)

// Deadlines is what the pace of heartbeats depends on. The zero value is for rooms that have no deadline.
type Deadlines struct {
	Earliest    time.Time // zero if there is none
	MinuteClock bool      // whether a game with a clock in minutes is in progress
}

// Deadlines returns those of r alone.
func (r Room) Deadlines() Deadlines {
	return Deadlines{Earliest: r.Deadline, MinuteClock: r.State == Playing && r.Settings.Clock.Minutes > 0}
}

// pace returns how long after the given heartbeat the next one is due, or zero if none is needed.
func (d Deadlines) pace(alive time.Time) time.Duration {
	switch {
	case d.Earliest.IsZero():
		return 0
	case d.MinuteClock || d.Earliest.Sub(alive) < nearDeadline+slowPace:
		return fastPace
	}
	return slowPace
}

// due reports whether a check at the given time should be followed by a heartbeat.
func (u Uptime) due(d Deadlines, now time.Time) bool {
	pace := d.pace(u.Alive)
	return pace == fastPace || pace == slowPace && now.Sub(u.Alive).Abs() >= slowPace
}
