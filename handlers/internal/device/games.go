package device

import (
	"context"
	"errors"
	"slices"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/solo"
)

// Losses returns up to limit of the player's latest lost games, local and online, newest
// first. It changes nothing. With an error it still returns those in the browser's cookies.
func (k *Keeper) Losses(r *web.Request, limit int) ([]archive.Game, error) {
	return k.Archive.Losses(r.Context(), r.Player().ID, Held(r), limit)
}

// Game returns the latest state of one of the player's games, or archive.ErrNotFound.
func (k *Keeper) Game(r *web.Request, p player.ID, id archive.ID) (archive.Game, error) {
	stored, err := k.Archive.Game(r.Context(), p, id)
	held, isHeld := find(Held(r), id)
	if isHeld && (err != nil || !stored.Finished && held.Table.Revision >= stored.Table.Revision) {
		return held, nil
	}
	return stored, err
}

// Resume gives a local game its place in the cookies again. The game that had the place goes to the database.
func (k *Keeper) Resume(r *web.Request, p web.Player, game archive.Game) error {
	var leaving []solo.Saved
	var present solo.Saved
	err := r.LoadCookie(GameCookie(game.Table.Settings), &present)
	if err == nil && present.Table.ID != game.Table.ID && present.Table.Begun() {
		leaving = append(leaving, present)
	}
	// If it waited for the database, that copy would bring it back after a New game.
	r.RemoveCookie(unsavedCookie(game.Table))
	return k.place(r.Context(), r, p, solo.Saved{Table: game.Table, At: k.Now()}, leaving)
}

// Delete removes one game from the database and the cookies.
func (k *Keeper) Delete(r *web.Request, p player.ID, id archive.ID) error {
	isIt := func(t solo.Table) bool { return archive.LocalID(t) == id }
	return k.delete(r, p, isIt, func(ctx context.Context) error { return k.Archive.Delete(ctx, p, id) })
}

// DeleteAll is Delete for every local game and every ended online one.
func (k *Keeper) DeleteAll(r *web.Request, p player.ID) error {
	hasMoves := func(t solo.Table) bool { return t.Begun() || t.Replaced != nil }
	return k.delete(r, p, hasMoves, func(ctx context.Context) error { return k.Archive.DeleteAll(ctx, p) })
}

func (k *Keeper) delete(
	r *web.Request, p player.ID, chosen func(solo.Table) bool, deleteStored func(context.Context) error,
) error {
	// The database must know of a game to keep an old tab or another device from bringing it back.
	err := k.saveIf(r.Context(), r, p, func(t solo.Table) bool { return t.Begun() && chosen(t) })
	if err != nil && !errors.Is(err, archive.ErrAddressLimit) {
		return err
	}
	if err := deleteStored(r.Context()); err != nil {
		return err
	}
	removeGames(r, chosen)
	return nil
}

func removeGames(r *web.Request, chosen func(solo.Table) bool) {
	r.RefreshCookies()
	for _, name := range slices.Concat(r.CookieNames(gamePrefix), r.CookieNames(unsavedPrefix)) {
		var saved solo.Saved
		if r.LoadCookie(name, &saved) == nil && chosen(saved.Table) {
			r.RemoveCookie(name)
		}
	}
}
