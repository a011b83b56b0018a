package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	"hex/internal/describe"
	looks "hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

const preferencesCookie = "hex_preferences"

var english = words.English()

// preferences holds a choice for each of words.Preferences, by name.
type preferences map[string]string

func offers(p words.Preference, value string) bool {
	return slices.ContainsFunc(p.Choices, func(c words.Choice) bool { return c.Value == value })
}

func (s *server) preferences(c echo.Context) preferences {
	var stored fields
	_ = s.cookies.load(c, preferencesCookie, &stored) // absent or unreadable, the defaults serve
	prefs := preferences{}
	for _, p := range words.Preferences {
		prefs[p.Name] = p.Choices[0].Value
		if value := stored.get(p.Name); offers(p, value) {
			prefs[p.Name] = value
		}
	}
	return prefs
}

func (p preferences) frame(title, address string) views.Frame {
	return views.Frame{Language: english, Title: title, Address: address, Theme: p["theme"], Sound: p["sound"] == "on"}
}

// confirm is "auto", "on" or "off".
func (p preferences) confirm() string { return p["confirm"] }

func (p preferences) voice(look looks.Look) words.Voice {
	say := words.Voice{Language: english, Look: look}
	switch p["labels"] {
	case "short":
		say.Labels = words.ShortLabels
	case "spelled":
		say.Labels = words.SpelledLabels
	}
	return say
}

// played reports a game's latest move and, for those who ask, what an opponent's move did.
func (p preferences) played(say words.Voice, game hexgame.Game) string {
	if p["explain"] != "on" || game.LastMover() == say.You {
		return say.Played(game)
	}
	return english.Join(say.Played(game), say.Effect(describe.LastMove(game)))
}

func (s *server) showPreferences(c echo.Context) error {
	return render(c, http.StatusOK, views.Preferences(preferencesPage(s.preferences(c), c.QueryParam("back"))))
}

func preferencesPage(prefs preferences, back string) views.PreferencesPage {
	return views.PreferencesPage{Frame: prefs.frame(english.Text(words.PrefsHeading), ""), Values: prefs, Back: localAddress(back)}
}

func (s *server) savePreferences(c echo.Context) error {
	prefs, chosen := s.preferences(c), fields{}
	for _, p := range words.Preferences {
		value := cmp.Or(c.FormValue(p.Name), prefs[p.Name])
		if !offers(p, value) {
			page := preferencesPage(prefs, c.FormValue("back"))
			page.Notices = []string{english.Text(words.BadSetting)}
			return render(c, http.StatusUnprocessableEntity, views.Preferences(page))
		}
		chosen[p.Name] = []string{value}
	}
	if err := s.cookies.save(c, preferencesCookie, chosen, lasting); err != nil {
		return err
	}
	return s.seeOther(c, localAddress(c.FormValue("back")), outcome{note: english.Text(words.PrefsSaved)})
}

// localAddress returns address if it is a page of this site, and the home page if it could lead anywhere else.
func localAddress(address string) string {
	const longest = 300
	_, err := url.Parse(address) // refuses control characters, which browsers would skip
	if err != nil || len(address) > longest || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return "/"
	}
	return address
}
