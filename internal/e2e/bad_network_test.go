package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

// notingTimers lets a test see how long the script would wait, rather than time it.
const notingTimers = `window.waits = []; const wait = setTimeout;
	window.setTimeout = (f, ms, ...rest) => wait(() => { waits.push(ms); f(...rest) }, ms)`

// behindARelay returns a browser that is to move in a game on a clock.
func behindARelay(t *testing.T) (*tab, *relay, func() *webtest.Page) {
	server := startServer(t)
	line, friend := startRelay(t, server), server.client()
	address := friend.Open("/rooms").Press("Create room", "clock", "5+3").Address()
	b := newBrowser(t, line.addr)
	b.beforeEachPage(notingTimers)
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("f6")
	b.hasMoves("f6")
	return b, line, func() *webtest.Page { return friend.Open(address) }
}

func TestAMoveOrItsAnswerThatIsLostIsSentAgainAndCountsOnce(t *testing.T) {
	b, line, opponent := behindARelay(t)
	said := b.listen()
	line.set(func() { line.losePosts = 1 })
	b.play("e7")
	b.holds("waits.includes(1500)", "the move is sent again within 2 s")
	opponent().Shows("#moves", "f6 e7").Play("d8")
	b.hasMoves("f6 e7 d8")

	line.set(func() { line.loseAnswers = 1 })
	b.play("c9")
	b.says("You played row C, column 9.")
	opponent().Shows("#moves", "f6 e7 d8 c9")
	if got := said(); len(got) != 3 || strings.Contains(fmt.Sprint(got), "could not") {
		t.Errorf("three moves were told as %q", got)
	}
}

func TestASilentDropIsNoticedWithinSixSecondsAndCaughtUpOnWaking(t *testing.T) {
	b, line, opponent := behindARelay(t)
	b.play("e7")
	b.keys("t") // its answer shows that nothing is on its way
	b.says("You are Rose")
	line.set(func() { line.down = true })
	opponent().Play("d8")
	b.says("The connection is lost.")
	b.holds("waits.includes(5500) && $('.uncertain').checkVisibility()", "the silence that ends a stream")

	eval[bool](b, "window.setTimeout = () => 0; for (let id = 0; id < 1e4; id++) clearTimeout(id); true") // asleep
	line.set(func() { line.down = false })
	eval[bool](b, "document.dispatchEvent(new Event('visibilitychange'))")
	b.hasMoves("f6 e7 d8")
	b.holds("!$('#connection').checkVisibility()", "the notice goes")
}

func TestAMoveThatGetsThroughBeforeTheStreamKeepsItsNews(t *testing.T) {
	b, _, opponent := behindARelay(t)
	eval[bool](b, `{ const wait = setTimeout; window.setTimeout = (f, ms) => ms ? 0 : wait(f) } // so that it never tries again
		dispatchEvent(new Event("offline"))`)
	b.says("The connection is lost.")
	b.play("e7")
	b.until("!$('#connection').checkVisibility()")
	b.says("You played row E, column 7.")
	opponent().Play("d8")
	b.hasMoves("f6 e7 d8")
}

func TestIdleConnectionsThatDiedWithTheStreamCostNoTries(t *testing.T) {
	b, line, opponent := behindARelay(t)
	b.play("e7")
	eval[bool](b, `Promise.all([1, 2, 3, 4, 5].map((i) => fetch("/healthz?" + i).then((r) => r.text()))).then(() => true)`)
	line.set(func() { line.forgotten = line.opened })
	opponent().Play("d8")
	b.says("The connection is lost.")
	b.hasMoves("f6 e7 d8")
	b.holds("!waits.includes(4000)", "the first try gets through")
}

func TestAPageWithNoBoardHasItsStatusBackAfterEachDrop(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/tournaments")
	b.press("Create tournament")
	b.says("Invite the players")
	want := "The connection is back. " + b.text("#status")
	for range 2 {
		eval[bool](b, "dispatchEvent(new Event('offline'))")
		b.until("$('#status').textContent.trim() == %q", want)
	}
}

func TestASecondTapWaitsForItsSelection(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.beforeEachPage(`const send = fetch, gate = new Promise((open) => window.letThrough = open);
		window.fetch = (...request) => gate.then(() => send(...request))`)
	b.phone(320, 700)
	b.open("/?opponent=human")
	b.tap("f6")
	b.until("$('.pending')")
	b.tap("f6")
	eval[bool](b, "letThrough(); true")
	b.hasMoves("f6")
}

// differsFromFresh is what a fresh load of the page has that this one lacks, apart from what the script owns.
const differsFromFresh = `fetch(location.href).then((r) => r.text()).then((html) => {
	const [got, want] = [document, new DOMParser().parseFromString(html, "text/html")].map((page) => {
		const main = page.querySelector("main").cloneNode(true);
		main.querySelectorAll("#status, .presence, .answer").forEach((e) => e.remove());
		const describe = (e) => e.tagName + e.getAttributeNames().sort()
			.filter((name) => !["role", "tabindex", "autofocus", "data-shown"].includes(name) && e.getAttribute(name))
			.map((name) => " " + name + "=" + e.getAttribute(name)) + (e.children.length ? "" : e.textContent);
		return [...main.querySelectorAll("*")].map(describe);
	});
	return want.find((element, i) => element != got[i]) ?? got[want.length] ?? "";
})`

func TestTheScriptKeepsARoomEqualToAFreshOne(t *testing.T) {
	server := startServer(t)
	friend, b := server.client(), newBrowser(t, server.addr)
	address := friend.Open("/rooms").Press("Create room", "size", "5", "swap", "on").Address()
	b.beforeEachPage(`window.EventSource = class extends EventSource {
		addEventListener(name, handle) { super.addEventListener(name, (event) => window.deaf || handle(event)) }
	}`)
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	friend.Open(address).Play("c2")
	b.hasMoves("c2")

	rng := rand.New(rand.NewPCG(1, 1))
	for step := range 50 {
		line := []string{"undo", "undo", "accept", "accept", "decline", "describe"}[rng.IntN(6)]
		if rng.IntN(2) == 0 {
			line = fmt.Sprintf("%c%d", 'a'+rng.IntN(5), 1+rng.IntN(5))
		}
		if step == 0 {
			line = "swap"
		}
		if step == 0 || rng.IntN(2) == 0 {
			eval[bool](b, fmt.Sprintf(`$("#text").value = %q; $("#text").form.requestSubmit();
				import($("script").src).then((page) => page.later(() => {})).then(() => true)`, line))
		} else {
			missed := rng.IntN(3) == 0
			if missed {
				eval[bool](b, "window.deaf = true")
			}
			friend.Open(address).Type(line)
			if missed {
				continue
			}
		}
		if eval[bool](b, "Boolean(window.deaf)") {
			eval[bool](b, "window.deaf = false; dispatchEvent(new Event('online'))")
		}
		var difference string
		await(t, func() bool {
			difference = eval[string](b, differsFromFresh)
			return difference == ""
		}, func() string { return fmt.Sprintf("after step %d, %q, the page differs at %s", step, line, difference) })
	}
}

func TestAcceptAnswersTheOfferThatWasPressedThoughItWaitsBehindAnotherForm(t *testing.T) {
	b, opponent := joinedRoom(t)
	opponent().Press("Take back")
	b.until("named('Accept')")
	eval[bool](b, `const send = fetch, gate = new Promise((open) => window.letThrough = open);
		window.fetch = (...request) => gate.then(() => send(...request)); true`)
	b.describe()
	opponent().Press("Withdraw").Press("Ask to call off")
	b.press("Accept")
	b.listen() // the stream's news of the offer may come before the refusal or after it
	eval[bool](b, "letThrough(); true")
	b.until(`said.some((text) => text.includes("another has taken its place"))`)
	b.until("named('Accept')")
}
