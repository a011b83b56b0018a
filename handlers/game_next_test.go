package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/bot"
	"hex/internal/testkit/webtest"
	"hex/internal/words"
)

func levelName(l bot.Level) string { return words.English().Level(l.String()) }

// giveUp resigns after two moves of each side.
func giveUp(page *webtest.Page) *webtest.Page {
	for range 2 {
		page = page.Play(page.FirstEmpty())
	}
	return page.Type("resign now").Says("The computer wins")
}

func TestAFirstVisitIsOfferedALessonAndAGentleGame(t *testing.T) {
	browser := newApp(t).browser()
	home := browser.Open("/")
	if lesson := browser.Open(home.Link("First lesson")); !strings.HasPrefix(lesson.Read(".brief nav"), "Lesson 1") {
		t.Errorf("the first lesson is %q", lesson.Read(".brief nav"))
	}
	browser.Open(home.Link("Gentle game, 7×7")).Shows(".seat-second .detail", "Easy · 7×7").Shows("#prompt", "")

	if !home.Patch(home.PostForChanges("cell=f6").HTML) || home.Link("First lesson") != "" {
		t.Errorf("after a move the prompt is %q", home.Read("#prompt"))
	}
	browser.Open("/").Type("resign now")
	browser.Open("/").Shows("#prompt", "")
}

func TestAReturnToTheBareAddressIsOfferedTheUnfinishedGame(t *testing.T) {
	browser := newApp(t).browser()
	moves := browser.Open("/?size=9&difficulty=easy&look=classic").Play("e5").Moves()
	game := browser.Open(browser.Open("/").Shows("#moves", "").Link("Continue: Easy · 9×9"))
	game.Shows("#moves", moves).Shows(".seat-first .goal", "White, top to bottom")
	browser.Open("/?size=5").Shows("#prompt", "")

	game.Type("resign now")
	browser.Open("/").Shows("#prompt p", "Welcome back")
}

func TestAWinIsSaidOnceAndOffersTheNextLevelOnAnEmptyBoard(t *testing.T) {
	browser, next := newApp(t).browser(), bot.Levels()[bot.Easy.Rank()]
	browser.Open("/?size=3&difficulty=" + next.String()).Play("a1").Type("resign now")
	won := beatEasy(t, browser.Open(easyOnThree))
	if said := strings.Count(won.Read("main"), "You win"); said != 1 {
		t.Errorf("the win is said %d times", said)
	}
	begun := won.Press("Next: "+levelName(next)).
		Shows("#moves", "").Shows(".seat-second .detail", levelName(next)+" · 3×3").Play("a1")
	won.Press("Next: ").Shows("#moves", begun.Moves()) // a game in progress is never cleared
}

func TestALossOffersItsTurningPointAndSeveralOfferAnEasierGame(t *testing.T) {
	browser := newApp(t).browser()
	page := giveUp(browser.Open("/?size=7"))
	retry, err := url.Parse(page.Link("Retry the turning point"))
	if err != nil || retry.Path != "/review/retry" || retry.Query().Get("side") != "first" ||
		retry.Query().Get("difficulty") != "medium" ||
		retry.Query().Get("moves") != strings.ReplaceAll(page.Moves(), " ", ",") {
		t.Errorf("the turning point is at %v: %v", retry, err)
	}
	if review := page.Link("Review"); review != "/review?"+retry.RawQuery {
		t.Errorf("the review at %s lacks what the turning point has", review)
	}
	browser.Open(retry.String()).Answered(http.StatusOK).Shows(".seat-first .name", "You")
	browser.Open(page.Link("Solve my mistakes")).Shows("h1", "Your own mistakes")
	for range 2 {
		if page.Offers("Easier") || page.Offers("Take an extra stone") {
			t.Fatal("an easier game is offered too soon")
		}
		page = giveUp(page.Press("Play again"))
	}
	below := levelName(bot.Levels()[bot.Medium.Rank()-2])
	page.Press("Easier: "+below).Shows(".seat-second .detail", below+" · 7×7")
	page.Press("Take an extra stone").
		Shows(".seat-first .detail", "Handicap 1").Shows(".seat-second .detail", "Medium · 7×7")
}

func TestTheSeatOfTheOpponentOpensTheSettings(t *testing.T) {
	browser := newApp(t).browser()
	for address, want := range map[string][2]string{
		"/?difficulty=hard":                  {"second", "Hard · 11×11"},
		"/?side=second&size=9&handicap=2":    {"first", "Medium · 9×9 · +2"},
		"/?opponent=human&side=second&size=": {"second", "One screen · 11×11"},
	} {
		page := browser.Open(address).Shows(".seat-"+want[0]+" .detail", want[1])
		if page.Find("details.of-"+want[0]+" select[name=size]").Length() != 1 {
			t.Errorf("%s: the settings are not on the %s seat", address, want[0])
		}
	}
}

func TestPressingTheFirstStoneOffersTheSwapAndPressingItAgainSwaps(t *testing.T) {
	online := newMatch(t, "swap", "on")
	online.play("c2")
	online.annSees().Play("c2").Answered(http.StatusConflict).Says("not your turn")
	confirming := newApp(t).browser()
	confirming.Open("/preferences").Press("Save", "confirm", "on")
	for _, page := range []*webtest.Page{
		online.boSees(),
		newApp(t).browser().Open(twoOnFive + "&swap=on").Play("c2"),
		confirming.Open(twoOnFive + "&swap=on").Type("c2"),
	} {
		offered := page.Play("c2").Answered(http.StatusOK).Says("Swap?", "row B, column 3").Shows("#moves", "c2")
		offered.Play("c2").Shows("#moves", "c2 swap").Play("b3").Answered(http.StatusConflict)
	}
	newApp(t).browser().Open(twoOnFive).Play("c2 c2").Says("already taken")
}

func TestAGameGivenUpWithinItsHandicapHasNoTurningPoint(t *testing.T) {
	page := newApp(t).browser().Open("/?size=7&handicap=3").Play("a1 b2").Type("resign now")
	if page.Link("Retry the turning point") != "" || !page.Offers("Play again") {
		t.Errorf("the page offers %q", page.Read("#next"))
	}
}

func TestStonesGivenAndReceivedAreScoredApart(t *testing.T) {
	const address = "/?size=7&difficulty=easy&handicap=1"
	browser := newApp(t).browser()
	giveUp(browser.Open(address+"&side=second").Press("Computer")).Shows("#tally", "You 0, Computer 1").
		Shows("#scores div:first-of-type > h3", "This visit, giving extra stones")
	browser.Open(address).Shows("#tally", "You 0, Computer 0")
}

func TestAReturnWithNoGameUnderWayOffersTheUsualOneOrTheNextLevel(t *testing.T) {
	browser := newApp(t).browser()
	lost := browser.Open("/?difficulty=easy&size=3").Play("a1").Type("resign now")
	browser.Open("/").Shows("#prompt p", "Welcome back").Shows("#prompt a", "Play: Easy · 3×3")
	beatEasy(t, lost.Press("Play again"))
	browser.Open("/").Shows("#prompt a", "Play: Level 2 · 3×3")
}

func TestTheHandicapsMenuSaysWhoGetsTheStones(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/").Shows("[for=handicap]", "Handicap for you")
	browser.Open("/?side=second").Shows("[for=handicap]", "Handicap for the computer")
	browser.Open("/?opponent=human").Shows("[for=handicap]", "Handicap for Sky")
}
