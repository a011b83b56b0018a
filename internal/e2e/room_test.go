package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

func TestTwoBrowsersPlayAWholeGame(t *testing.T) {
	server := startServer(t)
	ann, bo := newBrowser(t, server.addr), newBrowser(t, server.addr)
	bo.open("/rooms")
	ann.open("/rooms")
	ann.choose("size", "3")
	ann.click("$('#name')")
	ann.keys("Ann")
	ann.click("$('[name=listed]')")
	ann.press("Create room")
	ann.press("Copy link")
	ann.says("Link copied.")

	bo.press("Ann is waiting") // in the lobby, which was open all along
	bo.press("Join game")
	bo.says("You joined")
	ann.says("Rose joined the game.")
	ann.until("$$('.presence:not(.away)').length == 2")

	said := ann.listen()
	for i, cell := range strings.Fields("b1 a1 b2 c1 a3") {
		mover := []*tab{ann, bo}[i%2]
		mover.until("document.title == 'Your move – Hex'")
		mover.play(cell)
	}
	ann.says("You win!")
	bo.says("Ann wins by joining left to right.")
	if got := said(); len(got) != 5 {
		t.Errorf("five moves were told as %q", got)
	}

	ann.press("Rematch")
	bo.says("Ann offers a rematch.")
	bo.press("Accept")
	ann.says("You are Rose")
	bo.says("You are Sky")
	if got := ann.text("#tally"); got != "You 1, Sky 0" {
		t.Errorf("the score is %q", got)
	}
	bo.open("/rules")
	ann.until("$('.seat-first .presence.away')")
}

func TestAnOnlineGameWithoutScript(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room").Address()
	b.withoutScript()
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("f6")
	b.press("Wait for the move")
	b.says("Sky played row F, column 6. Your move.")
	b.play("e7")
	friend.Open(address).Shows("#moves", "f6 e7")
}

func TestAnOutageIsShownAndCaughtUp(t *testing.T) {
	server := startServer(t)
	var down atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server.addr})
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {}
	line := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(line.Close)

	friend, b := server.client(), newBrowser(t, line.Listener.Addr().String())
	address := friend.Open("/rooms").Press("Create room", "clock", "5+3").Address()
	b.beforeEachPage("window.skipped = 0; const now = Date.now; Date.now = () => now() + skipped")
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("f6")
	b.hasMoves("f6")
	b.play("e7")
	// The stream may show the stone first. Questions queue behind the move, so no post is left to be cut off.
	b.keys("t")
	b.says("You are Rose")

	down.Store(true)
	line.CloseClientConnections()
	b.until("$('#connection').checkVisibility() && $('.uncertain').checkVisibility()")
	b.says("The connection is lost.")
	friend.Open(address).Play("d8")
	down.Store(false)
	b.says("Sky played row D, column 8. Your move.")
	b.holds("!$('#connection').checkVisibility() && !$('.uncertain').checkVisibility()", "the notice goes")

	t.Log("the page's own clock runs out, which it may warn of but not judge")
	said := b.listen()
	// Any patch, such as one for a player's presence, sets the clock to the server's again, so each look skips anew.
	b.until("(skipped += 400000, $('#status').textContent.includes('Low on time'))")
	b.until("(skipped += 400000, $('[data-left]').textContent == '0:00')")
	b.keys("k")
	b.says("minutes")
	if got := said(); len(got) != 2 {
		t.Errorf("said %q, want one warning and one answer", got)
	}
	b.play("a1")
}

func TestManyOpenTabsDoNotBlockTheSite(t *testing.T) {
	server := startServer(t)
	friend, first := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room").Address()
	first.open(address)
	first.press("Join game")
	first.says("You joined")
	last := first
	for range 7 {
		last = first.newTab()
		last.open(address)
	}
	friend.Open(address).Play("f6")
	last.hasMoves("f6")
	last.play("e7")
	first.hasMoves("f6 e7")
}

func TestTheOpponentsMoveLeavesTheQuestionBeforeResigningOpen(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room").Address()
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	b.press("Resign")
	b.until("document.activeElement == named('Keep playing')")
	friend.Open(address).Play("f6")
	b.hasMoves("f6")
	b.holds("document.activeElement == named('Keep playing')", "the question keeps the focus")
	b.press("Resign now")
	b.says("You resigned.")
}

func TestAClockStartsAfreshEvenFromTheSameReading(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room", "clock", "3+2").Address()
	b.beforeEachPage("window.skipped = 0; const now = Date.now; Date.now = () => now() + skipped")
	// The stream's first event would put the clock back.
	b.beforeEachPage("window.EventSource = class extends EventTarget { close() {} }")
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	for range 2 {
		eval[bool](b, "$('.clock').dataset.left = 100000; true")
		b.until("$('.clock').textContent.startsWith('1:3')")
		eval[float64](b, "skipped += 60000")
		b.until("$('.clock').textContent.startsWith('0:')")
	}
}

func TestALongNameLeavesAnOfferInViewAndEveryCellFree(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room", "name", strings.Repeat("W", 40)).Address()
	b.phone(390, 844)
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("f6").Press("Take back")
	b.says("asks to take back")
	eval[bool](b, "scrollTo(0, 0); true")
	b.holds(pageFits+" && "+noCellIsCovered, "at the top of the page")
	eval[bool](b, "scrollTo(0, 600); true")
	b.holds("box(named('Accept')).top >= 0 && box(named('Decline')).right <= 390", "further down")
}

func TestTheLobbyKeepsTheFocusAsItsRowsMove(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	for range 2 {
		b.open(friend.Open("/rooms").Press("Create room").Address())
		b.press("Join game")
		b.says("You joined")
	}
	b.open("/rooms")
	rows := eval[[]string](b, "$('#mine a').focus(); $$('#mine a').map((a) => a.pathname)")
	friend.Open(rows[1]).Play("f6")
	b.until("$('#mine a').pathname == %q && document.activeElement.pathname == %q", rows[1], rows[0])
}
