package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestThePhonesFirstPageIsShortAndItsGreetingMovesNoCell(t *testing.T) {
	server := startServer(t)
	for _, screen := range [][2]int64{{390, 844}, {320, 700}} {
		b := newBrowser(t, server.addr)
		b.phone(screen[0], screen[1])
		b.open("/")
		height := eval[int](b, "document.documentElement.scrollHeight")
		if t.Logf("%v: the page is %d px long", screen, height); height > 1300 {
			t.Errorf("%v: the page is too long", screen)
		}
		b.holds("$$('#top a').every((a) => box(a).bottom <= 48 && box(a).width >= 24)", "the navigation is one row")
		b.holds("box(named('First lesson')).bottom <= box($('#board')).top", "the greeting is clear of the board")
		top := eval[float64](b, "box($('#board')).top")
		b.play("a1")
		b.holds(fmt.Sprintf("!named('First lesson') && box($('#board')).top == %v", top), "the greeting goes quietly")
	}
}

func TestWithoutScriptTheOpponentsSeatOpensTheSettings(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.withoutScript()
	for _, screen := range [][2]int64{{1280, 720}, {390, 844}, {667, 375}} {
		for _, side := range [][2]string{{"first", "second"}, {"second", "first"}} {
			b.resize(screen[0], screen[1])
			b.open("/?side=" + side[0])
			b.holds(fmt.Sprintf("JSON.stringify(box($('.seat-%s'))) == JSON.stringify(box($('#settings summary')))",
				side[1]), fmt.Sprint("the control is the seat, at ", screen))
			b.click("$('.seat-" + side[1] + "')")
			b.until("$('#difficulty').checkVisibility() && box($('#difficulty')).bottom <= innerHeight")
		}
	}
	b.choose("difficulty", "hard")
	b.press("Apply")
	b.until("$('.detail').textContent == 'Hard · 11×11'")
}

func TestTheTypingBoxOpensForTheKeyboardAndMovesNothing(t *testing.T) {
	const isOpen = "$('#text').checkVisibility({opacityProperty: true})"
	b := newBrowser(t, startServer(t).addr)
	b.open(twoOnTheBoard)
	b.holds("!"+isOpen+" && !$('#keys dl').checkVisibility()", "at first the box and the keys take no room")
	places := "$$('#history, #actions, #leave').map((e) => box(e).y).join()"
	before := eval[string](b, places)
	eval[bool](b, "named('New game').focus(); true")
	b.keys(kb.Tab)
	b.holds(fmt.Sprintf("%s && %s == %q", isOpen, places, before), "Tab opens the box")
	b.keys("f6")
	b.press("Send")
	b.hasMoves("f6")
	b.press("Keys and questions")
	b.until("$('#keys dl').checkVisibility() && !" + isOpen)
}
