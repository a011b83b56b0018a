// Package study moves through and edits a tree of variations, and keeps such trees for their owners.
package study

import (
	"context"
	"time"

	"hex/internal/player"
)

// An ID names a study, and cannot be guessed.
type ID string

const storeTimeout = 3 * time.Second

// A Service keeps studies. It is safe for concurrent use, and any number of them may share a database.
type Service struct {
	store Store
	now   func() time.Time
}

// NewService returns a service that keeps its studies in store.
func NewService(store Store, now func() time.Time) *Service { return &Service{store: store, now: now} }

// Owned returns all of a player's studies, the latest changed first.
func (s *Service) Owned(ctx context.Context, owner player.Key) ([]Summary, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	owned, err := s.store.OwnedStudies(ctx, owner)
	return owned, fromStore(err)
}

// Transfer gives all of one player's studies to another, even beyond the limit. It may be repeated.
func (s *Service) Transfer(ctx context.Context, from, to player.Key) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return fromStore(s.store.TransferStudies(ctx, from, to))
}
