package preferences

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"hex/handlers/internal/web"
)

func saveLanguage(r *web.Request) error {
	err := r.SaveLanguage()
	if errors.Is(err, web.ErrBadChoice) {
		return refuse(r)
	}
	if err != nil {
		return err
	}
	return r.Forward(http.StatusSeeOther, localAddress(withoutLanguage(pageOfSwitch(r))))
}

// pageOfSwitch returns the address of the page that the switch was on. The form has the one that was drawn,
// but the script keeps a study's moves and a game's settings in the address, so the browser's is newer.
func pageOfSwitch(r *web.Request) string {
	drawn := r.Field("back")
	path, _, _ := strings.Cut(drawn, "?")
	// A long address is cut down to the site's name, and so has no query.
	if shown, err := url.Parse(r.HTTP().Referer()); err == nil && shown.Path == path && shown.RawQuery != "" {
		return shown.RequestURI()
	}
	return drawn
}

// withoutLanguage removes the parameter that would overrule the choice, and leaves the rest as it was written.
func withoutLanguage(address string) string {
	path, query, _ := strings.Cut(address, "?")
	kept := slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		return pair == "" || web.ParseQuery(pair, nil).Values.Has(web.LanguageParameter)
	})
	if len(kept) == 0 {
		return path
	}
	return path + "?" + strings.Join(kept, "&")
}
