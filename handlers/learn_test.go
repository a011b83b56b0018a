package handlers_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/bot"
	"hex/handlers"
	"hex/hexgame"
	"hex/internal/learn"
	"hex/internal/testkit/webtest"
	"hex/internal/words"
)

// takeHints plays what the Hint button marks until the exercise is solved.
func takeHints(t *testing.T, page *webtest.Page) *webtest.Page {
	t.Helper()
	for page.Read("#prompt p") != "Solved" {
		if page = page.Press("Hint").Answered(http.StatusOK); strings.HasPrefix(page.Status(), "Hint: swap.") {
			page = page.Press("Swap")
		} else {
			page = page.Play(page.Find("[aria-label$=suggested]").AttrOr("value", "")).Answered(http.StatusOK)
		}
	}
	return page
}

func TestTheWholeCourseWithoutScript(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open(browser.Open("/learn").Link("Start the first lesson"))
	for _, step := range learn.Steps() {
		page = takeHints(t, page.Shows("h1", words.English().Text(words.Message(step.Script.Heading)))).Says("Solved!")
		page = page.Press(page.Read("[value=next]"))
	}
	page.Shows("h1", "Puzzle 1")
	list := browser.Open("/learn")
	done := list.Find("#lessons .complete").Length()
	if done != 6 || list.Link("Continue: Puzzle 1") != page.Address() {
		t.Errorf("%d lessons are done, and the list says %q", done, list.Read("header .buttons"))
	}
}

func TestEachLessonEndsInAGameThatUsesIt(t *testing.T) {
	browser := newApp(t).browser()
	for _, lesson := range learn.Lessons() {
		last := takeHints(t, browser.Open(fmt.Sprintf("/learn/%s/%d", lesson.Name, len(lesson.Steps))))
		game := last.Says("That ends the lesson.").Press("Use it in a game").Shows("#notice", "")
		p := lesson.Practice
		swap := map[bool]string{false: "off", true: "on"}[p.Rules.Swap]
		want := fmt.Sprintf("computer %v %v %d %s sky", p.Level(), p.Side, p.Rules.Size, swap)
		if got := settingsOf(game); got != want {
			t.Errorf("%s leads to %q, want %q", lesson.Name, got, want)
		}
		if p.Side == hexgame.Second {
			game = game.Press("Computer")
		}
		tip := words.English().LessonTip(lesson.Name)
		if text := game.Play(game.FirstEmpty()).Read("main"); tip == "" || !strings.Contains(text, tip) {
			t.Errorf("after a move, the game of %s lacks its tip %q", lesson.Name, tip)
		}
	}
}

func TestALessonsGameBeginsOnAnEmptyBoardUnlessOneIsInProgress(t *testing.T) {
	browser := newApp(t).browser()
	var last *webtest.Page
	for _, step := range learn.Lessons()[0].Steps {
		last = takeHints(t, browser.Open(fmt.Sprint("/learn/connecting/", step.Number)))
	}
	for _, page := range []*webtest.Page{last, browser.Open("/learn")} {
		browser.Open("/?difficulty=easy&size=5").Press("New game").Play("c3").Type("resign now")
		moves := page.Press("Use it in a game").Shows("#moves", "").Play("b2").Moves()
		page.Press("Use it in a game").Shows("#moves", moves)
	}
	puzzle := browser.Open("/learn/puzzles/1")
	puzzle.PostForChanges("do=practise").Answered(http.StatusUnprocessableEntity)
}

func TestALessonsStoneShowsItsNameAndItsMark(t *testing.T) {
	page := newApp(t).browser().Open("/learn/bridge/1").Play("b3")
	for selector, want := range map[string]string{
		".first > .stone-name:has(circle.mark)": "c2b3b4", ".second > .stone-name:has(path.mark)": "c1d2c3",
	} {
		if got := strings.ReplaceAll(page.Read(selector), " ", ""); got != want {
			t.Errorf("%s names %q, want %q", selector, got, want)
		}
	}
}

func TestALessonExplainsItsLineAndItsTraps(t *testing.T) {
	page := newApp(t).browser().Open("/learn/bridge").Says("You are Sky, joining left to right. Your move.")
	page = page.Play("c4").
		Says("You played row C, column 4.", "c4 loses.", "The computer played row B, column 3.").
		Says("c2 is cut off from b4", "Try again")
	page = page.Press("Try again").Says("Took back c4 and b3.")
	page = page.Play("b3").Says("The computer played row C, column 1.", "bridged to an edge too", "Your move.")
	page.Play("b3").Answered(http.StatusConflict).Says("already taken")
	page.Play("e5").Says("e5 is not the lesson’s move").Press("Undo").Says("Took back e5")
	page.Play("d1 b5").Says("Solved!").Press("Start again").Says("Back at the start.")
}

func TestAPuzzleRefutesAWrongMoveAndDefendsAgainstTheRightOne(t *testing.T) {
	browser, puzzle := newApp(t).browser(), learn.Puzzles()[0]
	start := browser.Open("/learn/puzzles/1")
	wrong := start.Find(fmt.Sprintf("[aria-label$=empty]:not([value=%v])", puzzle.Key())).AttrOr("value", "")
	lost := start.Play(wrong).Says(wrong+" loses.", "The computer played")
	lost.Press("Hint").Answered(http.StatusConflict).Says("No move wins")
	for !strings.Contains(lost.Status(), "The computer wins") {
		lost = lost.Play(lost.FirstEmpty()).Answered(http.StatusOK)
	}
	if browser.Cookies()["hex_learn"] != "" {
		t.Error("losing made progress")
	}

	page := lost.Press("Try again").
		Play(puzzle.Key().String()).
		Says("is the winning move.", "The computer played", "Your move.")
	page = takeHints(t, page)
	page.Press("Next puzzle").Shows("h1", "Puzzle 2")
	if got := browser.Open("/learn").Find("#puzzles .solved"); got.Length() != 1 ||
		got.AttrOr("href", "") != "/learn/puzzles/"+puzzle.ID.String() {
		t.Errorf("%d puzzles are solved: %q", got.Length(), got.Text())
	}
}

func TestASolvedStepCanBePlayedOut(t *testing.T) {
	page := newApp(t).browser().Open("/learn/bridge/2").Play("d4")
	page.Play("a1").Answered(http.StatusConflict).Says("This one is solved.")
	for page = page.Press("Play it out"); !strings.Contains(page.Status(), "You win!"); {
		page = page.Shows("#prompt p", "Solved").Press("Hint")
		page = page.Play(page.Find("[aria-label$=suggested]").AttrOr("value", "")).Answered(http.StatusOK)
	}
}

func TestTheScriptGetsTheMoveFirstAndThenTheReply(t *testing.T) {
	browser := newApp(t).browser()
	moved := browser.AsScript().Post(browser.Open("/learn/bridge/1").MoveForm("b3"))
	if moved.Status() != "You played row B, column 3." || moved.Find("[data-automatic]").Length() != 1 {
		t.Errorf("after the move: %q", moved.Status())
	}
	replied := moved.Press("Computer")
	if address := replied.Response.Header.Get("HX-Replace-Url"); address != "/learn/bridge/1?moves=b3,c1" ||
		strings.Contains(replied.Status(), "You played") {
		t.Errorf("at %q: %q", address, replied.Status())
	}
}

func TestAnExerciseTakesTypedMovesAndQuestions(t *testing.T) {
	page := newApp(t).browser().Open("/learn/connecting/3?look=classic")
	page.Type("describe").Says("You need at least 2 more stones to join top to bottom.")
	page.Type("help").Says("threatens to reach the bottom edge", "try again")
	page.Type("resign").Answered(http.StatusUnprocessableEntity).Says("does not apply")
	page.Type("frobnicate").Answered(http.StatusUnprocessableEntity).Says("not understood")
	page.Type("z9").Answered(http.StatusUnprocessableEntity).Says("off the board")
	page.Type("undo").Answered(http.StatusConflict).Says("no move to take back")
	page.Type("play it out").Answered(http.StatusConflict).Says("your move")
	next := page.Type("d 3").
		Says("d3 loses.").
		Type("Try again!").
		Type("4c").
		Type("column c row 5").
		Says("Solved!").
		Type("continue")
	if next.Address() != "/learn/bridge/1?look=classic" {
		t.Errorf("went on to %s", next.Address())
	}
}

func TestLessonsFollowPreferencesAndTheLookLastPlayedIn(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/?opponent=human&look=tournament").Play("a1")
	browser.Open("/preferences").Press("Save", "labels", "spelled", "confirm", "on")
	page := browser.Open("/learn/connecting/1").Says("You are Red, joining top to bottom.")
	if text := page.Read(".brief"); !strings.Contains(text, "Charlie 1 and Charlie 2 from the top edge") {
		t.Errorf("the lesson says %q", text)
	}
	page.Play("c3").Says("Selected Charlie 3").Play("c3").Says("Solved!")
}

func TestOnlyAPostChangesProgress(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/learn/connecting/1?moves=c3").Says("Solved!")
	if cookies := browser.Cookies(); len(cookies) > 0 {
		t.Errorf("a GET set %v", cookies)
	}
	browser.Open("/learn/connecting/1").Play("c3")
	before := browser.Cookies()
	list := browser.Open("/learn?do=forget").Shows("#lessons li:first-child .count", "1 of 3 solved")
	if !maps.Equal(before, browser.Cookies()) {
		t.Error("a GET changed the cookies")
	}
	browser.Post("/learn", url.Values{}).Answered(http.StatusBadRequest)
	list.Press("Forget it now").Says("forgotten").Shows("#lessons li:first-child .count", "0 of 3 solved")

	browser.SetCookie("hex_learn", "garbled")
	browser.Open("/learn").Says("could not be read")
	browser.Open("/learn/connecting/1").Play("c3")
	browser.Open("/learn").Shows("#lessons li:first-child .count", "1 of 3 solved")
}

func TestBadLearnAddressesGetASentence(t *testing.T) {
	browser := newApp(t).browser()
	for _, address := range []string{
		"/learn/chess", "/learn/bridge/0", "/learn/bridge/4", "/learn/puzzles/9999", "/learn/puzzles/00000000",
		"/learn/bridge/1/2",
	} {
		browser.Open(address).Answered(http.StatusNotFound).Shows("h1", "There is no such lesson or puzzle")
	}
	for _, query := range []string{
		"moves=c2", "moves=z99", "moves=%ff", "moves=swap", "moves=b3,c1&slip=1", "slip=7", "moves=b3,c1,d1,a5,b5,e5",
	} {
		page := browser.Open("/learn/Bridge/1?" + query).Answered(http.StatusOK)
		if !strings.Contains(page.Read("#notice"), "starts afresh") || page.Moves() != "c2 d2 b4 c3" {
			t.Errorf("%s: %q, with the moves %s", query, page.Read("#notice"), page.Moves())
		}
	}
}

func TestALearnersMoveStandsWhenThePoolIsBusy(t *testing.T) {
	pool := bot.NewPool(1, 0)
	browser := newApp(t, func(c *handlers.Config) { c.Pool = pool }).browser()

	// A search reads its clock once it has the worker, and this clock waits.
	holding, release, done := make(chan struct{}), make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() { close(holding); <-release })
	go func() {
		defer close(done)
		pos, _ := hexgame.NewPosition(hexgame.Rules{Size: 3})
		pool.Solve(context.Background(), pos, bot.SolveOptions{Now: func() time.Time { hold(); return time.Time{} }})
	}()
	<-holding
	page := browser.Open("/learn/blocking/2").Play("f6").Says("The computer is busy", "You played row F, column 6.")
	page = page.Press("Computer").Answered(http.StatusServiceUnavailable)
	close(release)
	<-done
	page.Press("Computer").Says("f6 loses.")
}
