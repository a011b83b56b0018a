package handlers_test

import (
	"log/slog"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"hex/handlers"
	"hex/internal/testkit/webtest"
)

const mistakesList = "/learn/mistakes"

// loseOnline has Ann, as second player, answer c1 with a1 and resign. Each of b4, c3 and d2 would have won.
func loseOnline(app *app) (ann, bo *webtest.Client) {
	ann, bo = app.browser(), app.browser()
	room := ann.Open("/rooms").Press("Create room", "size", "5", "side", "second", "name", "Ann").Address()
	bo.Open(room).Press("Join game", "name", "<Bo>").Play("c1")
	ann.Open(room).Play("a1")
	bo.Open(room).Play("c3")
	ann.Open(room).Type("resign").Type("yes").Says("resign")
	return ann, bo
}

func firstMistake(list *webtest.Page) string { return list.Find("#mistakes a").AttrOr("href", "") }

func TestAMistakeComesBackOnThePlayersOwnSideAndIsJudgedByProof(t *testing.T) {
	ann, bo := loseOnline(newApp(t))
	list := ann.Open(ann.Open("/learn").Link("Your own mistakes"))
	list.Shows("#mistakes h2", "Missed at move 2").Shows("#mistakes p", "Against <Bo> on 5×5, 1 Jan 2026.")
	address := firstMistake(list)
	start := ann.Open(address).Shows("#moves", "c1").Shows("#status", "You are Rose, joining top to bottom. Your move.")
	text := start.Read(".brief")
	if !strings.Contains(text, "Against <Bo>") || !strings.Contains(text, "you played a1") {
		t.Errorf("the page says %q", text)
	}
	if label := start.Label("a1"); !strings.HasSuffix(label, "your move in the game") {
		t.Errorf("a1 is labelled %q", label)
	}
	ann.Open(start.Link("Review")).Says("Move 2 of 3")

	start.Play("a1").Says("a1 loses.").Press("Try again").Play("e5").Says("e5 loses.")
	for _, winning := range []string{"b4", "c3", "d2"} {
		start.Play(winning).Says(winning + " wins.")
	}
	ann.Open(mistakesList).Shows("#mistakes .complete", "")
	takeHints(t, start).Press("More mistakes").Shows("#mistakes .complete", "Solved")

	bo.Open(mistakesList).Shows("#mistakes", "")
	bo.Open(address).Answered(http.StatusNotFound)
	for _, other := range []string{address + "0", mistakesList + "/-", mistakesList + "/%ff-2", mistakesList + "/x"} {
		ann.Open(other).Answered(http.StatusNotFound).Shows("h1", "That position is not among your mistakes")
	}
}

// loseToHard plays the first empty cell until the game is over.
func loseToHard(browser *webtest.Client, settings string) *webtest.Page {
	page := browser.Open("/?difficulty=hard&" + settings)
	for page.Offers("Hint") {
		page = page.Play(page.FirstEmpty())
	}
	return page.Says("The computer wins")
}

func TestMistakesInTheCookiesNeedNoDatabaseAndAGetStoresNothing(t *testing.T) {
	app := newApp(t, func(c *handlers.Config) { c.Logger = slog.New(slog.DiscardHandler) })
	browser := app.browser()
	if text := browser.Open(mistakesList).Read("#none"); !strings.Contains(text, "no lost games") {
		t.Errorf("with no games the page says %q", text)
	}
	loseToHard(browser, "size=4")
	before := browser.Cookies()
	address := firstMistake(browser.Open(mistakesList).Shows("#status", ""))
	if review := browser.Open(address).Link("Review"); !strings.Contains(review, "difficulty=hard") {
		t.Errorf("the review at %q lacks the game's level", review)
	}
	if !maps.Equal(before, browser.Cookies()) {
		t.Error("a GET changed the cookies")
	}

	app.db.Close()
	if got := firstMistake(browser.Open(mistakesList).Says("cannot be reached")); got != address {
		t.Errorf("the list leads to %q, want %q", got, address)
	}
	takeHints(t, browser.Open(address))
	browser.Open(mistakesList + "/older-1").Answered(http.StatusServiceUnavailable)
}

func TestAMistakeMadeTwiceIsListedOnce(t *testing.T) {
	browser := newApp(t).browser()
	for range 2 {
		browser.Open("/?size=4").Press("New game").Play("a1").Type("resign").Type("yes")
	}
	browser.Open("/").Shows("#tally", "You 0, Computer 2")
	if cards := browser.Open(mistakesList).Find("#mistakes h2").Length(); cards != 1 {
		t.Errorf("%d mistakes are listed, want 1", cards)
	}
}

func TestAHandicapStoneIsNoMistake(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/?size=4&handicap=1").Play("a1").Type("resign").Type("yes")
	if text := browser.Open(mistakesList).Read("#none"); !strings.Contains(text, "your 1 lost game") {
		t.Errorf("the page says %q", text)
	}
}

func TestASlowListShowsWhatItHasAndGoesOn(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	loseToHard(browser, "size=4")
	loseToHard(browser, "size=3")
	app.searchTime.Store(int64(time.Minute))
	list := browser.Open(mistakesList).Says("1 older game is still")
	app.searchTime.Store(0)
	some, all := list.Read("#mistakes"), browser.Open(list.Link("Look further")).Read("#mistakes")
	if !strings.Contains(some, "3×3") || strings.Contains(some, "4×4") || !strings.Contains(all, "4×4") {
		t.Errorf("the list had %q, and then %q", some, all)
	}
}
