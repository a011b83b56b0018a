package room

import (
	"testing"
	"time"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func TestAHeartbeatCountsOnlyALongGap(t *testing.T) {
	const minOutage = 2 * time.Second
	for _, c := range []struct {
		why             string
		gap             time.Duration
		alive, downtime time.Duration // afterwards
	}{
		{"a slow heartbeat", minOutage - time.Millisecond, minOutage - time.Millisecond, 0},
		{"an outage", minOutage, minOutage, minOutage},
		{"a server whose clock is behind", -time.Minute, 0, 0},
		{"a wrong clock that was put right", -day, -day, 0},
	} {
		now := noon.Add(c.gap)
		got := Uptime{Alive: noon, Downtime: time.Hour}.after(Deadlines{Earliest: noon.Add(time.Minute)}, now)
		if want := (Uptime{Alive: noon.Add(c.alive), Downtime: time.Hour + c.downtime}); got != want {
			t.Errorf("%s: got %v, want %v", c.why, got, want)
		}
	}
	if got := (Uptime{}).after(Deadlines{Earliest: noon}, noon); got != (Uptime{Alive: noon}) {
		t.Errorf("the first heartbeat gave %v", got)
	}
}

// A move may be committed after the last heartbeat, and so within what counts as the outage.
func TestNobodyGetsBackMoreThanTheyUsed(t *testing.T) {
	now := noon.Add(time.Minute)
	for _, r := range []Room{
		{State: Waiting, Deadline: noon.Add(WaitLimit)},
		{State: Playing, TurnBegan: noon, Deadline: noon.Add(time.Hour)},
	} {
		if got := r.settle(Uptime{Alive: now, Downtime: 61 * time.Second}, now).Last().Duration; got != time.Minute {
			t.Errorf("a %s room got back %v of its one minute", r.State, got)
		}
	}
}

func TestOnlyAHeartbeatAfterTheDeadlineAllowsAJudgement(t *testing.T) {
	r, now := Room{State: Waiting, Deadline: noon}, noon.Add(time.Second)
	for alive, want := range map[time.Time]State{noon.Add(-time.Millisecond): Waiting, noon: Expired} {
		u := Uptime{Alive: alive}
		if settles, got := u.settles(r, now), r.preview(u, now).State; settles != (want == Expired) || got != want {
			t.Errorf("with a heartbeat at %v: settles is %v, and the room is %s", alive, settles, got)
		}
	}
}
