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

// A presenceTracker keeps the store's record of who is watching on this server.
// It writes when a player arrives and leaves. In between it renews only the
// server's lease, so the players of a server that is killed leave when that expires.
//
// Only the goroutine that calls update may touch it.
type presenceTracker struct {
	service *Service
	server  string
	present map[Presence]*presenceState
	renewed time.Time
	scratch []Presence
}

type presenceState struct {
	seen     time.Time
	recorded bool // certainly in the store; false also when a write's outcome is unknown
}

func newPresenceTracker(s *Service) *presenceTracker {
	// Not from s.random: servers with the same seed must still differ.
	server := newToken(secureSource{})
	return &presenceTracker{service: s, server: server, present: map[Presence]*presenceState{}}
}

func (p *presenceTracker) update(ctx context.Context) error {
	s, now := p.service, p.service.Now()
	p.scratch = s.cache.appendPresent(p.scratch[:0])
	for _, v := range p.scratch {
		if p.present[v] == nil {
			p.present[v] = &presenceState{}
		}
		p.present[v].seen = now
	}

	due := now.Sub(p.renewed).Abs() >= leaseRenewal
	for renew := due && len(p.present) > 0; ; renew = false {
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
	anybodyLeft, err := s.store.DeleteExpiredLeases(ctx, now)
	if err != nil {
		return err
	}
	if anybodyLeft {
		s.notify(Notice{All: true})
	}
	p.renewed = now
	return nil
}

func (p *presenceTracker) nextReport(now time.Time) PresenceReport {
	report := PresenceReport{Server: p.server, Until: now.Add(leaseTerm)}
	for v, state := range p.present {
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

func (p *presenceTracker) send(ctx context.Context, report PresenceReport) error {
	fresh, err := p.service.store.ReportPresence(ctx, report)
	if fresh || err != nil {
		// After a failure it is unknown whether the lease was new, so assume the worst.
		for _, state := range p.present {
			state.recorded = false
		}
	}
	if err != nil {
		return err
	}
	for _, v := range report.Arrived {
		p.present[v].recorded = true
	}
	for _, v := range report.Left {
		delete(p.present, v)
	}
	p.service.notify(report.Notice())
	return nil
}
