package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestPreferencesLeadBackToTheGameAndChangeItsWords(t *testing.T) {
	browser := newApp(t).browser()
	game := browser.Open(twoOnFive).Play("c3")
	for labels, want := range map[string]string{"long": "Row C, column 5, empty", "short": "c5 empty", "spelled": "Charlie 5 empty"} {
		page := browser.Open(game.Link("Preferences")).
			Press("Save", "labels", labels, "theme", "dark").
			Says("Preferences saved.").
			Shows("#moves", "c3")
		if page.Label("c5") != want || page.Find("html[data-theme=dark]").Length() != 1 {
			t.Errorf("%s: c5 is %q, or the page is not dark", labels, page.Label("c5"))
		}
	}
	browser.Open("/preferences").Press("Save", "theme", "plaid").Answered(http.StatusUnprocessableEntity).Shows(
		"#notice", "One of those choices does not exist, so nothing was changed.")
}

func TestSavingPreferencesNeverLeadsToAnotherSite(t *testing.T) {
	browser := newApp(t).browser()
	browser.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, back := range []string{"//other.test", "https://other.test", `/\other.test`, "/\t/other.test", "javascript:1", "/" + strings.Repeat("x", 5000)} {
		if got := browser.Open("/preferences").Press("Save", "back", back).Response.Header.Get("Location"); got != "/" {
			t.Errorf("%q leads to %q", back, got)
		}
	}
}

func TestAPreferenceAddsWhatTheMoveDid(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/?opponent=human&size=7").
		Play("d4 a1 e5 e4").
		Shows("#status", "Rose played row E, column 4. Sky to move.")
	browser.Open("/preferences").Press("Save", "explain", "on")
	browser.Open("/?opponent=human&size=7").Says("It cuts into Sky’s bridge between d4 and e5; d5 saves it.")
}

func TestConfirmationWorksWithoutScript(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/preferences").Press("Save", "confirm", "on")
	page := browser.Open(twoOnFive).Play("c3").Says("Selected row C, column 3.").Play("d3").Shows("#moves", "")
	if page.Label("d3") != "Row D, column 3, empty, selected" || page.Label("c3") != "Row C, column 3, empty" {
		t.Errorf("d3 is %q and c3 is %q", page.Label("d3"), page.Label("c3"))
	}
	page.Type("around d3").
		Play("d3").
		Shows("#moves", "d3").
		Play("d3").
		Says("already taken").
		Type("a1").
		Shows("#moves", "d3 a1")
}

func TestNoPreferenceLeadsToADifferentPage(t *testing.T) {
	browser := newApp(t).browser()
	controls := func() []string {
		return browser.Open("/").
			Find("button, select, input[type=text], h2").
			Map(func(_ int, s *goquery.Selection) string {
				return s.AttrOr("name", "") + s.AttrOr("value", "") + s.Text()
			})
	}
	want := controls()
	browser.Open("/preferences").Press("Save", "labels", "spelled", "explain", "on", "sound", "on", "confirm", "on")
	if got := controls(); len(got) < 121 || !slices.Equal(got, want) {
		t.Errorf("the controls changed from %q to %q", want, got)
	}
}

func TestEveryPageSaysOnceThatPreferencesWereSaved(t *testing.T) {
	browser := newApp(t).browser()
	room := browser.Open("/rooms").Press("Create room").Address()
	for _, address := range []string{
		"/", "/rules", "/import", "/rooms", room, "/review", "/learn", "/learn/bridge/1", "/learn/mistakes", "/games",
		"/swap-map",
	} {
		page := browser.Open(browser.Open(address).Answered(http.StatusOK).Link("Preferences")).Press("Save")
		said := strings.Count(page.Read("[role=status]"), "Preferences saved.")
		if said != 1 || !strings.HasPrefix(page.Address(), address) {
			t.Errorf("%s leads back to %s, which says it %d times", address, page.Address(), said)
		}
		if strings.Contains(browser.Open(address).HTML, "Preferences saved.") {
			t.Errorf("%s says it again", address)
		}
	}
}
