package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestAnOnlineHandicapLastsThroughTheRecordAndARematch(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	room := post(t, ann, "/rooms", "size=5&side=second&swap=on&handicap=2&clock=5%2B3&opponent_minutes=20&name=Ann").Address()
	bo.Open(room).Shows(".invitation .quiet", "5×5 · Handicap 2 · 20 min + 3 s for the first player, 5 min + 3 s for the second")
	post(t, bo, room, "do=join&name=Bo").Shows(".seat-first .clock", "20:00").Shows(".seat-second .clock", "5:00")
	bo.Open(room).Play("c3").Says("You played row C, column 3").Says("2 more stones").
		Says("10 minutes for this stone").Play("b2")
	ann.Open(room).Says("Bo played row B, column 2").Says("1 more stone")
	bo.Open(room).Play("d4")
	ann.Open(room).Says("Your move").Play("a1")
	if sgf := ann.Open(room + "/export").HTML; !strings.Contains(sgf, "HA[2]") || !strings.Contains(sgf, "20 min") {
		t.Errorf("the record lacks the handicap or the clocks: %s", sgf)
	}

	post(t, ann, room, "do=resign-now")
	post(t, ann, room, "do=rematch")
	post(t, bo, room, "do=accept").Shows(".seat-second .name", "Ann").Shows(".seat-first .clock", "20:00").
		Play("c3").Says("2 more stones")
}

func TestUnequalClocksFollowThePlayersIntoARematch(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	room := post(t, ann, "/rooms", "size=5&side=first&clock=5%2B3&opponent_minutes=20&name=Ann").Address()
	post(t, bo, room, "do=join&name=Bo")
	post(t, ann, room, "do=resign-now")
	post(t, ann, room, "do=rematch")
	post(t, bo, room, "do=accept").Shows(".seat-second .name", "Ann").Shows(".seat-first .clock", "20:00")
}

func TestRefusedOddsStayInTheForm(t *testing.T) {
	ann := newApp(t).browser()
	for fields, want := range map[string]string{
		"size=3&handicap=2":                "too large for the board",
		"clock=none&opponent_minutes=7":    "need a clock in minutes",
		"clock=5%2B3&opponent_minutes=ten": "from 1 to 180",
		"clock=5%2B3&opponent_minutes=0":   "from 1 to 180",
	} {
		form, _ := url.ParseQuery(fields)
		page := ann.Post("/rooms", form).Answered(http.StatusUnprocessableEntity).Says(want)
		if got := page.Find(".odds[open] input").AttrOr("value", "closed"); got != form.Get("opponent_minutes") {
			t.Errorf("%s: the form comes back with %q", fields, got)
		}
	}
}
