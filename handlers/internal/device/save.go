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

// SaveGame writes a table's cookie after an action on the game in before, and makes room for it. A game goes to the
// database if the action ended it, or took its place. Any other move touches neither the database nor another cookie.
func (k *Keeper) SaveGame(r *web.Request, before solo.Saved, after solo.Table) error {
	saved := solo.Saved{Table: after, At: k.Now()}
	if before.Table.ID == after.ID && before.Table.InProgress() && after.InProgress() {
		return r.SaveCookie(GameCookie(after.Settings), saved)
	}
	// As soon as a game begins, so that both halves of a double click on its last move come from one player.
	p, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	// A slow answer could overwrite what another tab has done meanwhile.
	ctx, cancel := context.WithTimeout(r.Context(), web.CookiesStayFresh)
	defer cancel()

	var leaving []solo.Saved
	switch {
	case before.Table.ID == after.ID:
	case before.Table.Game.Over():
		leaving = append(leaving, before)
	case before.Table.InProgress():
		// If this fails, an earlier state of the game stays on the list, where it can be deleted.
		_ = k.Archive.Abandon(ctx, p.ID, before.Table)
	}
	return k.place(ctx, r, p, saved, leaving)
}

// place writes a game's cookie. It saves the game if that is over, those that are leaving, and any that it pushes out.
func (k *Keeper) place(ctx context.Context, r *web.Request, p web.Player, game solo.Saved, leaving []solo.Saved) error {
	own := GameCookie(game.Table.Settings)
	others := slices.DeleteFunc(Games(r), func(s solo.Saved) bool { return GameCookie(s.Table.Settings) == own })
	for _, evicted := range solo.Evict(game.Table, others) {
		r.RemoveCookie(GameCookie(evicted.Table.Settings))
		if evicted.Table.Begun() {
			leaving = append(leaving, evicted)
		}
	}
	if err := r.SaveCookie(own, game); err != nil {
		return err
	}
	games := leaving
	if game.Table.Game.Over() {
		games = append(slices.Clip(leaving), game)
		if err := r.SavePlayer(p); err != nil { // so that the id lasts as long as the games
			return err
		}
	}
	if len(games) == 0 {
		return nil
	}
	err := k.save(ctx, r, p.ID, games)
	if errors.Is(err, archive.ErrUnavailable) {
		k.Archive.SaveLater(batch(r, p.ID, games))
	}
	if err != nil {
		return keepUnsaved(r, leaving)
	}
	return nil
}

// save stores games along with those that have waited, and then removes the cookies of the latter.
func (k *Keeper) save(ctx context.Context, r *web.Request, p player.ID, games []solo.Saved) error {
	waited := loadAll(r, unsavedPrefix)
	if err := k.Archive.Save(ctx, batch(r, p, slices.Concat(waited, games))); err != nil {
		return err
	}
	for _, saved := range waited {
		r.RemoveCookieIfRoom(unsavedCookie(saved.Table))
	}
	return nil
}

func batch(r *web.Request, p player.ID, games []solo.Saved) archive.Batch {
	return archive.Batch{Player: p, Address: r.LimitedNetwork(), Games: games}
}

// SaveFinished stores the finished games that only the browser has: those
// that ended while the database was away, or before it kept local games.
func (k *Keeper) SaveFinished(ctx context.Context, r *web.Request, p player.ID) error {
	return k.saveIf(ctx, r, p, func(t solo.Table) bool { return t.Game.Over() })
}

func (k *Keeper) saveIf(ctx context.Context, r *web.Request, p player.ID, wanted func(solo.Table) bool) error {
	return k.save(ctx, r, p, slices.DeleteFunc(Games(r), func(s solo.Saved) bool { return !wanted(s.Table) }))
}
