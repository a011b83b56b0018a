package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"hex/handlers"
	"hex/hexgame"
	"hex/internal/room"
)

// An arrangedMatch is a match that a tournament has set up.
type arrangedMatch struct {
	match
	service *room.Service
	id      room.ID
	seats   room.BySide[room.Entrant]
}

// newServedMatch is newMatch for a test that also calls the service.
func newServedMatch(t *testing.T, fields ...string) (m match, service *room.Service) {
	m.app = newApp(t, func(c *handlers.Config) { service = c.Rooms })
	m.ann, m.bo = m.browser(), m.browser()
	m.address = m.ann.Open("/rooms").
		Press("Create room", append([]string{"name", "Ann", "size", "3"}, fields...)...).
		Address()
	m.bo.Open(m.address).Press("Join game", "name", "Bo")
	return m, service
}

func newArrangedMatch(t *testing.T) arrangedMatch {
	m, service := newServedMatch(t)
	casual, err := service.Get(t.Context(), room.ID(m.address[len("/rooms/"):]))
	if err != nil {
		t.Fatal(err)
	}
	p := room.Pairing{
		ID: "a-tournament-board-1-A", Tournament: "club", Title: "<Club> night", Round: 2, Settings: casual.Settings,
		Seats: room.BySide[room.Entrant]{
			First:  room.Entrant{Player: casual.Seats.First.Player, Name: "Ann"},
			Second: room.Entrant{Player: casual.Seats.Second.Player, Name: "Bo"},
		},
	}
	if err := service.Arrange(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	m.address = "/rooms/" + string(p.ID)
	return arrangedMatch{m, service, p.ID, p.Seats}
}

func (m arrangedMatch) wayBack() string { return "/tournaments/club?from=" + string(m.id) }

func TestAnArrangedGameLeadsBackToItsTournament(t *testing.T) {
	m := newArrangedMatch(t)
	page := m.annSees().Says("You are Sky", "Your move.")
	if page.Link("<Club> night, round 2") != m.wayBack() || page.Find("#seat-link, [value=void]").Length() > 0 {
		t.Error("the page must lead to its tournament, and leave seats and calling off to the organiser")
	}
	stream := m.boSees().Listen()
	m.play(firstWins)
	stream.Until("patch", "Ann wins")
	m.advance(6 * time.Second)
	stream.Until("go", m.wayBack())

	page = m.annSees().Says("You win!")
	if page.Link("Back to the tournament") != m.wayBack() || page.Link("Review") == "" || page.Offers("Rematch") {
		t.Error("a finished game must lead back and to its review, and offer no rematch")
	}
	page.Type("rematch").Answered(http.StatusConflict).Says("up to the organiser")
}

func TestAPlayerStaysWithATournamentGameOpenedLater(t *testing.T) {
	m := newArrangedMatch(t)
	if _, err := m.service.Stop(t.Context(), m.id, hexgame.Nobody); err != nil {
		t.Fatal(err)
	}
	m.advance(time.Minute)
	stream := m.annSees().Says("The organiser stopped this game.").Listen()
	stream.Until("patch", "Bo")
	m.advance(time.Minute)
	m.seats.Second.Name = "Boris"
	if _, err := m.service.Reseat(t.Context(), m.id, m.seats); err != nil {
		t.Fatal(err)
	}
	stream.Until("patch", "Boris") // which would be "go" by now
}

func TestTwoPlayersAtOneScreenAreBothNamed(t *testing.T) {
	m := newArrangedMatch(t)
	unseated := m.boSees().Listen()
	m.seats.Second.Player = m.seats.First.Player
	if _, err := m.service.Reseat(t.Context(), m.id, m.seats); err != nil {
		t.Fatal(err)
	}
	unseated.Until("patch", "moved to another device")
	m.advance(6 * time.Second)
	unseated.Until("go", m.wayBack())

	page := m.annSees().Play("b1").Says("Ann played", "Bo to move.").Play("a2").Says("Bo played", "Ann to move.")
	page = page.Press("Take back").Shows("#moves", "b1")
	page.Press("Resign").Says("Bo").Type("yes").Says("Ann wins")
}

func TestOffersAndResultsSoundAndReviewStays(t *testing.T) {
	m := newMatch(t, "size", "3")
	stream := m.boSees().Listen()
	m.play("b1 a1 b2 c1")
	if m.ann.AsScript().Open(m.address).Play("a3").Find("#status[data-sound=result]").Length() != 1 {
		t.Error("the winning move does not sound as a result")
	}
	stream.Until("patch", `data-sound="result"`)
	offering := m.annSees().Press("Rematch")
	stream.Until("patch", `data-sound="offer"`).Says("Ann offers a rematch.")
	if offering.Link("Review") == "" || m.boSees().Link("Review") == "" {
		t.Error("Review is gone while a rematch is offered")
	}
}
