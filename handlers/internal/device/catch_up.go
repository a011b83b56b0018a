package device

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/player"
)

// catchUpWait is how long a page that does not need the database waits for news of other devices.
const catchUpWait = 250 * time.Millisecond

// CatchUpBefore has linked browsers catch up before each page under the given
// paths, and on a return to the game. A game's own address reads no database.
func (k *Keeper) CatchUpBefore(site *web.Site, paths ...string) {
	wanted := func(address *url.URL) bool {
		if address.RequestURI() == "/" || address.Path == "/play" {
			return true
		}
		isUnder := func(path string) bool { return strings.HasPrefix(address.Path, path) }
		return slices.ContainsFunc(paths, isUnder) && !strings.HasSuffix(address.Path, "/events")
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
// player's other devices have done: a merge into another player, progress, and moves. After an
// error the player is still fit to use, and another call finishes the work.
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
		err = errors.Join(err, k.updateGames(ctx, r, p.ID))
	}
	if p != before {
		err = errors.Join(err, r.SavePlayer(p))
	}
	return p, err
}

// become gives the seats, entries and studies of a player's former ids to the present one. The merge has moved the games.
func (k *Keeper) become(ctx context.Context, p web.Player, identity archive.Identity) (web.Player, error) {
	for _, former := range identity.Former {
		keptSeat, err := k.transfer(ctx, former, identity.ID)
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

// transfer reports whether from still has a place, because to has another in the same room or tournament.
func (k *Keeper) transfer(ctx context.Context, from, to player.ID) (kept bool, err error) {
	var keptEntry bool
	if k.Tournaments != nil {
		if keptEntry, err = k.Tournaments.MovePlayer(ctx, from, to); err != nil {
			return false, err
		}
	}
	keptSeat, err := k.Rooms.MoveSeats(ctx, from, to)
	if err != nil {
		return false, err
	}
	return keptEntry || keptSeat, k.Studies.Transfer(ctx, from.Key(), to.Key())
}

// updateGames brings the games in progress up to date with what other devices have played or deleted.
// Otherwise the first page would offer one that has ended.
func (k *Keeper) updateGames(ctx context.Context, r *web.Request, p player.ID) error {
	for _, held := range Games(r) {
		if !held.Table.InProgress() {
			continue
		}
		name := GameCookie(held.Table.Settings)
		latest, err := k.Archive.Latest(ctx, p, held)
		switch {
		case errors.Is(err, archive.ErrNotFound):
			r.RemoveCookie(name)
		case err != nil:
			return err
		case latest.Table.Game.Over() || latest.Table.ID != held.Table.ID:
			// One game an answer, so that its headers stay within what a proxy takes. The next page goes on.
			return r.SaveCookie(name, latest)
		}
	}
	return nil
}
