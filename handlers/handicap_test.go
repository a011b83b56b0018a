package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// stonesOf counts a colour's stones on the board.
func stonesOf(page *webtest.Page, colour string) int {
	return page.Find("button[name=cell][aria-label*=', " + colour + "']").Length()
}

func wantStones(t *testing.T, page *webtest.Page, sky, rose int) *webtest.Page {
	t.Helper()
	if gotSky, gotRose := stonesOf(page, "Sky"), stonesOf(page, "Rose"); gotSky != sky || gotRose != rose {
		t.Errorf("Sky has %d stones and Rose %d, want %d and %d: %q", gotSky, gotRose, sky, rose, page.Status())
	}
	return page
}

func TestAPersonPlacesAHandicapBeforeTheComputerMoves(t *testing.T) {
	page := newApp(t).browser().Open("/?size=7&handicap=2").Says("place 3 stones in a row")
	page = page.Play("d4").Shows("#status", "You played row D, column 4. Your move again: 2 more stones to place.")
	page = page.Press("Hint").Says("Hint:").Play("b2").Says("1 more stone to place")
	page = wantStones(t, page.Play("f6"), 3, 1).Says("You played row F, column 6.", "The computer played", "Your move.")

	page = wantStones(t, page.Press("Undo"), 2, 0).Says("Took back f6 and", "1 more stone to place")
	page = wantStones(t, page.Press("Undo"), 1, 0).Says("Took back b2.", "2 more stones")
	page = wantStones(t, page.Press("New game"), 0, 0).Play("a1").Press("Undo")
	wantStones(t, page.Press("Undo"), 1, 0).Says("2 more stones")
}

func TestTheComputerPlacesItsHandicapInOneTurn(t *testing.T) {
	const address = "/?size=7&side=second&handicap=4"
	app := newApp(t)
	plain, scripted := app.browser(), app.browser().AsScript()
	wantStones(t, scripted.Open(address).Press("Computer"), 5, 0).Says("Your move.")

	page := plain.Open(address).Says("the computer begins with 5 stones")
	page.Play("a1").Answered(http.StatusConflict)
	page = wantStones(t, page.Press("Computer"), 5, 0).Says("The computer played", " and ", "Your move.")
	page.Type("undo").Answered(http.StatusConflict)
	page = wantStones(t, page.Play(page.FirstEmpty()), 6, 1)
	before := page.Moves()
	page = wantStones(t, page.Press("New game").Press("Computer"), 5, 0)
	page = page.Press("Undo").Shows("#moves", before)
	wantStones(t, page.Press("Undo"), 5, 0)
}

func TestAHandicapOnOneScreenIsScoredApartAndReviewed(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open(twoOnThree).Play("a1")
	page := browser.Open(twoOnThree + "&handicap=1").Says("Sky begins with 2 stones")
	page = page.Play("b1").Says("Sky has 1 more stone to place").Play("b2 a1 a3").Shows("#tally", "Sky 1, Rose 0")
	review, _ := url.Parse(page.Link("Review"))
	if got := review.Query().Get("moves"); got != "b1,pass,b2,a1,a3" {
		t.Errorf("the review link has the moves %s", got)
	}
	wantStones(t, browser.Open(review.String()).Shows("#notice", ""), 3, 1)
	browser.Open(twoOnThree).Shows("#moves", "a1").Shows("#tally", "Sky 0, Rose 0")
}

func TestAHandicapTurnsTheSwapOffAndFitsTheBoard(t *testing.T) {
	browser := newApp(t).browser()
	for query, want := range map[string]struct{ handicap, swap, notice string }{
		"handicap=2&swap=on":      {"2", "off", "the swap rule is off"},
		"handicap=0&swap=on":      {"0", "on", ""},
		"HANDICAP=+9+":            {"9", "off", ""},
		"handicap=9&size=5":       {"3", "off", "On 5×5, “handicap” must be a number from 0 to 3. Using 3 instead."},
		"handicap=many&swap=true": {"0", "on", "“handicap” must be a number from 0 to 9"},
	} {
		page := browser.Open("/?" + query)
		notice := page.Read("#notice")
		if setting(page, "handicap") != want.handicap || setting(page, "swap") != want.swap ||
			!strings.Contains(notice, want.notice) || (notice == "") != (want.notice == "") {
			t.Errorf("?%s gives handicap %s, swap %s and %q",
				query, setting(page, "handicap"), setting(page, "swap"), notice)
		}
	}
}

func TestTheComputersWholeHandicapSurvivesASlowSearch(t *testing.T) {
	app := newApp(t)
	app.searchTime.Store(int64(time.Second))
	wantStones(t, app.browser().Open("/?size=19&difficulty=easy&side=second&handicap=9").Press("Computer"), 10, 0)
}
