package handlers_test

import (
	"net/http"
	"testing"
)

func TestALinkBringsEntriesAndTheOrganisersDesk(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo")
	c.desk().Press("Start")
	annsLaptop, organisersPhone := c.browser(), c.browser()
	link(annsLaptop, c.players["Ann"])
	link(organisersPhone, c.organiser)
	c.players["Ann"], c.organiser = annsLaptop, organisersPhone

	c.page("Ann").Shows("#pairing .headline", "You play Bo")
	c.playOut("Ann")
	c.game("1", "1").Answered(http.StatusOK)
}
