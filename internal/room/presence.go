package room

import (
	"context"
	"time"
)

const (
	presenceGrace = 5 * time.Second // outlasts a page reload, or the gap between long polls
	leaseTerm     = 12 * time.Second
	leaseRenewal  = leaseTerm / 4
	reportSize    = 200 // keeps a transaction short, and its notice within PostgreSQL's 8,000 bytes
)

// presence keeps the store's record of who is watching on this server. A visit
// is written when it begins and ends. In between, one lease vouches for them
// all, so the visits of a server that is killed end with its lease.
//
// Only the goroutine that calls update may touch it.
type presence struct {
	service *Service
	server  string
	visits  map[Visit]*visitState
	renewed time.Time
	scratch []Visit
}

type visitState struct {
	seen     time.Time
	recorded bool // certainly in the store; false also when a write's outcome is unknown
}

func newPresence(s *Service) *presence {
	// Not from s.random: servers with the same seed must still differ.
	return &presence{service: s, server: newToken(secureSource{}), visits: map[Visit]*visitState{}}
}

func (p *presence) update(ctx context.Context) error {
	s, now := p.service, p.service.Now()
	p.scratch = s.rooms.visits(p.scratch[:0])
	for _, v := range p.scratch {
		if p.visits[v] == nil {
			p.visits[v] = &visitState{}
		}
		p.visits[v].seen = now
	}

	due := now.Sub(p.renewed).Abs() >= leaseRenewal
	for renew := due && len(p.visits) > 0; ; renew = false {
		report := p.nextReport(now)
		if len(report.Arrived)+len(report.Left) == 0 && !renew {
			break
		}
		if err := p.send(ctx, report); err != nil {
			return err
		}
	}
	if !due {
		return nil
	}
	reaped, err := s.store.Reap(ctx, now)
	if err != nil {
		return err
	}
	if reaped {
		s.hear(Notice{All: true})
	}
	p.renewed = now
	return nil
}

func (p *presence) nextReport(now time.Time) Attendance {
	report := Attendance{Server: p.server, Until: now.Add(leaseTerm)}
	for v, state := range p.visits {
		switch {
		case len(report.Arrived)+len(report.Left) == reportSize:
			return report
		case now.Sub(state.seen) >= presenceGrace:
			state.recorded = false
			report.Left = append(report.Left, v)
		case !state.recorded:
			report.Arrived = append(report.Arrived, v)
		}
	}
	return report
}

func (p *presence) send(ctx context.Context, report Attendance) error {
	fresh, err := p.service.store.Attend(ctx, report)
	if fresh || err != nil {
		// After a failure it is unknown whether the lease was new, so assume the worst.
		for _, state := range p.visits {
			state.recorded = false
		}
	}
	if err != nil {
		return err
	}
	for _, v := range report.Arrived {
		p.visits[v].recorded = true
	}
	for _, v := range report.Left {
		delete(p.visits, v)
	}
	p.service.hear(report.Notice())
	return nil
}
