package handlers_test

import (
	"strings"
	"testing"
)

func TestAHandicapStoneIsTheLastMove(t *testing.T) {
	const address = "/?size=7&handicap=2"
	browser := newApp(t).browser()
	page := browser.Open(address).Press("New game")
	var played []string
	for _, cell := range []string{"d4", "b2", "f6"} {
		played = append(played, cell)
		page.Patch(page.PostForChanges("cell=" + cell).HTML)
		if ring := page.Find("#board .last").AttrOr("data-key", ""); ring != cell {
			t.Errorf("after %v the ring is on %q", played, ring)
		}
		mustEqualFresh(t, page, browser.Open(address), played)
		page.Type("opponent's last move").Says("The computer has not moved yet.")
	}

	online := newMatch(t, "handicap", "1")
	online.play("c2")
	if label := online.boSees().Label("c2"); !strings.Contains(label, "last move") {
		t.Errorf("online, the stone is %q", label)
	}
	online.boSees().Type("jump").Says("C, column 2")
}
