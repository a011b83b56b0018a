package room

import "time"

// maxSkew is how far a heartbeat may lie in the future before it is put down to a wrong clock.
const maxSkew = time.Hour

// An Uptime is the record that all servers of a database keep together.
type Uptime struct {
	Alive    time.Time     // the latest heartbeat of any server; zero before the first
	Downtime time.Duration // the sum of all outages up to Alive
}

// gap returns the length of the outage that a heartbeat at the given time would end, or zero.
func (u Uptime) gap(d Deadlines, now time.Time) time.Duration {
	pace := d.pace(u.Alive)
	if gap := now.Sub(u.Alive); pace != 0 && !u.Alive.IsZero() && gap >= pace+maxDelay {
		return gap
	}
	return 0
}

// after returns u after a heartbeat at the given time.
func (u Uptime) after(d Deadlines, now time.Time) Uptime {
	u.Downtime += u.gap(d, now)
	if now.After(u.Alive) || u.Alive.Sub(now) > maxSkew {
		u.Alive = now
	}
	return u
}

// settles reports whether u is recent enough to say how r stands now. To say
// that a deadline has passed, it must reach beyond it: an outage may have begun just before.
func (u Uptime) settles(r Room, now time.Time) bool {
	r = r.withDowntime(u.Downtime, now)
	if r.Deadline.IsZero() {
		return true
	}
	return !u.Alive.IsZero() && u.gap(r.Deadlines(), now) == 0 && (!r.overdue(now) || r.overdue(u.Alive))
}

// postponed returns r with its deadline d later, but no later than if the wait for it began now.
func (r Room) postponed(d time.Duration, now time.Time) Room {
	switch r.State {
	case Waiting:
		waited := WaitLimit - r.Deadline.Sub(now)
		r.Deadline = r.Deadline.Add(max(0, min(d, waited)))
	case Playing:
		d = max(0, min(d, now.Sub(r.TurnBegan)))
		r.TurnBegan = r.TurnBegan.Add(d)
		if !r.Deadline.IsZero() {
			r.Deadline = r.Deadline.Add(d)
		}
	}
	return r
}

// withDowntime returns r postponed by the part of the total downtime that it has not yet counted.
func (r Room) withDowntime(total time.Duration, now time.Time) Room {
	if total > r.Downtime {
		r = r.postponed(total-r.Downtime, now)
		r.Downtime = total
	}
	return r
}

// settle returns r with the time of past outages given back, and its deadline
// judged. It raises the revision by at most one. Check [Uptime.settles] first.
func (r Room) settle(u Uptime, now time.Time) Room {
	next := r.withDowntime(u.Downtime, now)
	given := next.Deadline.Sub(r.Deadline)
	if given == 0 || next.overdue(now) {
		return next.Judge(now)
	}
	// Updated stays, since it says when a player last did something.
	return next.changed(r.Updated, Event{Kind: TimeGivenBack, Side: r.Turn(), Duration: given})
}

// preview returns r as it should be shown when it will not be saved. During an
// outage its clock stands still, and it is judged only if its time was up before.
func (r Room) preview(u Uptime, now time.Time) Room {
	r = r.withDowntime(u.Downtime, now)
	if r.overdue(u.Alive) {
		return r.Judge(now)
	}
	if u.Alive.IsZero() {
		return r.postponed(now.Sub(r.Created), now) // no record has been read, so the outage may be of any length
	}
	return r.postponed(u.gap(r.Deadlines(), now), now)
}

// GivenBack returns the time given back since the game last changed, for a page that was loaded afresh.
func (r Room) GivenBack() (total time.Duration) {
	for _, e := range r.Since(r.GameRevision) {
		total += e.Duration
	}
	return total
}
