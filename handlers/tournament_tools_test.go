package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

func privateLink(page *webtest.Page, id string) string {
	return strings.TrimPrefix(page.Find(id).AttrOr("value", ""), origin)
}

func TestOnlyTheOrganiserManagesATournament(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo,Cy,Di")
	c.desk().Press("Start")
	before := c.desk().Read("main")
	for _, visitor := range []*webtest.Client{c.players["Ann"], c.browser()} {
		for _, post := range []string{
			"?do=next-round&round=2", "?do=pause", "?do=add&text=Ed", "/settings?do=delete", "/settings?do=save&title=Mine",
			"/players/2?do=remove", "/players/2?do=withdraw", "/players/2?do=issue-code", "/players/1?do=save&name=Al",
			"/rounds/1/boards/1?do=save&result=1-0", "/rounds/1/boards/2?do=one-screen", "/organise?do=organise",
		} {
			path, fields, _ := strings.Cut(post, "?")
			form, _ := url.ParseQuery(fields)
			visitor.Post(c.address+path, form).Answered(http.StatusForbidden)
		}
		page := visitor.Open(c.address + "/settings").Answered(http.StatusForbidden)
		if strings.Contains(page.HTML, "?key=") {
			t.Error("the organiser's link is shown to somebody else")
		}
	}
	c.desk().Shows("main", before)
}

func TestTheOrganisersLinkWorksUntilItIsReplaced(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo")
	link, phone := privateLink(c.tool("Settings"), "#organiser-link"), c.browser()
	phone.Open(link).Press("Organise from here").Press("Start").Says("Round 1")
	c.tool("Settings", "Replace private link").Press("Replace private link")
	phone.Open(link).Answered(http.StatusForbidden).Says("no longer works")
	phone.Open(c.address + "/settings").Answered(http.StatusForbidden)
}

func TestADeadPhonesGameGoesOnOnAnotherDevice(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo")
	c.desk().Press("Start")
	room, dead := c.board("Ann"), c.players["Ann"]
	handover := c.tool("Ann").Press("Move to another device")
	_, code, _ := strings.Cut(handover.Read("#place-code"), ": ")

	c.players["Ann"] = c.browser()
	typed := c.address + "/place?code=" + url.QueryEscape(" "+strings.ToLower(code))
	question := c.players["Ann"].Open(typed).Shows("h1", "Play as Ann on this device?")
	if got := question.Press("Play on this").Address(); got != room {
		t.Errorf("the new device is at %s, want %s", got, room)
	}
	dead.Open(privateLink(handover, "#place-link")).Answered(http.StatusForbidden)
	winner, _ := c.playOut("Ann")
	c.wantPoints(winner, "1")
}

func TestAResultIsCorrectedAndAGameReplayed(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo", "format", "double-round-robin")
	c.desk().Press("Start")
	early := c.game("1", "1")
	winner, loser := c.playOut("Ann")
	early.Press("Save", "result", "-+").Answered(http.StatusConflict).Says("changed in the meantime")
	c.game("1", "1").Press("Save", "result", "0-1").Says("saved")
	c.wantPoints(loser, "1")

	c.organiser.Open(c.game("1", "1").Link("Replay game")).Press("Replay game")
	c.wantPoints(loser, "0")
	c.players[winner].Open(c.board(winner)).Shows("#moves", "")
	c.game("1", "1").Press("Save", "result", "+-")
	c.page(loser).Shows("#round .quiet", "Board 1 · "+winner+" won by forfeit")
	c.game("1", "2").Answered(http.StatusNotFound)
}

func TestPlayersWithNoDevicePlayOnOneScreenOrByHand(t *testing.T) {
	c := newClub(newApp(t), "Ann", "format", "double-round-robin")
	desk := c.desk()
	desk.Press("Add", "text", "Bo")
	desk.Press("Add", "text", "Bo").Shows("#standings-heading", "2 players").Press("Start")
	c.page("Ann").Press("Play on this screen").Play(firstWins)
	c.desk().Press("Next round")
	c.game("2", "1").Press("Save", "result", "1-0").Says("The tournament is over.", "shared by Ann and Bo")
}

func TestPlayersComeLateLeaveAndReturn(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo", "format", "swiss", "rounds", "3")
	c.desk().Press("Start")
	c.join("Cy").Shows("#pairing .headline", "You play from the next round")
	ann := c.players["Ann"]
	ann.Open(ann.Open(c.page("Ann").Link("Withdraw or change device")).Link("Withdraw")).Press("Withdraw")
	c.wantPoints("Bo", "1")
	c.page("Ann").Shows("#pairing .headline", "You have withdrawn").Press("Play again")

	c.tool("Bo", "Remove").Press("Remove")
	if c.page("Bo").Shows("#pairing .headline", "The organiser took you out").Offers("Play again") {
		t.Error("a player who was removed is offered a return")
	}
	c.tool("Cy").Press("Save", "name", "<b>Cyrus</b>").Press("Next round")
	c.page("Ann").Shows("#pairing .headline", "You play <b>Cyrus</b>")
}

func TestGradesGiveAHandicap(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo", "size", "7", "handicaps", "on")
	c.tool("Ann").Press("Save", "grade", "strong").Answered(http.StatusUnprocessableEntity).Says("from 1 to 30")
	c.tool("Ann").Press("Save", "grade", "5")
	c.tool("Bo").Press("Save", "grade", "3").Press("Start")
	if got := c.page("Bo").Read("#pairing"); !strings.Contains(got, "Sky") || !strings.Contains(got, "Handicap 2") {
		t.Errorf("the weaker player reads %q", got)
	}
}

func TestATournamentIsEndedReopenedAndDeleted(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo,Cy")
	c.desk().Press("Start")
	c.tool("Settings", "End tournament").Press("End tournament").Says("The tournament is over.")
	c.tool("Settings").Press("Reopen").Says("Round 1")
	stream := c.page("Ann").Listen()
	c.tool("Settings", "Delete tournament").Press("Delete tournament").Shows("#note", "The tournament was deleted.")
	stream.Until("go", c.address)
	c.page("Ann").Answered(http.StatusNotFound)
}

func TestTournamentPagesComeFromTheCatalogue(t *testing.T) {
	app, newReader := newPseudoApp(t)
	organiser, player := newReader(), newReader()
	address := organiser.act("/tournaments", "format=none", "format=swiss&size=3&handicaps=on").Address()
	player.act(address, "do=join&name=", "do=join&name=1")
	organiser.act(address, "do=add&text=2", "do=add&text=3", "do=next-round&round=1", "do=pause")
	organiser.act(address+"/rounds/1/boards/1", "do=save&result=%2B-&version=0")
	for _, path := range []string{
		"", "/table", "/settings", "/settings?ask=end", "/players/1", "/players/1?ask=remove", "/games.sgf",
		"/rounds/1/boards/1", "/rounds/1/boards/1?ask=replay", "/place?code=0",
	} {
		organiser.open(address + path)
		player.open(address + path)
	}
	organiser.act(address+"/settings", "do=end")
	organiser.open(address + "/projector")
	player.open("/tournaments")
	app.db.Close()
	player.open(address).Answered(http.StatusServiceUnavailable)
}
