package handlers_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/handlers"
	"hex/internal/testkit/webtest"
	"hex/internal/testkit/wordstest"
)

func newAppInThreeLanguages(t *testing.T) *app {
	catalogue := wordstest.With(t, map[string]string{
		"de": `{"language.name": "Deutsch", "manifest.description": "Das Brettspiel.", "typed.game.undo": "zurück",
			"cell.empty": "leer"}`,
		"uk": `{"language.name": "Українська", "prefs.saved": "` + strings.Repeat("Збережено. ", 60) + `"}`,
	})
	return newApp(t, func(c *handlers.Config) { c.Catalogue = catalogue })
}

func isIn(t *testing.T, page *webtest.Page, tag string) *webtest.Page {
	t.Helper()
	if got := page.Find("html").AttrOr("lang", ""); got != tag {
		t.Errorf("%s is in %q, want %s", page.Address(), got, tag)
	}
	if vary := strings.Join(page.Response.Header.Values("Vary"), ", "); !strings.Contains(vary, "Accept-Language, Cookie") {
		t.Errorf("%s varies by %q", page.Address(), vary)
	}
	return page
}

func TestTheAddressComesBeforeTheSavedLanguageAndThatBeforeTheBrowsers(t *testing.T) {
	browser := newAppInThreeLanguages(t).browser()
	browser.Header.Set("Accept-Language", "de-AT,en;q=0.5")
	isIn(t, browser.Open("/rules"), "de").Press("Українська")
	isIn(t, browser.Open("/rules?lang=ko"), "uk")
	isIn(t, browser.Open("/none"), "uk").Answered(http.StatusNotFound)

	game := isIn(t, browser.Open("/?size=5&opponent=human&lang=DE"), "de")
	if game = isIn(t, game.Play("c3"), "de"); !strings.HasSuffix(game.Label("a1"), "leer") {
		t.Errorf("a1 is %q", game.Label("a1"))
	}
	if moves := game.Type("zuruck").Moves(); moves != "" {
		t.Errorf("the moves are %q", moves)
	}
	browser.SetCookie("hex_link_language", "") // as closing the browser does
	isIn(t, browser.Open("/rules"), "uk")
}

func TestAnOpenPageKeepsItsLanguageWhenAnotherTabSwitches(t *testing.T) {
	app := newAppInThreeLanguages(t)
	browser := app.browser()
	browser.Open("/rules").Press("Deutsch")
	room := browser.Post("/rooms", url.Values{"size": {"5"}})
	game := browser.Open("/?size=5&opponent=human")
	browser.Open("/rules").Press("Українська")

	stream := browser.Listen(room.StreamAddress() + "&page-lang=de")
	app.browser().Open(room.Address()).Press("Join game")
	if label := stream.Until("patch", `id="board"`).Label("a1"); !strings.HasSuffix(label, "leer") {
		t.Errorf("the stream calls a1 %q", label)
	}
	browser.Header.Set("Page-Lang", "de")
	if label := browser.AsScript().Post(game.MoveForm("c3")).Label("a1"); !strings.HasSuffix(label, "leer") {
		t.Errorf("the answer to a move calls a1 %q", label)
	}
	browser.Header.Del("Page-Lang")
	isIn(t, browser.Open("/rules"), "uk")
}

func TestTheSwitchKeepsThePageAndItsQuery(t *testing.T) {
	browser := newAppInThreeLanguages(t).browser()
	for address, want := range map[string]string{
		"/rules?lang=uk": "/rules", "/rooms?LANG=uk&page=2": "/rooms?page=2", "/none": "/none",
		"/review?size=5&moves=c3,b2&lang=uk": "/review?size=5&moves=c3,b2",
	} {
		if got := isIn(t, browser.Open(address).Press("Deutsch"), "de").Address(); got != want {
			t.Errorf("%s leads to %s", address, got)
		}
	}
	isIn(t, browser.Open("/rules"), "de").Shows("#languages [aria-current]", "Deutsch")

	// The script has changed the address since the page was drawn.
	browser.Header.Set("Referer", browser.Origin+"/review?size=5&moves=a1")
	for back, want := range map[string]string{"/review?size=5": "/review?size=5&moves=a1", "/rules": "/rules"} {
		if got := browser.Post("/language", url.Values{"lang": {"en"}, "back": {back}}).Address(); got != want {
			t.Errorf("%s leads to %s", back, got)
		}
	}
}

func TestTheSwitchRefusesAnUnknownLanguageAndStaysOnTheSite(t *testing.T) {
	browser := newAppInThreeLanguages(t).browser()
	browser.Post("/language", url.Values{"lang": {"ko"}}).Answered(http.StatusUnprocessableEntity)
	away := "//" + strings.TrimPrefix(browser.Origin, "http://") + "/rules"
	if got := browser.Post("/language", url.Values{"lang": {"de"}, "back": {away}}).Address(); got != "/" {
		t.Errorf("it leads to %s", got)
	}
}

func TestTheManifestIsInThePagesLanguage(t *testing.T) {
	app := newAppInThreeLanguages(t)
	address := app.browser().Open("/rules?lang=de").Find("link[rel=manifest]").AttrOr("href", "")
	stranger := app.browser()
	var manifest struct {
		Description, Lang string
		Icons             []struct{ Src string }
	}
	if err := json.Unmarshal([]byte(stranger.Open(address).HTML), &manifest); err != nil ||
		manifest.Description != "Das Brettspiel." || manifest.Lang != "de" {
		t.Fatalf("got %+v, %v", manifest, err)
	}
	stranger.Open(manifest.Icons[0].Src).Answered(http.StatusOK)
	if cookies := stranger.Cookies(); len(cookies) > 0 {
		t.Errorf("a cached answer set %v", cookies)
	}
}

func TestALongNoteInAnotherScriptFitsInItsCookie(t *testing.T) {
	page := newAppInThreeLanguages(t).browser().Open("/preferences?lang=uk&back=/rules").Press("Save")
	page.Shows("#note", strings.TrimSpace(strings.Repeat("Збережено. ", 60)))
}
