package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestEveryPageHasAStrictPolicyAndNothingInline(t *testing.T) {
	browser := newApp(t).browser()
	room := browser.Open("/rooms").Press("Create room").Address()
	for _, address := range []string{"/", "/rules", "/rules/", "/learn", "/learn/bridge/1", "/learn/puzzles/1", "/rooms", room, "/preferences", "/nowhere"} {
		page := browser.Open(address)
		policy := page.Response.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
			page.Response.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s has the headers %v", address, page.Response.Header)
		}
		if page.Find("[style], style, script:not([src])").Length() > 0 || page.Find("h1").Length() != 1 ||
			page.Find("[role=status], [aria-live]").Length() > 1 {
			t.Errorf("%s: want nothing inline, one h1 and at most one live region", address)
		}
		if head := browser.Send(http.MethodHead, address, nil); head.Response.StatusCode != page.Response.StatusCode {
			t.Errorf("HEAD %s is answered %d", address, head.Response.StatusCode)
		}
	}
}

func TestBadRequestsGetAWholePageWithASentence(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/nowhere").Answered(http.StatusNotFound).Shows("h1", "There is no such page")
	browser.Open("/assets/0/nothing.js").Answered(http.StatusNotFound).Shows("h1", "There is no such page")
	browser.Send(http.MethodDelete, "/", nil).Answered(http.StatusMethodNotAllowed).Says("Nothing was changed.")
	browser.Post("/", url.Values{"text": {strings.Repeat("x", 20000)}}).
		Answered(http.StatusRequestEntityTooLarge).
		Shows("h1", "That form was too long")
	browser.Open("/?"+strings.Repeat("x", 9000)).
		Answered(http.StatusRequestURITooLong).
		Shows("h1", "That address is too long")
	browser.Post("/", url.Values{}).Answered(http.StatusUnprocessableEntity).Says("not understood")
	browser.AsScript().Post("/nowhere", url.Values{}).Answered(http.StatusNotFound).Says("There is no such page.")
}

func TestAnotherSitesFormChangesNothing(t *testing.T) {
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "http://other.test"} {
		browser := newApp(t).browser()
		page := browser.Open("/")
		browser.Header.Set(name, value)
		page.Play("a1").Answered(http.StatusForbidden).Shows("h1", "That form came from another site")
		browser.Header = http.Header{"Origin": {origin}} // all that a browser sends over plain HTTP
		browser.Open("/").Shows("#moves", "").Play("a1").Says("You played")
	}
}

func TestAssetsAreFingerprintedAndAFirstVisitIsSmall(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	page := browser.Open("/preferences").Press("Save", "sound", "on")
	asSent := *browser
	asSent.Header = http.Header{"Accept-Encoding": {"gzip"}}

	weigh := func(address string, totalLimit, scriptLimit int) {
		total, script := len(asSent.Open(address).HTML), 0
		for _, asset := range browser.Open(address).Find("link, script").EachIter() {
			address := asset.AttrOr("src", asset.AttrOr("href", ""))
			got := asSent.Open(address).Answered(http.StatusOK)
			if total += len(got.HTML); asset.Is("script") {
				script += len(got.HTML)
			}
			if !strings.Contains(got.Response.Header.Get("Cache-Control"), "public, max-age=") {
				t.Errorf("%s is not cached", address)
			}
		}
		if t.Logf("%s: %d bytes, %d of them script", address, total, script); script > scriptLimit || script == 0 ||
			total > totalLimit {
			t.Errorf("%s is too heavy", address)
		}
	}
	weigh("/", 30000, 6000)
	weigh(browser.Open("/rooms").Press("Create room").Address(), 30000, 10000)
	for _, withAlerts := range []string{"/", "/review", browser.Open("/rooms").Press("Create room", "size", "7").Address()} {
		weigh(withAlerts, 45000, 10000)
	}

	current := page.Find("link[rel=stylesheet]").AttrOr("href", "")
	if old := browser.Open("/assets/older/hex.css"); old.HTML != browser.Open(current).HTML ||
		old.Response.Header.Get("Cache-Control") != "no-cache" {
		t.Error("an old fingerprint should get today's file, uncached")
	}
}

func TestReadinessFollowsTheDatabaseAndSoloGamesDoNot(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	browser.Open("/readyz").Answered(http.StatusOK)
	room := browser.Open("/rooms").Press("Create room").Address()
	app.db.Close()
	browser.Open("/readyz").Answered(http.StatusServiceUnavailable)
	browser.Open("/healthz").Answered(http.StatusOK)
	for _, address := range []string{"/rooms", room} {
		browser.Open(address).
			Answered(http.StatusServiceUnavailable).
			Shows("h1", "Online games are unavailable just now")
	}
	browser.Open("/").Play("a1").Says("The computer played")
}
