package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hex/internal/room"
)

// A desertedMatch is one in which Bo has just left, on his own turn.
type desertedMatch struct {
	match
	service *room.Service
}

func newDesertedMatch(t *testing.T) desertedMatch {
	m, service := newServedMatch(t, "clock", "5+3")
	m.play("b1 a1 b2")
	r, err := service.Get(t.Context(), room.ID(strings.TrimPrefix(m.address, "/rooms/")))
	if err != nil {
		t.Fatal(err)
	}
	d := desertedMatch{m, service}
	d.pass(8 * time.Second)
	d.reportBo(r, true)
	d.reportBo(r, false)
	return d
}

// reportBo stands for another server, on which Bo opens or closes the game.
func (d desertedMatch) reportBo(r room.Room, arrives bool) {
	bo := []room.Presence{{Room: r.ID, Player: r.Seats.Second.Player}}
	report := room.PresenceReport{Server: "another", At: d.now(), Until: d.now().Add(time.Hour), Left: bo}
	if arrives {
		report.Arrived, report.Left = bo, nil
	}
	if _, err := d.db.ReportPresence(d.t.Context(), report); err != nil {
		d.t.Fatal(err)
	}
}

// pass spends time with the server at work.
func (d desertedMatch) pass(total time.Duration) {
	for ; total > 0; total -= 4 * time.Second {
		d.advance(4 * time.Second)
		if err := d.service.Ping(d.t.Context()); err != nil {
			d.t.Fatal(err)
		}
	}
}

func TestTheWaitIsShownAndThenTheGameCanBeClaimed(t *testing.T) {
	d := newDesertedMatch(t)
	page := d.annSees().Says("Bo has left. You can end the game in 1 minute.").Shows(".countdown", "1:00")
	if page.Offers("Claim") || d.browser().Open(d.address).Find(".countdown").Length() > 0 {
		t.Error("the claim is offered early, or a watcher is shown the wait")
	}
	page.Type("claim").Answered(http.StatusConflict).Says("the wait for them is over")
	d.pass(time.Minute)
	d.annSees().Says("Bo has not come back.").Press("Claim the win").Says("You win!").Shows("#tally", "You 1, Bo 0")
	d.boSees().Says("You were away for too long.", "Ann wins by forfeit.")
}

func TestAnOpenPageLearnsThatTheWaitIsOver(t *testing.T) {
	d := newDesertedMatch(t)
	watcher := d.browser().Open(d.address).Listen()
	watcher.Until("patch", "Not connected")
	stream := d.annSees().ListenForChanges()
	watcher.Until("patch", `<span class="presence">`) // Ann is on record, so only time is left to pass
	d.pass(time.Minute + 4*time.Second)
	stream.Until("patch", "Bo has not come back.")
	d.annSees().Type("cancel the game").Says("cancelled, with no result, because Bo did not come back.")
}

func TestNobodyFlickersAwayAtAJoinOrARematch(t *testing.T) {
	m := newMatch(t, "size", "3")
	m.annSees().Shows(".seat-second .presence", "Connected")
	m.play(firstWins)
	m.annSees().Press("Rematch")
	next := m.boSees().Press("Accept").Shows(".seat-second .presence", "Connected")
	stream := next.Listen()
	stream.Until("patch", "Connected")
	m.advance(10 * time.Second)
	stream.Until("patch", "Not connected") // Ann never came
}
