// Package guide is the page of rules.
package guide

import (
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/views"
)

const path = "/rules"

// Mount adds the page's route.
func Mount(site *web.Site) { site.Get(path, show) }

func show(r *web.Request) error {
	return r.Render(http.StatusOK, views.Guide(views.GuidePage{Frame: r.Frame(r.Text(words.GuideHeading), path)}))
}
