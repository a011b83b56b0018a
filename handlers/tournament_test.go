package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hex/handlers"
	"hex/internal/testkit/webtest"
)

// A club is a tournament on the smallest board, with a browser for the organiser and for each player.
type club struct {
	*app
	address   string
	organiser *webtest.Client
	players   map[string]*webtest.Client
}

// newClub takes names with commas between them, and further fields of the form as names and values.
func newClub(a *app, names string, fields ...string) *club {
	a.t.Helper()
	c := &club{app: a, organiser: a.browser(), players: map[string]*webtest.Client{}}
	fields = append([]string{"title", "Club night", "size", "3", "swap", "off"}, fields...)
	c.address = c.organiser.Open("/tournaments").Press("Create tournament", fields...).Answered(http.StatusOK).Address()
	for name := range strings.SplitSeq(names, ",") {
		c.join(name)
	}
	return c
}

func (c *club) join(name string) *webtest.Page {
	c.t.Helper()
	c.players[name] = c.browser()
	return c.page(name).Press("Join tournament", "name", name).Answered(http.StatusOK)
}

func (c *club) desk() *webtest.Page            { return c.organiser.Open(c.address) }
func (c *club) page(name string) *webtest.Page { return c.players[name].Open(c.address) }
func (c *club) board(name string) string       { return c.page(name).Find("#pairing a").AttrOr("href", "") }

// tool follows the organiser's links, each named by its text, from the tournament's page.
func (c *club) tool(links ...string) *webtest.Page {
	c.t.Helper()
	page := c.desk()
	for _, text := range links {
		if page.Link(text) == "" {
			c.t.Fatalf("%s has no link %q", page.Address(), text)
		}
		page = c.organiser.Open(page.Link(text))
	}
	return page
}

func (c *club) game(round, board string) *webtest.Page {
	return c.organiser.Open(c.address + "/rounds/" + round + "/boards/" + board)
}

// playOut has the first player win the named player's game, and returns the winner's and the loser's names.
func (c *club) playOut(name string) (winner, loser string) {
	c.t.Helper()
	winner, loser = name, strings.TrimPrefix(c.page(name).Read("#pairing .headline"), "You play ")
	if !strings.Contains(c.page(name).Read("#pairing"), "Sky") {
		winner, loser = loser, winner
	}
	room := c.board(name)
	for i, cell := range strings.Fields(firstWins) {
		c.players[[]string{winner, loser}[i%2]].Open(room).Play(cell).Answered(http.StatusOK)
	}
	return winner, loser
}

func (c *club) points(name string) string {
	for _, row := range c.desk().Find("#standings tbody tr").EachIter() {
		if row.Find("th a").Text() == name {
			return row.Find("th + td").Text()
		}
	}
	return "not listed"
}

func (c *club) wantPoints(name, want string) {
	c.t.Helper()
	if got := c.points(name); got != want {
		c.t.Errorf("%s has %s points, want %s", name, got, want)
	}
}

func TestATournamentsPagesAreUnderOnlineInTheMenu(t *testing.T) {
	c := newClub(newApp(t), "Ann")
	if current := c.desk().Find("header nav [aria-current]"); current.AttrOr("href", "") != "/rooms" {
		t.Errorf("the menu marks %q", current.Text())
	}
}

func TestARoundRobinRunsFromTheFormToItsWinner(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo,Cy")
	c.page("Ann").Says("has not started").Shows("#pairing .headline", "You are in")
	press := "Start"
	for range 3 {
		desk := c.desk().Press(press).Says("is being played")
		if desk.Offers("Next round") {
			t.Fatal("the next round is offered while a game goes on")
		}
		for name := range c.players {
			if c.board(name) != "" {
				winner, loser := c.playOut(name)
				if page := c.page(winner); !strings.Contains(page.Status(), "tournament is over") {
					page.Shows("#pairing .headline", "You won against "+loser)
				}
			}
		}
		press = "Next round"
	}
	final := c.desk().Says("The tournament is over.", "First place")
	rows := final.Find("#standings tbody tr").Length()
	if rows != 3 || !strings.Contains(final.Read("#ranking"), "Sonneborn") {
		t.Errorf("the standings are %q", final.Read("#ranking"))
	}
	reviews := c.tool("Cross table").Find("#cross-table .games a[href]")
	if reviews.Length() != 6 {
		t.Fatalf("the cross table has %d links for 3 games", reviews.Length())
	}
	if review := c.browser().Open(reviews.AttrOr("href", "")); !strings.HasPrefix(review.Address(), "/review?") {
		t.Errorf("a result leads to %s", review.Address())
	}
	if list := c.players["Bo"].Open("/tournaments").Read(".club-rows"); !strings.Contains(list, "Club night") {
		t.Errorf("a player's list is %q", list)
	}
}

func TestANewRoundTakesAPlayerToTheBoardOnce(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo")
	stream, wait := c.page("Ann").Listen(), c.page("Bo").Link("Wait for my next game")
	stream.Until("patch", `id="pairing"`)
	start := c.desk()
	start.Press("Start")
	start.Press("Start").Says("Round 1 of 1")
	room := c.board("Ann")
	stream.Until("go", room)
	if got := c.players["Bo"].Open(wait).Address(); got != room {
		t.Errorf("waiting without script led to %s, want %s", got, room)
	}

	// Somebody who comes back from the board on purpose may stay.
	if name, _, err := c.page("Ann").Listen().Next(); name != "patch" {
		t.Errorf("a page that links to the board got %q, %v", name, err)
	}
	back := c.address + "?from=" + strings.TrimPrefix(room, "/rooms/")
	if got := c.players["Ann"].Open(back).Address(); got != c.address {
		t.Errorf("the way back from the present board leads to %s", got)
	}
	if got := c.players["Ann"].Open(c.address + "?from=an-earlier-room").Address(); got != room {
		t.Errorf("the way back from an earlier board leads to %s", got)
	}
}

func TestAPlayerWhoseStreamBrokeAtTheResultIsStillTakenBack(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo")
	c.desk().Press("Start")
	ann, room := c.players["Ann"], c.board("Ann")
	stream := ann.Open(room).Find("[data-stream]").AttrOr("data-stream", "")
	c.playOut("Ann")
	c.advance(time.Minute)
	later := ann.Open(room)
	heard := later.Find("#board").AttrOr("data-revision", "")
	if name, address, err := ann.Listen(stream + "&revision=" + heard).Next(); !strings.HasPrefix(address, c.address) {
		t.Errorf("the page that was open during the game got a %s event, %v", name, err)
	}
	if name, _, err := later.Listen().Next(); name != "patch" {
		t.Errorf("a page that was opened later got a %s event, %v", name, err)
	}
}

func TestRoundsBeginByThemselvesUnlessPaused(t *testing.T) {
	c := newClub(newApp(t), "Ann,Bo", "format", "double-round-robin", "automatic", "on")
	c.desk().Press("Start").Press("Pause").Says("paused")
	c.playOut("Ann")
	c.desk().Says("Round 1 of 2 is over.")
	c.advance(time.Minute)
	c.desk().Says("Round 1 of 2 is over.", "paused").Press("Resume").Says("begins in a few seconds")
	c.advance(time.Minute)
	c.page("Bo").Says("Round 2 of 2 is being played.").Shows("#pairing .headline", "You play Ann")
}

func TestTheProjectorFollowsMovesAndShowsALinkForTheRoomsNetwork(t *testing.T) {
	a := newApp(t, func(c *handlers.Config) { c.NetworkOrigin = "http://192.168.1.20:8080" })
	c := newClub(a, "Ann,Bo")
	laptop := webtest.NewClient(t, "http://localhost:8080", a.transport)
	laptop.Open(c.address+"/projector").Shows("#join-here span", "http://192.168.1.20:8080"+c.address)

	c.desk().Press("Start")
	stream := c.tool("Projector view").Listen()
	stream.Until("patch", `id="boards"`)
	for _, player := range c.players {
		player.Open(c.board("Ann")).Type("b2")
	}
	stream.Until("patch", `class="stones" d="M`)
}

func TestBadTournamentSettingsAreExplainedAndKept(t *testing.T) {
	browser := newApp(t).browser()
	for fields, want := range map[string]string{
		"size=40": "board size", "format=knockout": "formats", "clock=soon": "clock", "swap=maybe": "",
		"format=swiss&rounds=many": "number of rounds", "format=swiss&rounds=21": "number of rounds",
	} {
		form, _ := url.ParseQuery(fields + "&title=<Year 7>")
		page := browser.Post("/tournaments", form).Answered(http.StatusUnprocessableEntity).Says(want)
		if got := page.Find("[name=title]").AttrOr("value", ""); got != "<Year 7>" {
			t.Errorf("%s: the title came back as %q", fields, got)
		}
	}
	browser.Open("/tournaments/none").Answered(http.StatusNotFound).Shows("h1", "There is no such tournament")
}

func TestJoiningNeedsANameAndACookie(t *testing.T) {
	c := newClub(newApp(t), "Ann")
	c.browser().Open(c.address).Press("Join tournament", "name", " ").
		Answered(http.StatusUnprocessableEntity).Says("Type a name")
	c.browser().Post(c.address, url.Values{"do": {"join"}, "name": {"Bo"}, "page": {"1"}}).Answered(http.StatusForbidden)
	c.tool("Settings").Press("Close entries")
	if c.browser().Open(c.address).Says("closed entries").Offers("Join tournament") {
		t.Error("entries are closed, and the form is there")
	}
	c.desk().Shows("#standings-heading", "1 player")
}

func TestASecondJoinFormChangesNoName(t *testing.T) {
	c := newClub(newApp(t), "Ann")
	c.players["Ann"].Post(c.address, url.Values{"do": {"join"}, "name": {strings.Repeat("x", 100)}}).Answered(http.StatusOK)
	next := newClub(c.app, "Bo")
	if got := c.players["Ann"].Open(next.address).Find("#name").AttrOr("value", ""); got != "Ann" {
		t.Errorf("the next tournament offers the name %q", got)
	}
}

func TestAnOpenPageEndsUpRightAfterABurstOfChanges(t *testing.T) {
	c := newClub(newApp(t), "Ann")
	stream := c.page("Ann").Listen()
	stream.Until("patch", `class="qr"`)
	for i := range 20 {
		c.join(fmt.Sprint("Pupil ", i+1))
	}
	if last := stream.Until("patch", "Pupil 20"); strings.Contains(last.HTML, `id="invite"`) {
		t.Error("the invitation was sent again")
	}
	c.tool("Settings").Press("Close entries")
	stream.Until("patch", `id="invite" class="card" hidden`)
	c.tool("Settings").Press("Open entries")
	stream.Until("patch", `class="qr"`)
}
