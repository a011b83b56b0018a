package handlers_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hex/bot"
	"hex/hexgame/record"
	"hex/internal/testkit/webtest"
)

func twoOn(size int) string { return fmt.Sprint("/?opponent=human&size=", size) }

// listed returns the title, result and facts of each game in a section of My games.
func listed(page *webtest.Page, section string) []string {
	return page.Find("#" + section + " .game-row").Map(func(_ int, row *goquery.Selection) string {
		parts := row.Find("b, .state, p.quiet").Map(func(_ int, part *goquery.Selection) string { return part.Text() })
		return strings.ReplaceAll(strings.Join(parts, " | "), "\u00a0", " ")
	})
}

// lists opens My games, and fails the test unless a section has exactly the given games.
func lists(t *testing.T, browser *webtest.Client, section string, want ...string) *webtest.Page {
	t.Helper()
	page := browser.Open("/games").Answered(http.StatusOK)
	if got := listed(page, section); !slices.Equal(got, want) {
		t.Fatalf("the %s games are %q, want %q", section, got, want)
	}
	return page
}

const wonOnOneScreen = "Two players on one screen | Sky won | 3×3 · 5 moves"

func unfinishedOn(size int) string {
	return fmt.Sprintf("Two players on one screen | %d×%[1]d · 1 move", size)
}

func deleteFirst(browser *webtest.Client, section string) *webtest.Page {
	return browser.Open(browser.Open("/games").Find("#"+section+" .delete").AttrOr("href", ""))
}

func TestLocalAndOnlineGamesAreListedWithTheirReviews(t *testing.T) {
	m := newMatch(t)
	m.ann.Open(twoOnThree).Play(firstWins).Press("New game")
	m.play("c3 d4")
	m.ann.Open(twoOnFive).Play("a1")
	lists(t, m.ann, "unfinished", unfinishedOn(5), "Against Bo | Your move | 5×5 · Online · 2 moves")

	m.boSees().Type("resign now")
	m.ann.Open("/?difficulty=easy&size=5&handicap=1").Play("c3").Type("resign now")
	page := lists(t, m.ann, "finished",
		"Against Easy | You lost | 5×5 · Handicap 1 · 1 move · Resignation",
		"Against Bo | You won | 5×5 · Online · 2 moves · Resignation",
		wonOnOneScreen)
	page.Shows("#finished li:last-child time", "1 Jan 2026").Shows("#record [scope=col]:last-child", "Handicap")
	if review := page.Find("#finished [data-icon=review]").AttrOr("href", ""); !strings.Contains(review, "difficulty=easy") {
		t.Errorf("the review at %s does not know the level", review)
	}
	for i, moves := range []string{"pass", "c3,d4", "b1,a1,b2,c1,a3"} {
		review := page.Find("#finished [data-icon=review]").Eq(i).AttrOr("href", "")
		if !strings.Contains(review, moves) || m.ann.Open(review).Answered(http.StatusOK).Read("#notice") != "" {
			t.Errorf("the review at %s should open %s", review, moves)
		}
	}
	m.ann.Open(page.Link("Continue")).Shows("#moves", "a1")

	file := m.ann.Open(page.Link("Download as SGF")).HTML
	if games, err := record.Read(strings.NewReader(file), record.Options{}); err != nil || len(games) != 4 {
		t.Errorf("the file has %d games (%v):\n%s", len(games), err, file)
	}
	lists(t, m.bo, "finished", "Against Ann | You lost | 5×5 · Online · 2 moves · Resignation")
	lists(t, m.browser(), "games").Shows(".no-games h2", "No games yet")
}

func TestARoomIsListedWithItsHandicapBeforeTheStonesArePlaced(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/rooms").Press("Create room", "size", "5", "handicap", "2")
	lists(t, browser, "games", "Online, no opponent yet | Waiting | 5×5 · Handicap 2")
}

func TestTheRecordIsByBoardAndLeadsToTheNextLevel(t *testing.T) {
	browser := newApp(t).browser()
	beatEasy(t, browser.Open(easyOnThree))
	browser.Open("/?difficulty=easy").Play("a1").Press("Undo").Play("a1").Type("resign now")
	page := browser.Open("/games").
		Shows("#beaten li:first-child b", "None yet").Shows("#beaten li:last-child b", "Easy").
		Shows("#record table:first-of-type [scope=col]:last-child", "Undo or hint").
		Shows("#record table:first-of-type td .visually-hidden", "0 won, 1 lost")
	browser.Open("/?size=3&difficulty=2").Play("a1").Type("resign now")
	next := page.Press("Try Level 2").Shows("#moves", "")
	level, _ := bot.ParseLevel(next.Find("#difficulty [selected]").AttrOr("value", ""))
	if level.Rank() != bot.Easy.Rank()+1 {
		t.Errorf("the level offered after Easy is %v", level)
	}
}

func TestTheRecordKeepsStonesGivenApart(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/?difficulty=easy&side=second&handicap=1").Press("Computer")
	page.Play(page.FirstEmpty()).Type("resign now")
	browser.Open("/games").Shows("#record [scope=col]:last-child", "Giving stones")
}

func TestAReplayedLastMoveLeavesOneGame(t *testing.T) {
	browser := newApp(t).browser()
	before := browser.Open(twoOnThree).Play("b1 a1 b2 c1")
	cookies := browser.Cookies()
	replay := func() {
		for name, value := range cookies {
			browser.SetCookie(name, value)
		}
		before.Play("a3").Says("Sky wins")
	}
	replay()
	replay()
	lists(t, browser, "games", wonOnOneScreen)

	deleteFirst(browser, "finished").Press("Delete").Shows("#note", "The game was deleted.")
	replay()
	lists(t, browser, "games")
}

func TestAPushedOutGameCanBeResumed(t *testing.T) {
	browser := newApp(t).browser()
	for size := 4; size <= 8; size++ {
		browser.Open(twoOn(size)).Play("b1")
	}
	stale := lists(t, browser, "games",
		unfinishedOn(8), unfinishedOn(7), unfinishedOn(6), unfinishedOn(5), unfinishedOn(4))
	browser.Open(twoOn(4)).Play("c3 d4")

	stale.Press("Continue").Shows("#moves", "b1") // the game on 4×4 that was there makes way
	resumed := stale.Press("Continue").Play("a1").Shows("#moves", "b1 a1")
	twoMoves := "Two players on one screen | 4×4 · 2 moves"
	lists(t, browser, "games", twoMoves, twoMoves, unfinishedOn(8), unfinishedOn(7), unfinishedOn(6), unfinishedOn(5))
	browser.Open(stale.Find("#unfinished li:nth-child(4) a").AttrOr("href", "")).Shows("h1", "My games")

	resumed.Press("New game")
	browser.Open("/rooms").Press("Create room").Press("Close room") // unlike play, this waits for the database
	lists(t, browser, "games", twoMoves, unfinishedOn(8), unfinishedOn(7), unfinishedOn(6), unfinishedOn(5))
}

func TestDeletingAsksFirstAndLeavesTheOpponentsGame(t *testing.T) {
	m := newMatch(t)
	m.play("c3")
	m.boSees().Type("resign now")
	m.ann.Open(twoOnThree).Play(firstWins)
	m.ann.Open(twoOnFive).Play("a1")
	const online = " | 5×5 · Online · 1 move · Resignation"

	question := deleteFirst(m.ann, "finished").Shows("h1", "Delete this game?")
	lists(t, m.ann, "finished", wonOnOneScreen, "Against Bo | You won"+online)
	const gone = "That game is no longer among your games."
	m.bo.Post(question.Find("form").AttrOr("action", ""), nil).Shows("#note", gone)
	question.Press("Delete")
	question.Press("Delete").Shows("#note", gone)
	page := lists(t, m.ann, "games", unfinishedOn(5), "Against Bo | You won"+online)

	m.ann.Open(page.Link("Delete all games")).Shows("h1", "Delete all your games?").Press("Delete all games")
	lists(t, m.ann, "games")
	m.ann.Open(twoOnFive).Shows("#moves", "")
	m.ann.Open("/games/export").Answered(http.StatusNotFound)
	lists(t, m.bo, "games", "Against Ann | You lost"+online)
}

func TestOlderGamesAreOnLaterPages(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open(twoOnThree).Play(firstWins)
	page := browser.Open(twoOn(4))
	for range 20 {
		page = page.Play("a1").Type("resign now").Press("New game")
	}
	second := browser.Open(browser.Open("/games").Link("Older games"))
	got := listed(second, "games")
	if !slices.Equal(got, []string{wonOnOneScreen}) || second.Link("Older games") != "" {
		t.Errorf("the second page has %q", got)
	}
	after := browser.Open(second.Find(".delete").AttrOr("href", "")).Press("Delete")
	after.Shows(".empty", "There is nothing on this page.")
	for _, address := range []string{after.Link("Newer games"), "/games?page=-1", "/games?page=x"} {
		if n := len(listed(browser.Open(address), "games")); n != 20 {
			t.Errorf("%s has %d games", address, n)
		}
	}
}

func TestMyGamesIsInTheReadersLanguage(t *testing.T) {
	_, newReader := newPseudoApp(t)
	here, there := newReader(), newReader()
	here.open("/games")
	here.Open(twoOnThree).Play(firstWins)
	address, form := here.Open("/?difficulty=easy&size=5&handicap=1").Play("c3").MoveForm("a1")
	form.Del("cell")
	form.Set("text", "resign now")
	here.Post(address, form).Answered(http.StatusOK)
	here.Open(twoOnFive).Play("a1")
	for _, link := range here.open("/games").Find("[data-icon=delete]").EachIter() {
		here.open(link.AttrOr("href", ""))
	}
	link := here.check("the link", here.Post("/games/link", nil)).Address()
	there.open(link)
	there.open(link + "x")
	here.open("/games/unlink")
}
