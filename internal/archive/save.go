package archive

import (
	"context"
	"errors"
	"time"

	"hex/internal/player"
	"hex/internal/solo"
)

const (
	mostWaiting = 2000 // batches, of a game or two each
	retryEvery  = 2 * time.Second
	sweepEvery  = time.Hour
)

// A Batch is local games from one browser.
type Batch struct {
	Player player.ID
	// Address is any text that stands for the visitor's network. An empty one is not capped.
	Address string
	Games   []solo.Saved
}

// Save stores games, or refuses with [ErrAddressLimit]. It returns when ctx ends, at the latest.
func (s *Service) Save(ctx context.Context, b Batch) error {
	if len(b.Games) == 0 {
		return nil
	}
	return write(ctx, func(ctx context.Context) error {
		var news []solo.Saved // a browser offers its finished games again and again, which should write nothing
		for _, saved := range b.Games {
			saved, isNew, err := s.toStore(ctx, b.Player, saved)
			if err != nil {
				return err
			}
			if isNew {
				news = append(news, saved)
			}
		}
		if len(news) == 0 {
			return nil
		}
		return s.store.AddGames(ctx, b.Player.Key(), news, hash(b.Address), s.now(), s.limits)
	})
}

func hash(address string) string { return string(player.ID(address).Key()) }

// SaveLater has Run store games once the database is back. They are lost if the
// server stops first, or too many are waiting, so the browser should keep them too.
func (s *Service) SaveLater(b Batch) {
	select {
	case s.waiting <- b:
	default:
	}
}

// Abandon removes the stored copy, if any, of an unfinished game that its player has cleared away.
func (s *Service) Abandon(ctx context.Context, p player.ID, t solo.Table) error {
	return write(ctx, func(ctx context.Context) error { return s.store.DropUnfinished(ctx, p.Key(), t) })
}

// Delete takes a local game, or an ended online one, from a player's games. An online game stays for the opponent.
func (s *Service) Delete(ctx context.Context, p player.ID, id ID) error {
	if !id.wellFormed() {
		return ErrNotFound
	}
	return write(ctx, func(ctx context.Context) error { return s.store.DeleteGames(ctx, p.Key(), id, s.now()) })
}

// DeleteAll is Delete for all of a player's games.
func (s *Service) DeleteAll(ctx context.Context, p player.ID) error {
	return write(ctx, func(ctx context.Context) error { return s.store.DeleteGames(ctx, p.Key(), "", s.now()) })
}

// Run saves the games that wait for the database, and sweeps it, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	// The first sweep comes soon, since a server on a laptop may never run for an hour.
	sweep := time.NewTimer(time.Minute)
	defer sweep.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case b := <-s.waiting:
			s.saveWhenPossible(ctx, b)
		case <-sweep.C:
			if err := s.Sweep(ctx); err != nil && ctx.Err() == nil {
				s.log.Warn("cannot delete old games", "error", err)
			}
			sweep.Reset(sweepEvery)
		}
	}
}

func (s *Service) saveWhenPossible(ctx context.Context, b Batch) {
	for errors.Is(s.Save(ctx, b), ErrUnavailable) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryEvery):
		}
	}
}

// Sweep deletes what is no longer kept.
func (s *Service) Sweep(ctx context.Context) error {
	for {
		now := s.now()
		if more, err := s.store.SweepGames(ctx, now, now.AddDate(-KeptYears, 0, 0)); !more {
			return err
		}
	}
}
