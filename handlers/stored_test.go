package handlers_test

import (
	"encoding/json"
	"errors"
	"flag"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hex/internal/store"
	"hex/internal/testkit/webtest"
)

// Each folder in testdata/stored is what one release wrote, and is never edited.
// When a format gets a new version, add a folder with:
//
//	go test ./handlers -run TestStored -store-as NAME
var storeAs = flag.String("store-as", "", "write a new folder of stored cookies and rooms")

// A snapshot is what two browsers hold, and what chance decided in their games.
type snapshot struct {
	Ann, Bo map[string]string // cookies
	Links   map[string]string
	// AgainstEasy is the move list of a won game.
	AgainstEasy string
	// Cy has what came with My games, and Tablet an id that was merged into Cy's. Earlier snapshots have neither.
	Cy, Tablet map[string]string `json:",omitempty"`
	// Readers are the cookies of browsers that chose a language, by its tag.
	Readers map[string]map[string]string `json:",omitempty"`
	Club    *clubSnapshot                `json:",omitempty"`
}

const (
	largeGame = "/?opponent=human&size=19&swap=on&look=classic"
	annsName  = `Zoë "Ann" <&>`
)

func storeSnapshot(t *testing.T, dir string) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	s := snapshot{Links: map[string]string{}, AgainstEasy: beatEasy(t, ann.Open(easyOnThree)).Moves()}
	ann.Open(twoOnThree).Play(firstWins)
	ann.Open(largeGame).Play("c2").Press("Swap").Play("s19 a1").Press("Undo")
	takeHints(t, ann.Open("/learn/bridge/1"))

	newRoom := func(name string, fields ...string) string {
		address := ann.Open("/rooms").Press("Create room", append(fields, "name", annsName)...).Address()
		s.Links[name], _, _ = strings.Cut(address, "?") // without Ann's look
		return s.Links[name]
	}
	newRoom("waiting", "listed", "on")
	finished := newRoom("finished", "size", "3")
	bo.Open(finished).Press("Join game", "name", "Bo")
	for i, cell := range strings.Fields(firstWins) {
		[]*webtest.Client{ann, bo}[i%2].Open(finished).Play(cell)
	}
	ann.Open(finished).Press("Rematch")
	s.Links["rematch"] = bo.Open(finished).Press("Accept").Address()

	playing := newRoom("playing", "size", "11", "swap", "on", "clock", "3d")
	bo.Open(playing).Press("Join game")
	ann.Open(playing).Play("c2")
	bo.Open(playing).Press("Swap")
	s.Links["seat"] = strings.TrimPrefix(ann.Open(playing).Play("f6").Press("Take back").Find("#seat-link").AttrOr("value", ""), origin)

	storeMyGames(t, app, &s)
	s.Club = storeClub(app)

	bySwitch, byLink := app.browser(), app.browser()
	bySwitch.Post("/language", url.Values{"lang": {"uk"}})
	byLink.Open("/rules?lang=pl")
	s.Readers = map[string]map[string]string{"uk": bySwitch.Cookies(), "pl": byLink.Cookies()}

	// Left where the redirect points, the browser keeps its flash.
	ann.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	ann.Post("/preferences", url.Values{"theme": {"dark"}, "labels": {"short"}, "back": {"/"}})
	s.Ann, s.Bo = ann.Cookies(), bo.Cookies()

	text, _ := json.MarshalIndent(s, "", "\t")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "browsers.json"), append(text, '\n'), 0o644),
		store.Backup(t.Context(), app.dbFile, filepath.Join(dir, "hex.db")),
	); err != nil {
		t.Fatal(err)
	}
}

func TestStoredCookiesRoomsAndLinksOpenWhole(t *testing.T) {
	const stored = "testdata/stored"
	if *storeAs != "" {
		storeSnapshot(t, filepath.Join(stored, *storeAs))
	}
	releases, _ := os.ReadDir(stored)
	if len(releases) == 0 {
		t.Fatal("nothing is stored")
	}
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) { openSnapshot(t, filepath.Join(stored, release.Name())) })
	}
}

func openSnapshot(t *testing.T, original string) {
	dir := t.TempDir()
	err := os.CopyFS(dir, os.DirFS(original))
	text, readErr := os.ReadFile(filepath.Join(dir, "browsers.json"))
	var s snapshot
	if err := errors.Join(err, readErr, json.Unmarshal(text, &s)); err != nil {
		t.Fatal(err)
	}
	app := newAppOn(t, filepath.Join(dir, "hex.db"))
	app.advance(time.Hour)
	ann, bo := app.browserWith(s.Ann), app.browserWith(s.Bo)
	if s.Cy != nil {
		openMyGames(t, app, s)
	}
	if s.Club != nil {
		openClub(t, app, s.Club)
	}
	for tag, cookies := range s.Readers {
		isIn(t, app.browserWith(cookies).Open("/rules"), tag)
	}
	is := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s is %q, want %q", what, got, want)
		}
	}

	page := ann.Open(easyOnThree).Says("Preferences saved.").Shows("#moves", s.AgainstEasy).Shows("#wins li:first-child", "Easy 1")
	is("the theme", page.Find("html").AttrOr("data-theme", ""), "dark")
	ann.Open(twoOnThree).Shows("#moves", firstWins).Shows("#tally", "Sky 1, Rose 0")
	page = ann.Open("/play").Shows("#moves", "c2 swap s19").Says("Took back a1.")
	is("the last stone", page.Label("s19"), "s19 White, last move")
	page.Play("j10").Shows("#moves", "c2 swap s19 j10")
	is("the steps solved", ann.Open("/learn").Read("#lessons li:nth-child(2) .count"), "1 of 3 solved")
	is("the remembered name", ann.Open("/rooms").Find("#name").AttrOr("value", ""), annsName)

	finished := listed(ann.Open("/games"), "finished")
	for _, want := range []string{"Against Bo | You won | 3×3 · Online", "screen | White won", "Against Easy | You won"} {
		if n := strings.Count(strings.Join(finished, "\n"), want); n != 1 {
			t.Errorf("%q is listed %d times in %q", want, n, finished)
		}
	}

	bo.Open(s.Links["waiting"]).Says(annsName).Press("Join game").Says("You are Rose")
	page = bo.Open(s.Links["finished"]).Shows("#moves", firstWins).Says(annsName, "wins")
	is("the rematch", page.Link("Go to the rematch"), s.Links["rematch"])
	bo.Open(s.Links["rematch"]).Shows("#tally", "You 0, "+annsName+" 1").Play("b2").Shows("#moves", "b2")
	page = bo.Open(s.Links["playing"]).Shows("#moves", "c2 swap f6").Shows(".seat-second .clock", "2 d 23 h")
	page.Press("Accept").Shows("#moves", "c2 swap")
	app.browser().Open(s.Links["seat"]).Press("Move my seat here").Play("e7").Shows("#moves", "c2 swap e7")
}

func (a *app) browserWith(cookies map[string]string) *webtest.Client {
	browser := a.browser()
	for name, value := range cookies {
		browser.SetCookie(name, value)
	}
	return browser
}
