package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"hex/handlers"
	"hex/internal/testkit/webtest"
)

func withSecret(other string) func(*handlers.Config) {
	return func(c *handlers.Config) { c.Secret = other }
}

// useEverything writes each kind of cookie.
func useEverything(t *testing.T, browser *webtest.Client, name, cell string) (room string) {
	t.Helper()
	browser.Open("/preferences").Press("Save", "theme", "dark")
	browser.Open(twoOnThree).Play(firstWins)
	takeHints(t, browser.Open("/learn/connecting/1"))
	browser.Open(twoOnFive).Play(cell)
	return browser.Open("/rooms").Press("Create room", "name", name).Address()
}

func TestAnotherSecretOnTheSameHostDestroysNothing(t *testing.T) {
	ours, theirs := newApp(t), newApp(t, withSecret(secret+"!"))
	browser := ours.browser()
	room := useEverything(t, browser, "Ann", "c3")
	before := browser.Cookies()

	browser.HTTP.Transport = theirs.transport
	otherRoom := useEverything(t, browser, "Bo", "a1")
	browser.Open("/learn").Press("Forget it now")
	browser.Open(twoOnFive).Press("Reset scores")
	for name, value := range before {
		if browser.Cookies()[name] != value {
			t.Errorf("%s was changed", name)
		}
	}

	for range 2 {
		browser.HTTP.Transport = ours.transport
		browser.Open(room).Says("Send them the invitation.")
		browser.Open("/play").Shows("#moves", "c3").Shows("#tally", "Sky 1, Rose 0").Play("b2").Press("Undo")
		browser.HTTP.Transport = theirs.transport
		browser.Open(otherRoom).Says("Send them the invitation.")
		browser.Open("/play").Shows("#moves", "a1").Play("b2").Press("Undo")
	}
}

func TestSeatsTakenUnderAWrongSecretOutlastItsCorrection(t *testing.T) {
	first := newApp(t)
	browser := first.browser()
	before := browser.Open("/rooms").Press("Create room").Address()
	browser.HTTP.Transport = newAppOn(t, first.dbFile, withSecret(secret+"!")).transport
	meanwhile := browser.Open("/rooms").Press("Create room").Address()
	both := newAppOn(t, first.dbFile, withSecret(secret+"!"), func(c *handlers.Config) { c.OldSecrets = []string{secret} })
	browser.HTTP.Transport = both.transport
	for _, room := range []string{before, meanwhile} {
		browser.Open(room).Says("Send them the invitation.").Press("Close room").Says("was closed")
	}
}

func TestUnreadableCookiesGoOnlyWhenThereIsNoRoomAndTheLargestFirst(t *testing.T) {
	browser := newApp(t).browser()
	browser.SetCookie("hex_player", "unreadable")
	browser.SetCookie("another_app", strings.Repeat("x", 1500))
	for i := range 6 {
		browser.SetCookie(fmt.Sprintf("hex_game_%d-human", 10+i), strings.Repeat("x", 1000))
	}
	browser.Open(twoOnFive).Play("c3").Shows("#moves", "c3")

	cookies, size, games := browser.Cookies(), 0, 0
	for name, value := range cookies {
		size += len(name + "=" + value + "; ")
		if strings.HasPrefix(name, "hex_game_1") {
			games++
		}
	}
	if size > 7000 || games != 4 || cookies["hex_player"] != "unreadable" || cookies["another_app"] == "" {
		t.Errorf("%d bytes of cookies are left, with %d of the six games", size, games)
	}
}

func seatLinkOf(page *webtest.Page) string {
	return strings.TrimPrefix(page.Find("#seat-link").AttrOr("value", ""), origin)
}

func TestASeatLinkOutlastsALookAndPreferencesAndBringsTheRematch(t *testing.T) {
	m := newMatch(t)
	link := seatLinkOf(m.annSees())
	m.annSees().Type("resign now").Press("Rematch")
	m.boSees().Press("Accept")

	phone := m.browser()
	form := phone.Open(link).Find("#about form")
	again := phone.Open(m.address + "?look=classic&seat=" + form.Find("input[name=seat]").AttrOr("value", ""))
	moved := phone.Open(again.Link("Preferences")).Press("Save").Press("Move my seat here").Answered(http.StatusOK)
	phone.Open(moved.Link("Go to the rematch")).Says("You are Black")
}

func TestASeatLinkSaysWhyItDoesNothingInAPlayersBrowser(t *testing.T) {
	m := newMatch(t)
	link := seatLinkOf(m.annSees())
	for browser, want := range map[*webtest.Client]string{m.bo: "your opponent’s seat", m.ann: "on this device already"} {
		if page := browser.Open(link); !strings.Contains(page.Read("#notice"), want) || page.Offers("Move my seat") {
			t.Errorf("the notice is %q, want %q", page.Read("#notice"), want)
		}
	}
}
