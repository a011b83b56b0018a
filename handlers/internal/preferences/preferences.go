// Package preferences is where a visitor chooses a language, and how every board looks and sounds.
package preferences

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/views"
)

// Mount adds the page's routes.
func Mount(site *web.Site) {
	site.Get("/preferences", show)
	site.Post("/preferences", save)
	site.Post("/language", saveLanguage)
	site.Get("/manifest.webmanifest", showManifest)
}

func show(r *web.Request) error {
	return r.Render(http.StatusOK, views.Preferences(view(r, r.Query.Values.Get("back"))))
}

func save(r *web.Request) error {
	err := r.SavePreferences()
	if errors.Is(err, web.ErrBadChoice) {
		return refuse(r)
	}
	if err != nil {
		return err
	}
	return r.SeeOther(localAddress(r.Field("back")), web.Flash{Note: r.Text(words.PrefsSaved)})
}

func refuse(r *web.Request) error {
	page := view(r, r.Field("back"))
	page.Notices = []string{r.Text(words.BadSetting)}
	return r.Render(http.StatusUnprocessableEntity, views.Preferences(page))
}

func view(r *web.Request, back string) views.PreferencesPage {
	return views.PreferencesPage{
		Frame: r.Frame(r.Text(words.PrefsHeading), ""), Values: r.Preferences, Back: localAddress(back),
	}
}

// localAddress returns address if it is a page of this site, and the home page if it could lead anywhere else.
func localAddress(address string) string {
	const longestPath = 300           // it goes into the flash; the query may hold a whole game
	target, err := url.Parse(address) // refuses control characters, which browsers would skip
	isPath := strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//") && !strings.Contains(address, `\`)
	if err != nil || !isPath || len(target.Path) > longestPath {
		return "/"
	}
	return address
}
