package handlers_test

import (
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

// resignedElsewhere returns a browser that holds a game which a linked one has resigned.
func resignedElsewhere(t *testing.T, game, move string) (phone, desktop *webtest.Client) {
	app := newApp(t)
	phone, desktop = app.browser(), app.browser()
	phone.Open(game).Play(move)
	link(phone, desktop)
	desktop.Open("/games").Press("Continue").Type("resign now")
	return phone, desktop
}

func TestADeviceTakesTheEndOfAGameFromAnother(t *testing.T) {
	const game = "/?difficulty=easy&size=5"
	phone, _ := resignedElsewhere(t, game, "c3")
	lists(t, phone, "unfinished")
	if strings.Contains(phone.Open("/").HTML, "Unfinished game") {
		t.Error("the first page offers the game")
	}
	phone.Open(game).Says("resigned")
	if got := listed(phone.Open("/games"), "games"); len(got) != 1 {
		t.Errorf("the games are %q", got)
	}
}

func TestAGameThatEndsTwoWaysIsKeptTwice(t *testing.T) {
	moves := strings.Fields(firstWins)
	for _, catchesUp := range []bool{false, true} {
		phone, desktop := resignedElsewhere(t, twoOnThree, moves[0])
		phone.Open(twoOnThree).Play(moves[1])
		if catchesUp {
			lists(t, phone, "unfinished", "Two players on one screen | 3×3 · 2 moves")
		}
		phone.Open(twoOnThree).Play(strings.Join(moves[2:], " "))
		for _, browser := range []*webtest.Client{desktop, phone, phone} {
			got := listed(browser.Open("/games"), "games")
			if len(got) != 2 || !strings.Contains(strings.Join(got, "\n"), wonOnOneScreen) {
				t.Errorf("catching up %v: the games are %q", catchesUp, got)
			}
		}
	}
}
