package handlers_test

import (
	"net/http"
	"testing"
	"time"
)

const suggested = "button[aria-label$=suggested]"

func TestFollowingHintsWinsAGameThatIsNotCounted(t *testing.T) {
	for _, searchTime := range []time.Duration{0, time.Second} {
		app := newApp(t)
		app.searchTime.Store(int64(searchTime))
		browser := app.browser()
		page := browser.Open("/?size=4&difficulty=hard")
		for page.Offers("Hint") {
			page = page.Press("Hint").Says("Hint: row", "wins", "not counted")
			cell := page.Find(suggested).AttrOr("value", "")
			if again := browser.Open(page.Address()).Find(suggested).AttrOr("value", ""); again != cell {
				t.Fatalf("the hint was %q, and %q after a reload", cell, again)
			}
			if page = page.Play(cell); page.Find(suggested).Length() > 0 {
				t.Fatal("a hint outlived its position")
			}
		}
		page.Says("You win!", "A hint was used").Shows("#tally", "You 0, Computer 0")
		page.Press("Play again").Play("a1").Type("resign now").Shows("#tally", "You 0, Computer 1")
	}
}

func TestAHintSaysWhenTheGameIsLost(t *testing.T) {
	newApp(
		t,
	).browser().
		Open("/?size=3&side=second").
		Press("Computer").
		Press("Hint").
		Says("Hint: row", "the computer wins")
}

func TestThereIsNoHintBetweenTwoPeopleOrOutOfTurn(t *testing.T) {
	browser := newApp(t).browser()
	for address, sentence := range map[string]string{twoOnFive: "only in games against the computer", "/?side=second": "not your turn"} {
		if page := browser.Open(address); page.Offers("Hint") {
			t.Errorf("%s offers a hint", address)
		} else {
			page.Type("hint").Answered(http.StatusConflict).Says(sentence)
		}
	}
}
