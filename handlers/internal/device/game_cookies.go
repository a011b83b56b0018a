package device

import (
	"slices"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/solo"
)

const (
	gamePrefix = "hex_game_"
	// unsavedPrefix starts the cookies of games that have lost their place and wait for the database.
	unsavedPrefix = "hex_unsaved_"
)

// These are in bytes of a request's cookies, and leave room for one more game under nginx's default of 8 KB.
const (
	mostUnsavedBytes = 4000
	mostCookieBytes  = 6000
)

// GameCookie names the cookie of the game with the given settings.
func GameCookie(settings solo.Settings) string { return gamePrefix + settings.Key() }

func unsavedCookie(t solo.Table) string { return unsavedPrefix + string(archive.LocalID(t)) }

// Games returns the games that have a place in the browser's cookies, begun or not, the latest first.
func Games(r *web.Request) []solo.Saved { return loadAll(r, gamePrefix) }

func loadAll(r *web.Request, prefix string) []solo.Saved {
	var games []solo.Saved
	for _, name := range r.CookieNames(prefix) {
		var saved solo.Saved
		if r.LoadCookie(name, &saved) == nil {
			games = append(games, saved)
		}
	}
	slices.SortStableFunc(games, func(a, b solo.Saved) int { return b.At.Compare(a.At) })
	return games
}

// Held returns the begun games in the browser's cookies, with those that wait for the database, in the order of a page.
func Held(r *web.Request) []archive.Game {
	var held []archive.Game
	for _, prefix := range []string{gamePrefix, unsavedPrefix} {
		for _, saved := range loadAll(r, prefix) {
			game := archive.Local(saved)
			game.InCookie = prefix == gamePrefix
			if _, twice := find(held, game.ID); saved.Table.Begun() && !twice {
				held = append(held, game)
			}
		}
	}
	archive.Sort(held)
	return held
}

func find(games []archive.Game, id archive.ID) (archive.Game, bool) {
	i := slices.IndexFunc(games, func(g archive.Game) bool { return g.ID == id })
	if i < 0 {
		return archive.Game{}, false
	}
	return games[i], true
}

// keepUnsaved gives each game a cookie to wait in, while there is room.
func keepUnsaved(r *web.Request, games []solo.Saved) error {
	for _, saved := range games {
		r.RefreshCookies()
		if r.CookieBytes(unsavedPrefix) > mostUnsavedBytes || r.CookieBytes("") > mostCookieBytes {
			break
		}
		saved.Table.Replaced = nil
		if err := r.SaveCookie(unsavedCookie(saved.Table), saved); err != nil {
			return err
		}
	}
	return nil
}
