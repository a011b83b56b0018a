package device

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/solo"
)

// catchUpWait is how long a page that does not need the database waits for news of other devices.
const catchUpWait = 250 * time.Millisecond

// CatchUpBefore has linked browsers catch up before each page under the given paths.
func (k *Keeper) CatchUpBefore(site *web.Site, paths ...string) {
	wanted := func(route string) bool {
		for _, path := range paths {
			if strings.HasPrefix(route, path) {
				return !strings.HasSuffix(route, "/events")
			}
		}
		return false
	}
	site.BeforePages(wanted, func(r *web.Request) {
		if r.Player().Linked {
			ctx, cancel := context.WithTimeout(r.Context(), catchUpWait)
			defer cancel()
			_, _ = k.CatchUp(ctx, r) // the next page tries again
		}
	})
}

// CatchUp returns the browser's player, who is new if it had none. It first takes in what the
// player's other devices have done: a merge into another player, and progress. After an error
// the player is still fit to use, and another call finishes the work.
func (k *Keeper) CatchUp(ctx context.Context, r *web.Request) (web.Player, error) {
	defer r.RefreshCookies()
	before, err := r.EnsurePlayer()
	if err != nil {
		return before, err
	}
	identity, err := k.Archive.Identity(ctx, before.ID)
	if err != nil {
		return before, err
	}
	p, err := k.become(r.Context(), before, identity)
	if err != nil {
		return before, err
	}
	if p.Linked {
		p.Shared, err = k.exchangeProgress(ctx, r, p, identity.Progress)
	}
	if p != before {
		err = errors.Join(err, r.SavePlayer(p))
	}
	return p, err
}

// become gives the seats and studies of a player's former ids to the present one. The merge has moved the games.
func (k *Keeper) become(ctx context.Context, p web.Player, identity archive.Identity) (web.Player, error) {
	for _, former := range identity.Former {
		keptSeat, err := k.Rooms.MoveSeats(ctx, former, identity.ID)
		if err == nil {
			err = k.Studies.Transfer(ctx, former.Key(), identity.ID.Key())
		}
		if err != nil {
			return p, asUnavailable(err)
		}
		if keptSeat {
			p.Former = strings.TrimSpace(p.Former + " " + string(former))
		}
		p.ID, p.Linked, p.Shared = identity.ID, true, ""
	}
	return p, nil
}

// CreateLink returns the secret of a link that makes another device this player.
func (k *Keeper) CreateLink(r *web.Request, p web.Player) (string, error) {
	if err := k.share(r, p); err != nil {
		return "", err
	}
	if _, err := k.CatchUp(r.Context(), r); err != nil {
		return "", err
	}
	return k.Archive.CreateLink(r.Context(), p.ID, p.Name)
}

// UseLink merges the browser's player into the link's, or refuses with archive.ErrNotFound.
func (k *Keeper) UseLink(r *web.Request, p web.Player, link archive.Link) error {
	p.Name = cmp.Or(p.Name, link.Name)
	if err := k.share(r, p); err != nil {
		return err
	}
	own, _ := loadProgress(r)
	mergeErr := k.Archive.Merge(r.Context(), link, p.ID, own.mergeInto(sum))
	if mergeErr != nil && !errors.Is(mergeErr, archive.ErrNotFound) {
		return mergeErr
	}
	// The first half of a double click may have used the link.
	p, err := k.CatchUp(r.Context(), r)
	if err != nil || p.ID.Key() == link.Owner {
		return err
	}
	return mergeErr
}

// share stores the browser's games, so that another device finds those in progress too, and marks it as linked.
func (k *Keeper) share(r *web.Request, p web.Player) error {
	defer r.RefreshCookies()
	if err := k.saveIf(r.Context(), r, p.ID, solo.Table.Begun); err != nil {
		return err
	}
	p.Linked = true
	return r.SavePlayer(p)
}
