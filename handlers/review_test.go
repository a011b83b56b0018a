package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

const (
	shortGame = "/review?size=5&moves=c3,c2,d2,b4&first=Ann"
	// On 3×3 the centre wins and a1 loses.
	thrownGame = "/review?size=3&moves=a1,b2,c1,c2,b1,a3"
)

func TestAFinishedGameIsOneClickFromItsReview(t *testing.T) {
	browser := newApp(t).browser()
	playing := browser.Open(twoOnThree + "&look=classic").Play("b1 a1")
	if playing.Link("Review") != "" {
		t.Error("a game in progress offers a review")
	}
	browser.Open(playing.Play("b2 c1 a3").Link("Review")).Shows("#moves", firstWins).Says("Move 5 of 5.", "White wins")

	resigned := browser.Open("/?size=5&difficulty=easy").Play("c3").Type("resign now")
	browser.Open(resigned.Link("Review")).Says("You resigned.", "Computer (Easy) wins")
}

func TestAnOnlineGameHasNoEngineUntilItEnds(t *testing.T) {
	m := newMatch(t, "size", "3")
	m.play("b1 a1 b2 c1")
	if page := m.annSees(); page.Offers("Hint") || strings.Contains(page.HTML, "/review?") {
		t.Error("a game in progress offers the engine")
	}
	m.annSees().Type("hint").Answered(http.StatusUnprocessableEntity)
	m.annSees().Play("a3")
	m.bo.Open(m.boSees().Link("Review")).Says("Ann wins")
}

func TestSteppingByButtonWordNumberAndList(t *testing.T) {
	page := newApp(t).browser().Open(shortGame).Says("Move 4 of 4. Rose played row B, column 4.")
	page.Press("Forward").Answered(http.StatusConflict).Says("No move comes after")
	page = page.Press("Back").Says("Move 3 of 4. Ann played row D, column 2.")
	if page.Address() != shortGame+"&ply=3" || page.Label("b4") != "Row B, column 4, empty" ||
		page.Read("[autofocus]") != "Back" {
		t.Errorf("at %s, b4 is %q and the focus on %q", page.Address(), page.Label("b4"), page.Read("[autofocus]"))
	}
	page = page.Press("Start").Says("The start, with 4 moves")
	page.Type("back").Answered(http.StatusConflict).Says("start of the game")
	page.Type("next move").
		Says("Move 1 of 4.").
		Type("go to move 3").
		Says("Move 3 of 4.").
		Press("c2").
		Says("Move 2 of 4.").
		Press("End").
		Says("Move 4 of 4.")
	page.Type("9").Answered(http.StatusUnprocessableEntity).Says("no move of that number")
	page.Type("resign").Answered(http.StatusUnprocessableEntity).Says("does not apply")
	page.Type("help").Says("forward")
	page.Play("c3").Says("Move 1 of 4.").Type("describe").Says("Ann has 1 group: c3.")
}

func TestTheScriptIsToldTheNewAddress(t *testing.T) {
	page := newApp(t).browser().Open(shortGame)
	address, form := page.MoveForm("a1")
	got := newApp(t).browser().AsScript().Post(address, form).Response.Header.Get("HX-Replace-Url")
	if got != shortGame+"&try=a1" {
		t.Errorf("the address is %q", got)
	}
}

func TestTryingALineAndComingBack(t *testing.T) {
	line := newApp(t).browser().Open(shortGame + "&ply=2").Play("a1 d2").
		Says("In a variation: Rose played row D, column 2. Ann to move.")
	line.Shows("#moves", "c3 c2 d2 b4").Play("a1").Answered(http.StatusConflict).Says("already taken")
	line.Shows("#tried", "a1 d2").Press("Forward").Says("No move comes after")
	if got := line.Label("a1"); got != "Row A, column 1, Sky, in a variation" ||
		line.Find(".variation circle").Length() != 2 {
		t.Errorf("the variation's stones must look and sound different, and a1 is %q", got)
	}
	line.Type("play on").Says("You are Sky")
	line.Press("Back").Says("row A, column 1").Press("Forward").Says("row D, column 2")
	line.Press("Undo").Says("Took back d2.").Press("Undo").Says("Move 2 of 4.").Shows("#tried", "")

	back := line.Press("Return").Says("Move 2 of 4.", "1 variation begins here.").Shows("#branches", "d2 a1")
	if got := back.Press("End").Says("Move 4 of 4.").Address(); got != shortGame+"&node=4&ply=2&try=a1,d2" {
		t.Errorf("the variation must stay in the address, which is %s", got)
	}
	back.Press("a1").Press("End").Says("In a variation: Rose played row D, column 2.")
}

func TestStonesAreNumberedAndTheSwapTakesTheFirstStone(t *testing.T) {
	page := newApp(t).browser().Open("/review?size=5&moves=c2,swap,c2,d4").Press("Numbers").Says("numbered")
	page.Shows(".numbers", "234")
	if got := page.Label("b3"); got != "Row B, column 3, Rose, move 2" {
		t.Errorf("b3 is %q", got)
	}
}

func TestPlayingOnCountsForNothingAndKeepsTheSavedGame(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/?size=3&difficulty=hard").Play("a1")
	saved := browser.Open("/?size=3&difficulty=hard").Moves()

	page := browser.Open("/review?size=3&moves="+strings.ReplaceAll(firstWins, " ", ",")+"&ply=2").
		Press("Play the computer", "difficulty", "hard").Says("You are Sky", "Your move.")
	replied := page.Play("b2").Says("You played row B, column 2.", "The computer played", "Your move.")
	if replied.Type("undo").Address() != page.Address() {
		t.Error("undo did not take back both moves")
	}
	last := "a3"
	if !strings.HasSuffix(replied.Label(last), "empty") {
		last = "b3"
	}
	replied.Play(last).Says("You win!")
	browser.Open("/?size=3&difficulty=hard").Shows("#moves", saved).Shows("#tally", "You 0, Computer 0")
	page.Press("Play the computer", "difficulty", "grand").Answered(http.StatusUnprocessableEntity)
}

func TestTheBestMoveComesWithItsReason(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/review?size=3&moves=b1,a1,b2,a3").Press("Best move").Says("Best for Sky is b3. It wins at once.")
	browser.Open("/review?size=3&moves=b1,a1,b2,a3,b3").Type("best").Answered(http.StatusConflict).Says("over")
}

func TestAMistypedReviewShowsWhatItCan(t *testing.T) {
	browser := newApp(t).browser()
	for address, want := range map[string][2]string{
		"?SIZE=5x5&Moves=c3,+c2&PLY=1":      {"", "Move 1 of 2."},
		"?size=5&moves=c3,c3,d2":            {"2", "Move 1 of 1."},
		"?size=5&moves=c3&ply=7":            {"“ply” must be a number from 0 to 1", "Move 1 of 1."},
		"?size=5&moves=c3&try=d2,z9,d3":     {"move 2 of “try”", "Rose played row D, column 2."},
		"?size=5&moves=c3&computer=me":      {"“computer” must be", "Move 1 of 1."},
		"?size=5&moves=c3&first=%3Cb%3Ex":   {"", "<b>x played"},
		"?size=2&moves=a1&analyse=1&look=x": {"“look” must be", "Move 1 of 1."},
		"?size=5&moves=c3&first=You":        {"", "Sky (“You”) played"},
		"?analyse=on":                       {"", "No moves yet."},
	} {
		page := browser.Open("/review" + address).Answered(http.StatusOK).Says(want[1])
		if notice := page.Read("#notice"); !strings.Contains(notice, want[0]) || want[0] == "" && notice != "" {
			t.Errorf("%s: the notice is %q, want %q", address, notice, want[0])
		}
	}
}
