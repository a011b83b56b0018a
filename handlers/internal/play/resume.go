package play

import (
	"net/http"
	"slices"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/internal/solo"
)

// resume leads to the game last played, so that the Play link of another
// page, or an icon on a home screen, does not seem to lose the game.
// With "game", it leads to the one whose cookie has that key.
func resume(r *web.Request) error {
	settings := lastPlayed(r)
	if key := r.Query.Get("game"); key != "" {
		games := device.Games(r)
		i := slices.IndexFunc(games, func(s solo.Saved) bool { return s.Table.Settings.Key() == key })
		if i < 0 { // pushed out since the link was made
			return r.Forward(http.StatusSeeOther, "/games")
		}
		settings = games[i].Table.Settings
	}
	return r.Forward(http.StatusSeeOther, addressOf(settings, r.Recent().Look))
}

// lastPlayed gives the default settings if nothing was played.
func lastPlayed(r *web.Request) solo.Settings {
	return readSettings(web.ParseQuery(r.Recent().Played, r.Language))
}

func (g *gameRequest) rememberPlayed(address string) error {
	recent := g.r.Recent()
	if recent.Played != address && lastPlayed(g.r) != g.table.Settings { // the default game needs no cookie
		recent.Played = address
	}
	recent.Chosen, recent.Look = "", g.say.Look
	return g.r.SaveRecent(recent)
}

// rememberChoice keeps the settings in the address, though no move is made with them.
func (g *gameRequest) rememberChoice() error {
	if !slices.ContainsFunc(settingNames, g.r.Query.Values.Has) {
		return nil
	}
	recent := g.r.WithChosenLook()
	recent.Chosen = ""
	if g.table.Settings != lastPlayed(g.r) {
		recent.Chosen = settingsAddress(g.table.Settings)
	}
	return g.r.SaveRecent(recent)
}
