package handlers_test

import (
	"slices"
	"strings"
	"testing"
)

const (
	handicapGame = "/?size=5&handicap=2&difficulty=easy"
	studyComment = "Zoë’s line ]"
)

// storeMyGames leaves games of every kind in the database, a study, and a link that has not been used.
func storeMyGames(t *testing.T, app *app, s *snapshot) {
	cy, phone, tablet := app.browser(), app.browser(), app.browser()
	takeHints(t, phone.Open("/learn/bridge/1"))
	link(phone, tablet)
	link(cy, phone)
	s.Links["study"] = cy.Open("/review?size=5&moves=c3").Press("Save comment", "comment", studyComment).Address()
	s.Links["handicap"] = cy.Open("/rooms").
		Press("Create room", "size", "5", "handicap", "2", "clock", "5+3", "opponent_minutes", "2").Address()
	cy.Open(twoOn(4)).Play("a1").Type("resign now")
	deleteFirst(cy, "finished").Press("Delete")
	cy.Open(handicapGame).Play("c3").Type("resign now").Press("New game").Play("b2 d4")
	s.Links["device"] = deviceLink(cy)

	away := newApp(t)
	cy.HTTP.Transport = away.transport
	if err := away.db.Close(); err != nil {
		t.Fatal(err)
	}
	cy.Open(twoOnThree).Play(firstWins).Press("New game")
	if n, _ := countUnsaved(cy.Cookies()); n != 1 {
		t.Fatal("the last game should wait in a cookie")
	}
	s.Cy, s.Tablet = cy.Cookies(), tablet.Cookies()
}

func openMyGames(t *testing.T, app *app, s snapshot) {
	t.Helper()
	cy, tablet, laptop := app.browserWith(s.Cy), app.browserWith(s.Tablet), app.browser()
	if moves := cy.Open(handicapGame).Moves(); !strings.Contains(moves, "b2") || !strings.Contains(moves, "d4") {
		t.Errorf("the game with a handicap has the moves %q", moves)
	}
	cy.Open(s.Links["study"]).Shows("#comment", studyComment)
	const resigned = "Against Easy | You lost | 5×5 · Handicap 2 · 1 move · Resignation"
	if got := listed(cy.Open("/games"), "finished"); len(got) != 2 || !slices.Contains(got, resigned) {
		t.Errorf("the finished games are %q", got)
	}

	laptop.Open(s.Links["device"]).Press(bringGames)
	want := listed(cy.Open("/games"), "games")
	study := lists(t, laptop, "games", want...).Find("#studies a").AttrOr("href", "")
	if study == "" || !strings.HasPrefix(s.Links["study"], study) {
		t.Errorf("the linked device lists the study %q, want %s", study, s.Links["study"])
	}
	lists(t, tablet, "games", want...)
	solves(t, laptop, "0 1")
	page := app.browser().Open(s.Links["handicap"]).Press("Join game")
	page.Shows(".seat-first .clock", "5:00").Shows(".seat-second .clock", "2:00")
}
