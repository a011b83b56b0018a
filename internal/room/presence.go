package room

import (
	"context"
	"slices"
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
	// watching is who has a room open now.
	watching map[ID][]watcher
	// arriving are those of them who may not be in the store. A write whose outcome is unknown leaves them here.
	arriving map[Presence]bool
	// leaving are those who have stopped watching, and when they were last seen.
	leaving map[Presence]time.Time
	// polling are those of either sort who have no script.
	polling          map[Presence]bool
	updated, renewed time.Time
}

func newPresenceTracker(s *Service) *presenceTracker {
	// Not from s.random: servers with the same seed must still differ.
	server := newToken(secureSource{})
	return &presenceTracker{
		service: s, server: server,
		watching: map[ID][]watcher{}, arriving: map[Presence]bool{}, leaving: map[Presence]time.Time{},
		polling: map[Presence]bool{},
	}
}

func (p *presenceTracker) update(ctx context.Context) error {
	s, now := p.service, p.service.Now()
	for id, present := range s.cache.takePresence() {
		p.note(id, present)
	}
	p.updated = now

	due := now.Sub(p.renewed).Abs() >= leaseRenewal
	for renew := due && len(p.watching)+len(p.leaving) > 0; ; renew = false {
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

// note takes in who is watching a room now.
func (p *presenceTracker) note(id ID, present []watcher) {
	for _, w := range p.watching[id] {
		p.leaving[Presence{id, w.player}] = p.updated // unless they are still present
	}
	for _, w := range present {
		v := Presence{id, w.player}
		if _, known := p.leaving[v]; !known || p.polling[v] != w.polls {
			p.arriving[v] = true
		}
		p.polling[v] = w.polls
	}
	for _, w := range present {
		delete(p.leaving, Presence{id, w.player})
	}
	p.watching[id] = present
	if len(present) == 0 {
		delete(p.watching, id)
	}
}

func (p *presenceTracker) nextReport(now time.Time) PresenceReport {
	report := PresenceReport{Server: p.server, At: now, Until: now.Add(leaseTerm)}
	hasRoom := func() bool { return len(report.Arrived)+len(report.Left) < reportSize }
	hasLeft := func(v Presence) bool {
		seen, isLeaving := p.leaving[v]
		return isLeaving && now.Sub(seen) >= presenceGrace
	}
	for v := range p.leaving {
		if hasRoom() && hasLeft(v) {
			report.Left = append(report.Left, v)
		}
	}
	for v := range p.arriving {
		if !hasRoom() {
			break
		}
		if !hasLeft(v) {
			report.Arrived = append(report.Arrived, v)
			if p.polling[v] {
				report.WithoutScript = append(report.WithoutScript, v)
			}
		}
	}
	return report
}

func (p *presenceTracker) send(ctx context.Context, report PresenceReport) error {
	fresh, err := p.service.store.ReportPresence(ctx, report)
	if fresh || err != nil {
		// After a failure it is unknown whether the lease was new, so assume the worst.
		for id, present := range p.watching {
			for _, w := range present {
				p.arriving[Presence{id, w.player}] = true
			}
		}
		for v := range p.leaving {
			p.arriving[v] = true
		}
	}
	if err != nil {
		return err
	}
	for _, v := range slices.Concat(report.Arrived, report.Left) {
		delete(p.arriving, v)
	}
	for _, v := range report.Left {
		delete(p.leaving, v)
		delete(p.polling, v)
	}
	p.service.notify(report.Notice())
	return nil
}
