//go:build linux

package e2e

import (
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// journeys are what must work in every browser. Each starts with no cookies, on a system set to dark.
var journeys = []struct {
	name string
	run  func(*tab, *proxy)
}{
	{"playing the computer by click, key and typed line", playTheComputer},
	{"an online game with an offer and a rematch", playOnline},
	{"the steps of a review", stepThroughAReview},
	{"a step of a lesson", solveALessonStep},
	{"the board has its colours in dark and light", seeTheColours},
	{"Undo while the computer thinks is no outage", undoWhileTheComputerThinks},
	{"Back shows the game as it is now", goBackToAGame},
	{"Back to a room catches up and listens again", goBackToARoom},
}

func playTheComputer(b *tab, _ *proxy) {
	b.open("/?size=7&difficulty=easy")
	b.holds("!isSecureContext", "the site is plain HTTP")
	said := b.listen()
	b.play("d4")
	b.says("Your move.")
	if got := said(); len(got) != 2 || got[0] != "You played row D, column 4." {
		b.t.Errorf("the move and its reply were said as %q", got)
	}

	b.click("$('#text')")
	b.keys("turn" + kb.Enter)
	b.says("You are Sky")
	b.keys(kb.Escape)
	b.until("document.activeElement == cell('d4')")
	key, next := kb.ArrowRight, "d5"
	if eval[bool](b, "cell('d5').matches('.taken')") {
		key, next = kb.ArrowUp, "c4"
	}
	b.keys(key + kb.Enter)
	b.until("$$('#moves li').length == 4 && $$('#moves li')[2].textContent.trim() == %q", next)
	b.holds("document.activeElement == "+cellNamed(next), "the focus stays on its cell")
	b.keys("d")
	b.says("needs at least")

	b.choose("size", "5")
	b.until("$$('[name=cell]').length == 25 && location.search.includes('size=5')")
	b.holds("window.said", "no page was loaded")
}

func playOnline(b *tab, p *proxy) {
	b.open("/rooms")
	b.choose("size", "3")
	b.choose("clock", "5+3")
	b.press("Create room")
	b.press("Copy link")
	b.says("Link copied.")
	friend, address := p.server.client(), eval[string](b, "window.samePage = true; location.pathname")
	friend.Open(address).Press("Join game", "name", "Bo")
	b.says("Bo joined the game.")

	b.play("b1")
	friend.Open(address).Play("c3")
	b.says("Bo played row C, column 3. Your move.")
	friend.Open(address).Press("Take back")
	b.says("Bo asks to take back")
	b.press("Accept")
	b.hasMoves("b1")
	b.holds("!cell('c3').matches('.taken') && $$('#board .stone').length == 1", "the stone has gone")

	friend.Open(address).Play("a1")
	b.hasMoves("b1 a1")
	b.play("b2")
	b.press("Resign")
	b.until("document.activeElement == named('Keep playing')")
	friend.Open(address).Play("c1")
	b.hasMoves("b1 a1 b2 c1")
	b.press("Keep playing") // the question outlasts the opponent's move
	b.until("!named('Keep playing')")
	b.play("a3")
	b.says("You win!")
	b.holds("window.samePage && $('.chain')", "the chain is shown, with no page load")

	friend.Open(address).Press("Rematch")
	b.says("Bo offers a rematch.")
	b.press("Accept")
	b.says("You are Rose")
	friend.Open(eval[string](b, "location.pathname")).Play("b2")
	b.hasMoves("b2")
}

func stepThroughAReview(b *tab, _ *proxy) {
	b.open("/review?size=3&moves=a1,b2,c1,a3,b1,c2&ply=6")
	eval[bool](b, "window.samePage = true")
	b.keys(kb.ArrowLeft + kb.ArrowLeft)
	b.says("Move 4 of 6.")
	b.click("$('#steps [value=forward]')")
	b.says("Move 5 of 6.")
	b.holds("$$('#board .taken').length == 5", "the board follows")
	b.holds("window.samePage && location.search.endsWith('ply=5')", "the address follows, with no page load")
	b.click(cellNamed("c3"))
	b.says("In a variation")
}

func solveALessonStep(b *tab, _ *proxy) {
	b.open("/learn")
	b.press("The bridge")
	b.says("Your move.")
	b.play("c4")
	b.says("c4 loses.")
	b.press("Try again")
	b.says("Took back c4 and b3.")
	for _, name := range strings.Fields("b3 d1") {
		b.play(name)
		b.until("!$('[data-automatic]')")
	}
	b.play("b5")
	b.says("Solved!")
	b.press("Next step")
	b.until("$('h1').textContent == 'Cross by bridges'")
}

func seeTheColours(b *tab, _ *proxy) {
	b.open("/?opponent=human&size=5")
	b.play("a1 b2")
	const stones = "rgb(134, 203, 247) rgb(189, 38, 96)"
	hasColours := func(theme, cells string) {
		b.t.Helper()
		b.until("document.documentElement.dataset.theme == %q && $('#board')", theme)
		got := eval[string](b, `[".cells", ".first .stone", ".second .stone"]
			.map((part) => getComputedStyle($("#board " + part)).fill).join(" ")`)
		if want := cells + " " + stones; got != want {
			b.t.Errorf("with the theme %q, the cells and stones are %s, want %s", theme, got, want)
		}
	}
	hasColours("system", "rgb(35, 42, 58)")
	b.press("Preferences")
	b.click("$('[name=theme][value=light]')")
	b.press("Save")
	hasColours("light", "rgb(255, 253, 249)")
}

func undoWhileTheComputerThinks(b *tab, p *proxy) {
	b.open("/?size=7")
	said := b.listen()
	p.holdComputer(func() {
		b.play("d4")
		await(b.t, func() bool { return p.thinking.Load() > 0 }, func() string { return "the computer was not asked" })
		b.press("Undo")
		b.says("Took back d4.")
	})
	if got := said(); len(got) != 2 {
		b.t.Errorf("said %q, want only the move and its undoing", got)
	}
}

func leaveForTheRules(b *tab) {
	b.t.Helper()
	b.click("$('#top [href$=rules]')")
	b.until("location.pathname == '/rules'")
}

func goBackToAGame(b *tab, _ *proxy) {
	const game = "/?opponent=human&size=5"
	b.open(game)
	b.play("a1")
	leaveForTheRules(b)
	b.open(game)
	b.play("b2")
	b.back()
	b.until("location.pathname == '/rules'")
	b.back()
	b.hasMoves("a1 b2")
	b.play("c3")
	b.hasMoves("a1 b2 c3")
}

func goBackToARoom(b *tab, p *proxy) {
	friend := p.server.client()
	address := friend.Open("/rooms").Press("Create room").Address()
	b.open(address)
	b.press("Join game")
	b.says("You joined")
	// Storage outlasts the page, whether Back restores it or loads it again.
	eval[bool](b, `new MutationObserver(() => sessionStorage.said += $("#status").textContent)
		.observe($("#status"), {childList: true}); sessionStorage.said = ""; true`)
	leaveForTheRules(b)
	friend.Open(address).Play("f6")
	b.back()
	b.hasMoves("f6")
	b.play("e7")
	friend.Open(address).Play("d8")
	b.says("Sky played row D, column 8. Your move.")
	if said := eval[string](b, "sessionStorage.said"); strings.Contains(said, "connection is lost") {
		b.t.Errorf("leaving or coming back was announced as an outage: %q", said)
	}
}
