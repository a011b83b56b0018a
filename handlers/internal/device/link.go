package device

import (
	"cmp"
	"errors"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/solo"
)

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

// Unlink makes the browser a new player, and leaves all that it held to p's other devices. Call CatchUp first.
func (k *Keeper) Unlink(r *web.Request, p web.Player) error {
	if err := k.saveIf(r.Context(), r, p.ID, solo.Table.Begun); err != nil {
		return err
	}
	// The next person at this browser could find an unused link in its history.
	if err := k.Archive.CancelLink(r.Context(), p.ID); err != nil {
		return err
	}
	removeGames(r, func(solo.Table) bool { return true })
	r.RemoveCookie(ProgressCookie)
	r.RemoveCookie(WinsCookie)
	return r.SavePlayer(web.Player{ID: player.NewID()})
}
