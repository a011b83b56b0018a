package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

func TestNewGameCanBeUndone(t *testing.T) {
	browser := newApp(t).browser()
	playing := browser.Open(twoOnFive).Play("c3 d2 b4")
	cleared := playing.Press("New game").Says("New game. Undo brings the last one back.").Shows("#moves", "")
	restored := cleared.Press("New game").Play("a1").Press("Undo").Press("Undo")
	restored.Says("The last game is back.", "Rose to move.").Shows("#moves", "c3 d2 b4")
	playing.Play("e5").Answered(http.StatusConflict) // the revision only rises
	restored.Press("Undo").Shows("#moves", "c3 d2")

	browser.Open(twoOnFive).Press("New game").Play("a1").Press("New game").Press("Undo").Shows("#moves", "c3 d2")

	later := browser.Open(twoOnFive).Press("New game").Play("a1 a2 a3 a4 a5")
	for range 5 {
		later = later.Press("Undo")
	}
	if later.Shows("#moves", "").Offers("Undo") {
		t.Error("the old game is kept for ever")
	}
}

func TestARestoredGameKeepsItsHintAndOutlastsTheComputersOpening(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/?size=7&side=second").Press("Computer").Press("Hint").Play("a1")
	moves := page.Moves()
	page = page.Press("New game").Press("Computer")
	for _, size := range []string{"3", "4", "5", "6", "8"} { // games that nobody has moved in do not push it out
		browser.Open("/?side=second&size=" + size).Press("Computer")
	}
	page.Press("Undo").Shows("#moves", moves).Type("resign now").Says("A hint was used")
}

func TestResetScoresCanBeUndoneEvenAfterAnotherWin(t *testing.T) {
	browser := newApp(t).browser()
	page := beatEasy(t, browser.Open(easyOnThree)).Press("Reset scores").Shows("#wins li:first-child", "Easy 0")
	page = page.Press("Restore scores", "do", "reset-scores") // as a second tap would
	page = beatEasy(t, page.Press("Play again")).Shows("#wins li:first-child", "Easy 1")
	page = page.Press("Restore scores").Says("are back").Shows("#wins li:first-child", "Easy 2")
	if !strings.HasPrefix(page.Read("#tally"), "You 2,") || page.Offers("Restore scores") {
		t.Errorf("the tally is %q, or can be restored twice", page.Read("#tally"))
	}
}

func TestAStrayLineChangesNoBoard(t *testing.T) {
	m := newMatch(t, "size", "7")
	m.play("c3 d2")
	for _, page := range []*webtest.Page{
		m.annSees(), m.ann.Open("/?opponent=human&size=7").Play("c3 d2"), m.ann.Open("/review?size=7&moves=c3,d2"),
		m.ann.Open("/learn/blocking/2"),
	} {
		moves := page.Moves()
		for _, line := range []string{"again", "read it again", "read g7", "is it g7", "left of g7", "list g7"} {
			if after := page.Type(line).Shows("#moves", moves); after.Address() != page.Address() &&
				!strings.HasPrefix(page.Address(), "/?") {
				t.Errorf("%q led from %s to %s", line, page.Address(), after.Address())
			}
		}
	}
}

func TestYesAnswersOnlyTheQuestionThatWasShown(t *testing.T) {
	m := newMatch(t)
	m.play("c3 d2")
	asked := m.annSees().Type("resign")
	m.boSees().Press("Ask to call off")

	// The script keeps the question when the stream brings the offer.
	both := m.annSees().
		Press("Send", "text", "yes", "asked", "resign").
		Answered(http.StatusConflict).
		Says("Two questions are open")
	both.Type("yes").Answered(http.StatusConflict).Type("no").Answered(http.StatusConflict)
	m.boSees().Says("You asked to call the game off")
	m.annSees().Type("resign").Type("no").Shows("#prompt p", "Call the game off?")
	for _, between := range []string{"yse", "time"} {
		m.annSees().Type("resign").Type(between).Type("yes").Says("Two questions are open").Type("keep playing")
	}
	m.boSees().Says("You asked to call the game off")
	asked.Type("yes").Says("You resigned.") // a page without script never showed the offer
}

func TestAnAnswerToOneOfferDoesNotAcceptTheNext(t *testing.T) {
	m := newMatch(t)
	m.play("c3 d2")
	m.boSees().Press("Take back")
	takeback := m.annSees().Find("#typing [name=offer]").AttrOr("value", "")
	m.boSees().Press("Withdraw").Press("Ask to call off")
	m.annSees().Press("Send", "text", "yes", "offer", takeback).Answered(http.StatusConflict).Says("another has taken")
	m.annSees().Type("yes").Says("called off by agreement")
}

func TestSavingPreferencesLeadsBackToTheLongestReview(t *testing.T) {
	var moves []string
	for _, m := range longestGame(t, 19).Moves() {
		moves = append(moves, m.String())
	}
	browser := newApp(t).browser()
	review := browser.Open(
		"/review?size=19&moves=" + strings.Join(moves, ",") + "&first=" + url.QueryEscape("Zoë & Bo"),
	)
	back := browser.Open(review.Link("Preferences")).Press("Save").Says("Preferences saved.", "Move 361 of 361.")
	if back.Address() != review.Address() {
		t.Errorf("it leads to %s", back.Address())
	}
}

func TestSettingsAndTheLookOutlastAVisitToTheGuide(t *testing.T) {
	browser := newApp(t).browser()
	byWayOfTheGuide := func(link string) *webtest.Page { return browser.Open(browser.Open("/rules").Link(link)) }
	browser.Open(twoOnFive).Play("c3")
	browser.AsScript().Open("/?size=7&difficulty=hard&look=classic")
	byWayOfTheGuide("Play").Shows("h1", "Hex against the computer: Hard, 7×7").Says("You are White")
	browser.Open(twoOnFive + "&look=classic")
	browser.Open("/?campaign=1")
	byWayOfTheGuide("Play").Shows("#moves", "c3").Says("Black to move.")

	room := byWayOfTheGuide("Online").Press("Create room").Shows(".seat-first .goal", "White, top to bottom")
	path, _, _ := strings.Cut(room.Address(), "?")
	browser.Open(path + "?look=tournament")
	browser.Open(byWayOfTheGuide("Online").Find("#mine a").AttrOr("href", "")).
		Shows(".seat-first .goal", "Red, top to bottom")

	browser.Open("/review?size=5&moves=c3").Press("Apply look", "look", "classic")
	browser.Open(byWayOfTheGuide("Learn").Link("Start the first lesson")).Says("You are White")
	browser.Open("/learn?look=sky")
	byWayOfTheGuide("Play").Says("Rose to move.")
}

func TestWithoutScriptBackAlwaysFindsAPage(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/preferences").Press("Save", "confirm", "on")
	playing := browser.Open(twoOnFive).Type("c3")
	for name, page := range map[string]*webtest.Page{"resigning": playing.Press("Resign"), "a selection": playing.Play("a1")} {
		if page.Response.Request.Method != http.MethodGet {
			t.Errorf("the question of %s is the answer to a post", name)
		}
	}
	for name, page := range map[string]*webtest.Page{
		"an answer": playing.Type("describe"), "a refusal": playing.Type("c3"),
		"a list of games": browser.Open("/import").Press("Import", "text", "(;SZ[5];B[a1])(;SZ[5];B[b2])"),
	} {
		if got := page.Response.Header.Get("Cache-Control"); got != "private, no-cache" {
			t.Errorf("%s has Cache-Control %q, so the browser cannot go back to it", name, got)
		}
	}
}

func TestWithoutScriptTheFocusNeverFallsToTheTop(t *testing.T) {
	browser := newApp(t).browser()
	playing := browser.Open(twoOnFive + "&swap=on").Play("c2")
	end := browser.Open(shortGame + "&ply=3").Press("Forward")
	for name, c := range map[string]struct {
		page *webtest.Page
		want string
	}{
		"Try again":           {browser.Open("/learn/connecting/1").Play("c4").Press("Try again"), "d2"},
		"the last move":       {end, "forward"},
		"past the last move":  {end.Press("Forward"), "forward"},
		"a move of the list":  {end.Press("c2"), "2"},
		"Keep playing":        {playing.Press("Resign").Press("Keep playing"), "c2"},
		"Resign":              {playing.Press("Resign"), "cancel"},
		"the last Undo":       {browser.Open(twoOnThree).Play("b2").Press("Undo"), "a1"},
		"the computer's move": {browser.Open("/?side=second").Press("Computer"), "f6"},
	} {
		if focus := c.page.Find("[autofocus]"); focus.Length() != 1 || focus.AttrOr("value", "") != c.want {
			t.Errorf(
				"after %s, %d elements have the focus, the first being %q",
				name,
				focus.Length(),
				focus.AttrOr("value", ""),
			)
		}
	}
}

func TestEveryDeadlineIsShown(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	room := ann.Open("/rooms").Press("Create room", "name", "Ann").Says("The room expires in 1 day").Address()
	bo.Open(room).Shows("#deadline", "The room expires in 1 day if nobody joins.").Press("Join game").
		Shows("#deadline", "Ann has 1 day for a first move, or the game is cancelled.")
	ann.Open(room).Says("You have 1 day for your first move").Play("a1")
	bo.Open(room).Says("You have 1 day for your first move").Play("b1").Shows("#deadline", "")
}
