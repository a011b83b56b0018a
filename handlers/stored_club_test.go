package handlers_test

import (
	"testing"

	"hex/internal/testkit/webtest"
)

// A clubSnapshot is a tournament in mid-round, a game with a muted player, and somebody who waits for a stranger.
type clubSnapshot struct {
	Browsers                   map[string]map[string]string // cookies, by name
	Tournament, Muted, Waiting string
	Winner, Loser              string
}

func storeClub(app *app) *clubSnapshot {
	c := newClub(app, "Di,Ed,=Flo,Gil", "format", "swiss")
	c.desk().Press("Start")
	s := &clubSnapshot{Tournament: c.address, Browsers: map[string]map[string]string{}}
	s.Winner, s.Loser = c.playOut("Di")

	host, guest, seeker := app.browser(), app.browser(), app.browser()
	s.Muted = host.Open("/rooms").Press("Create room", "name", "Hal", "size", "13", "side", "second").Address()
	guest.Open(s.Muted).Press("Join game", "name", "Ivy").Press("Good luck").Play("g7")
	host.Open(s.Muted).Press("Mute")
	s.Waiting = seeker.Open("/rooms").Press("Play now", "board", "9").Address()

	c.players["organiser"], c.players["host"], c.players["guest"], c.players["seeker"] = c.organiser, host, guest, seeker
	for name, browser := range c.players {
		s.Browsers[name] = browser.Cookies()
	}
	return s
}

func openClub(t *testing.T, app *app, s *clubSnapshot) {
	c := &club{app: app, address: s.Tournament, players: map[string]*webtest.Client{}}
	for name, cookies := range s.Browsers {
		c.players[name] = app.browserWith(cookies)
	}
	c.organiser = c.players["organiser"]
	c.wantPoints(s.Winner, "1")
	c.page(s.Winner).Shows("#pairing .headline", "You won against "+s.Loser)
	for _, name := range []string{"Ed", "=Flo", "Gil"} {
		if c.board(name) != "" {
			c.playOut(name)
		}
	}
	c.desk().Press("Next round").Says("Round 2")

	host := c.players["host"]
	tells(t, host.Open("/rules"), "Ivy moved. Your move.", true)
	c.players["guest"].Open(s.Muted).Press("Hello")
	host.Open(s.Muted).Shows("#moves", "g7").Shows(".says", "")
	host.Open("/rooms").Press("Create room").Shows("#about .terms", "13×13 · No swap · No clock")

	lobby := c.players["seeker"].Open("/rooms")
	if got := lobby.Press("Play now").Shows("#about .terms", "9×9 · Swap rule · 5 min + 3 s").Address(); got != s.Waiting {
		t.Errorf("Play now leads to %s, want the room that was waiting, %s", got, s.Waiting)
	}
}
