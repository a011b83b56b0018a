package room

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"
)

// An uptimeStore holds the record, and the fake clock of the servers that share it.
type uptimeStore struct {
	Store
	now       time.Time
	uptime    Uptime
	deadlines Deadlines
	failure   error
	writes    int
	log       strings.Builder
}

func (s *uptimeStore) CheckUptime(context.Context) (Uptime, Deadlines, error) {
	return s.uptime, s.deadlines, s.failure
}

func (s *uptimeStore) UpdateUptime(_ context.Context, update func(Uptime, Deadlines) Uptime) error {
	if s.failure == nil {
		s.uptime = update(s.uptime, s.deadlines)
		s.writes++
	}
	return s.failure
}

func (s *uptimeStore) server() *heartbeat {
	config := Config{Now: func() time.Time { return s.now }, Logger: slog.New(slog.NewTextHandler(&s.log, nil))}
	return NewService(s, config).heartbeat
}

// run lets time pass while the given servers tick.
func (s *uptimeStore) run(d time.Duration, servers ...*heartbeat) {
	for range d / fastPace {
		s.now = s.now.Add(fastPace)
		for _, h := range servers {
			h.tick()
		}
	}
}

func newUptimeStore(d Deadlines) *uptimeStore {
	return &uptimeStore{now: noon, uptime: Uptime{Alive: noon}, deadlines: d}
}

func TestHeartbeatsFollowTheDeadlines(t *testing.T) {
	for why, c := range map[string]struct {
		deadlines Deadlines
		writes    int
	}{
		"no deadline":           {Deadlines{}, 0},
		"a far deadline":        {Deadlines{Earliest: noon.Add(day)}, 60},
		"a deadline in an hour": {Deadlines{Earliest: noon.Add(time.Hour)}, 50 + 10*120},
		"a clock in minutes":    {Deadlines{Earliest: noon.Add(3 * time.Hour), MinuteClock: true}, 60 * 120},
	} {
		s := newUptimeStore(c.deadlines)
		s.run(time.Hour, s.server())
		if s.writes != c.writes || s.uptime.Downtime != 0 {
			t.Errorf("%s: %d writes in an hour, want %d; downtime %v", why, s.writes, c.writes, s.uptime.Downtime)
		}
	}
}

func TestAnOutageAtTheSlowPaceIsCountedOnce(t *testing.T) {
	const outage = 62 * time.Second
	for calm := time.Duration(0); calm < 2*slowPace; calm += 7 * time.Second {
		s := newUptimeStore(Deadlines{Earliest: noon.Add(day)})
		s.run(calm, s.server(), s.server())
		s.run(outage)
		s.run(time.Hour, s.server(), s.server())
		if got := s.uptime.Downtime; got < outage || got > outage+slowPace {
			t.Errorf("an outage of %v after %v counted as %v", outage, calm, got)
		}
	}
}

func TestRestartsBesideAQuietServerAreNoOutage(t *testing.T) {
	s := newUptimeStore(Deadlines{Earliest: noon.Add(day)})
	healthy := s.server()
	for range 100 {
		s.run(47*time.Second, healthy)
		s.run(time.Second, s.server(), healthy)
	}
	if s.uptime.Downtime != 0 {
		t.Errorf("the downtime is %v", s.uptime.Downtime)
	}
}

func TestAnIdleServerKeepsUpAGameThatAnotherStarted(t *testing.T) {
	s := newUptimeStore(Deadlines{})
	idle := s.server()
	s.run(time.Hour, idle)
	if err := s.server().beforeChange(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.deadlines = Deadlines{Earliest: s.now.Add(time.Hour), MinuteClock: true}
	s.run(time.Minute, idle)
	if want := (Uptime{Alive: s.now}); s.uptime != want {
		t.Errorf("the record is %v, want %v", s.uptime, want)
	}
}

func TestAnIdleServerLogsAFailureAndItsEnd(t *testing.T) {
	s := newUptimeStore(Deadlines{})
	h := s.server()
	s.failure = errors.New("locked")
	s.run(time.Hour, h)
	s.failure = nil
	s.run(time.Hour, h)
	lines := strings.Split(strings.TrimSpace(s.log.String()), "\n")
	if len(lines) != 2 || !strings.Contains(lines[0], "locked") || !strings.Contains(lines[1], "takes moves again") {
		t.Errorf("the log is %q", lines)
	}
	if s.writes != 1 {
		t.Errorf("got %d writes, want the one that ends the failure", s.writes)
	}
}
