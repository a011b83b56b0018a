package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hex/internal/testkit/webtest"
)

// joinedRoom returns a browser and its opponent, after a move each.
func joinedRoom(t *testing.T) (*tab, func() *webtest.Page) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room").Address()
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("f6")
	b.hasMoves("f6")
	b.play("e7")
	b.click("$('#text')")
	return b, func() *webtest.Page { return friend.Open(address) }
}

func TestYesToResigningDoesNotAcceptAnOfferThatCameSince(t *testing.T) {
	b, opponent := joinedRoom(t)
	b.keys("resign" + kb.Enter)
	b.says("Type yes or no.")
	opponent().Play("a1")
	b.hasMoves("f6 e7 a1")
	b.keys("no" + kb.Enter) // the question outlasts a move
	b.until("named('Ask to call off')")
	b.keys("resign" + kb.Enter)
	b.says("Type yes or no.")
	opponent().Press("Ask to call off")
	b.says("asks to call the game off")
	b.keys("yes" + kb.Enter)
	b.says("Two questions are open")
	opponent().Says("You asked to call the game off")
}

func TestAnOfferCannotChangeUnderTheFingerOrTheKeys(t *testing.T) {
	b, opponent := joinedRoom(t)
	// The page's timers wait to be run by the test.
	eval[bool](b, "window.timers = []; window.setTimeout = (f, ms) => ms == 1000 ? timers.push(f) : ms || f(); true")
	opponent().Press("Take back")
	b.until("named('Accept')")
	b.keys("ye")
	opponent().Press("Withdraw").Press("Ask to call off")
	b.says("asks to call the game off")
	b.holds("$('[value=accept]').disabled", "a tap meant for the takeback would void the game")
	eval[bool](b, "timers.forEach((f) => f()); true")
	b.keys("s" + kb.Enter)
	b.says("another has taken its place")
	b.press("Accept")
	b.says("called off by agreement")
}

func (b *tab) back() { b.t.Helper(); eval[bool](b, "history.back(); true") }

func TestWithoutScriptBackNeverAsksToSendAFormAgain(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.withoutScript()
	b.open("/?opponent=human&size=5")
	b.play("c3")
	b.describe()
	b.says("needs at least")
	b.click(cellNamed("c3"))
	b.says("already taken")
	b.press("Resign")
	b.press("Resign now")
	b.says("resigned")
	b.back()
	b.until("$('#status').textContent.includes('resigned')")
	b.back()
	b.says("already taken")
	b.back()
	b.says("needs at least")

	b.open("/import")
	b.click("$('#record')")
	b.keys("(;SZ[5];B[a1])(;SZ[5];B[b2])")
	b.press("Import")
	b.click("$('#games a')")
	b.says("Move 1 of 1")
	b.back()
	b.until("$$('#games a').length == 2")
}

func TestTheFocusStaysNearAfterTryAgainAndAtAReviewsEnd(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/learn/connecting/1")
	b.play("c4")
	b.press("Try again")
	b.says("Took back")
	b.until("document.activeElement.closest('#board')")
	b.open("/review?size=3&moves=b1,a1,b2,c1,a3&ply=4")
	b.press("Forward")
	b.says("Move 5 of 5")
	b.holds("document.activeElement == named('Forward')", "at the last move")
}
