// Package device is what a browser holds of a player, for the pages that share it: games and
// progress in cookies. It keeps them in step with the database and with the player's other devices.
//
// Play never depends on the database. A game that cannot be saved waits in a cookie.
package device

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/study"
	"hex/internal/tournament"
)

// A Keeper moves what a browser holds to and from the services.
type Keeper struct {
	Archive     *archive.Service
	Rooms       *room.Service
	Studies     *study.Service
	Tournaments *tournament.Service
	Now         func() time.Time
}

// OwnedStudies returns a player's studies, the latest first.
func (k *Keeper) OwnedStudies(ctx context.Context, p player.ID) ([]study.Summary, error) {
	studies, err := k.Studies.Owned(ctx, p.Key())
	return studies, asUnavailable(err)
}

// asUnavailable lets callers test for one error, whichever service found the database away.
func asUnavailable(err error) error {
	if errors.Is(err, study.ErrUnavailable) {
		return fmt.Errorf("%w: %w", archive.ErrUnavailable, err)
	}
	return err
}
