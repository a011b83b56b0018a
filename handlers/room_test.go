package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// A match is a room in which Ann plays first and Bo second.
type match struct {
	*app
	ann, bo *webtest.Client
	address string
}

func newMatch(t *testing.T, fields ...string) match {
	t.Helper()
	m := match{app: newApp(t)}
	m.ann, m.bo = m.browser(), m.browser()
	m.address = m.ann.Open("/rooms").
		Press("Create room", append([]string{"name", "Ann", "size", "5"}, fields...)...).
		Address()
	m.bo.Open(m.address).Press("Join game", "name", "Bo").Says("You joined the game.")
	return m
}

func (m match) annSees() *webtest.Page { return m.ann.Open(m.address) }
func (m match) boSees() *webtest.Page  { return m.bo.Open(m.address) }

// play makes moves in turn, from the start.
func (m match) play(cells string) {
	m.t.Helper()
	for i, cell := range strings.Fields(cells) {
		[]*webtest.Client{m.ann, m.bo}[i%2].Open(m.address).Play(cell).Answered(http.StatusOK)
	}
}

func TestOpeningTheInvitationTakesNoSeat(t *testing.T) {
	app := newApp(t)
	host := app.browser().Open("/rooms").Press("Create room", "side", "second").Says("Waiting for your opponent.")
	address := host.Address()
	if got := host.Find("#invitation").AttrOr("value", ""); got != origin+address ||
		host.Find(".qr path").Length() != 1 ||
		host.Offers("Join game") {
		t.Errorf("the invitation is %q; want it with a QR code and no way to join oneself", got)
	}
	host.Play("a1").Answered(http.StatusConflict).Says("has not started")

	late := app.browser().Open(address).Says("Rose is waiting", "Join to play Sky")
	app.browser().Open(address).Press("Join game").Says("You are Sky", "Your move.")
	late.Press("Join game").Answered(http.StatusConflict).Says("full")
	if watching := app.browser().Open(address).Says("You are watching."); watching.Offers("Resign") ||
		strings.Contains(watching.HTML, "seat=") {
		t.Error("a watcher is offered a player's controls")
	} else {
		watching.Play("a1").Answered(http.StatusForbidden).Says("cannot act").Type("resign now").Answered(http.StatusForbidden)
	}
}

func TestAWholeGameAndARematchExchangesColours(t *testing.T) {
	m := newMatch(t, "size", "3")
	m.play(firstWins)
	m.boSees().Says("Ann wins by joining left to right.").Shows("#tally", "You 0, Ann 1")
	waiting := m.annSees().Says("You win!").Press("Rematch").Says("You offered a rematch.")
	stream := waiting.Listen()

	next := m.boSees().
		Shows("#prompt p", "Play a rematch?").
		Press("Accept").
		Says("You are Sky", "Your move.").
		Shows("#tally", "You 0, Ann 1")
	stream.Until("go", next.Address())
	m.ann.Open(waiting.Link("Wait for the move")).Says("You are Rose", "Bo to move.")
	if got := m.annSees().Link("Go to the rematch"); got != next.Address() {
		t.Errorf("the old room leads to %q", got)
	}
}

func TestBothCanAgreeToVoid(t *testing.T) {
	m := newMatch(t)
	m.annSees().Press("Ask to call off")
	m.boSees().Press("Decline").Says("You declined.")
	m.boSees().Press("Ask to call off")
	m.annSees().Type("accept").Says("called off by agreement").Shows("#tally", "You 0, Bo 0")
}

func TestATakebackNamesBothMovesAndStalesOldPosts(t *testing.T) {
	m := newMatch(t)
	empty := m.annSees()
	m.play("c3 d2")
	empty.Play("c3").Answered(http.StatusConflict).Says("nothing was changed")
	beforeTakeback, stream := m.annSees(), m.boSees().Listen()

	m.annSees().Press("Take back").Says("You asked to take back c3 and d2.")
	stream.Until("patch", "asks to take back").Says("Ann asks to take back c3 and d2.")
	asked := m.boSees().Type("describe").Shows("#prompt p", "Take back c3 and d2?")
	asked.Press("Accept").Says("Took back c3 and d2.").Shows("#moves", "")
	beforeTakeback.Play("a1").Answered(http.StatusConflict).Shows("#moves", "")
	empty.Play("a1").Answered(http.StatusConflict).Shows("#moves", "")
}

func TestAMoveBeforeTheStreamOpensStillAppears(t *testing.T) {
	m := newMatch(t, "swap", "on")
	loaded := m.boSees()
	m.annSees().Play("c2")
	event := loaded.Listen().Until("patch", `id="board"`).Shows("title", "Your move – Hex")
	event.Says("Ann played row C, column 2.", "Your move.", "You may swap").Press("Swap").Shows("#moves", "c2 swap")
}

func TestWithoutScriptALinkWaitsForTheMove(t *testing.T) {
	m := newMatch(t)
	link, arrived := m.boSees().Link("Wait for the move"), make(chan *webtest.Page)
	annListens := m.annSees().Listen()
	go func() {
		page, _ := m.bo.Try(http.MethodGet, link, nil)
		arrived <- page
	}()
	annListens.Until(
		"patch",
		`Rose, top to bottom</span> <span class="badge"></span> <span class="presence">`,
	) // Bo is waiting
	m.annSees().Play("c3")
	if page := (<-arrived).Says("Ann played row C, column 3.", "Your move."); page.Link("Wait for the move") != "" {
		t.Error("Bo is asked to wait on his own move")
	}
}

func TestTheServerJudgesTheClock(t *testing.T) {
	m := newMatch(t, "clock", "custom", "minutes", "2", "increment", "5")
	m.play("c3 d2")
	m.advance(100 * time.Second)
	late := m.annSees().Type("time").Says("You have 20 seconds left.", "Bo has 2 minutes left.")
	if clock := late.Find("[data-left]"); clock.Text() != "0:20" ||
		clock.AttrOr("data-warning", "") != "Low on time: under 30 seconds left." {
		t.Errorf("the running clock is %q", clock.Text())
	}
	stream := m.boSees().Listen()
	m.advance(21 * time.Second)
	stream.Until("patch", "ran out of time").Says("Ann ran out of time.", "You win!")
	late.Play("a1").Answered(http.StatusConflict).Shows("#moves", "c3 d2")
}

func TestNoFirstMoveCancelsTheGame(t *testing.T) {
	m := newMatch(t, "clock", "5+3")
	m.play("c3")
	m.advance(24 * time.Hour)
	m.annSees().Says("cancelled, with no result, because Bo made no first move.").Shows("#tally", "You 0, Bo 0")
}

func TestNoEngineOpinionIsOffered(t *testing.T) {
	page := newMatch(t).annSees()
	if page.Offers("Hint") || page.Offers("Computer") {
		t.Error("the page offers the engine")
	}
	page.Type("hint").Answered(http.StatusUnprocessableEntity)
	page.Press("Resign", "do", "computer").Answered(http.StatusUnprocessableEntity).Shows("#moves", "")
}

func TestResigningOnlineAsksFirst(t *testing.T) {
	m := newMatch(t)
	asked := m.boSees().Press("Resign").Says("Resign this game? That gives the win to Ann.")
	m.annSees().Says("Your move.")
	asked.Press("Resign now").Says("You resigned.", "Ann wins")
}

func TestAPrivateLinkMovesTheSeatOnce(t *testing.T) {
	m := newMatch(t)
	old := m.annSees()
	link := strings.TrimPrefix(old.Find("#seat-link").AttrOr("value", ""), origin)
	offered := m.browser().Open(link).Shows("#prompt p", "Play Sky on this device? The other device will only watch.")
	m.annSees().Says("Your move.")

	offered.Press("Move my seat here").Says("Your seat is now on this device.").Play("c3").Shows("#moves", "c3")
	old.Type("resign now").Answered(http.StatusForbidden)
	if notice := m.browser().Open(link).Read("#notice"); !strings.Contains(notice, "has been used") {
		t.Errorf("a spent link says %q", notice)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<img src=x>"{who}&'`
	m := newMatch(t, "name", name, "listed", "on")
	stream := m.boSees().Listen()
	m.play("c3")
	for _, page := range []*webtest.Page{m.boSees(), m.bo.Open("/rooms"), stream.Until("patch", "played")} {
		if !strings.Contains(page.Text(), name) || page.Find("img[src=x]").Length() > 0 {
			t.Errorf("the name is missing or became markup in %q", page.Read("title"))
		}
	}
}

func TestUnknownExpiredAndClosedRoomsSaySo(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	for _, address := range []string{"/rooms/nothing", "/rooms/%00%ff", "/rooms/nothing/events", "/rooms/nothing/wait"} {
		browser.Open(address).Answered(http.StatusNotFound).Shows("h1", "There is no such room")
	}
	browser.Open("/rooms").Press("Create room").Press("Close room").Says("was closed")

	address := browser.Open("/rooms").Press("Create room").Address()
	invited := app.browser().Open(address)
	app.advance(25 * time.Hour)
	invited.Press("Join game").Says("expired")
	browser.Open(address).Answered(http.StatusGone).Says("expired")
}

func TestANameCannotPassForSomebodyElseOrTurnASentenceRound(t *testing.T) {
	for name, want := range map[string]string{
		"You": "Sky (“You”) played", "rose": "Sky (“rose”) played", "bo": "Sky (“bo”) played",
		"\u200b": "Sky played", "\u3164": "Sky played", "مريم": "\u2068مريم\u2069 played",
	} {
		m := newMatch(t, "name", name)
		m.play("c3")
		m.boSees().Says(want)
	}
}

func TestWhatASightedPlayerSeesIsAlsoSaid(t *testing.T) {
	m := newMatch(t, "clock", "5+3")
	m.annSees().Says("Your move.", "10 minutes for your first move")
	m.advance(10 * time.Second) // he has had time to load the page
	m.annSees().Type("turn").Says("Bo is not connected.")
	m.annSees().Type("void").Says("You asked to call the game off")
	m.boSees().Shows("title", "An offer awaits your answer – Hex")
	m.annSees().Type("withdraw").Says("You withdrew").Type("resign now").Type("play again")
	m.boSees().Type("yes").Says("The rematch is on", "You are Sky")
}

func TestAMoveThatMeetsAnOutageIsNotCalledSafe(t *testing.T) {
	m := newMatch(t)
	page := m.annSees()
	m.db.Close()
	if refused := page.Play("c3").Answered(http.StatusServiceUnavailable).Says("may not have arrived"); refused.Link(
		"Try again",
	) == "" {
		t.Error("there is no way back to the room")
	}
}
