// Package guide is the page of rules, and the swap map.
package guide

import (
	"net/http"

	"hex/bot"
	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/views"
)

const path = "/rules"

// Mount adds the routes of both.
func Mount(site *web.Site) {
	site.Get(path, show)
	site.Get(web.SwapMapPath, showSwapMap)
}

func show(r *web.Request) error {
	return r.Render(http.StatusOK, views.Guide(views.GuidePage{
		Frame:   r.Frame(r.Text(words.GuideHeading), path),
		Fairest: fairestOpenings(r.Language, web.DefaultSize), Ladder: ladder(r.Language),
	}))
}

func ladder(lang *words.Language) string {
	var named []words.RankedLevel
	for _, level := range bot.Levels() {
		if level.Named() {
			named = append(named, words.RankedLevel{Key: level.String(), Rank: level.Rank()})
		}
	}
	return lang.Ladder(len(bot.Levels()), named)
}
