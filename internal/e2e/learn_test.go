package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestALessonAndAPuzzleOnANarrowPhone(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.resize(320, 700)
	const fits = "document.documentElement.scrollWidth <= innerWidth"
	b.open("/rules")
	const shownLinks = "$$('#top a').map(box).filter((link) => link.width > 1)"
	b.holds(shownLinks+".every((link, _, all) => link.top < all[0].bottom)", "the navigation bar is one line")
	b.press("Learn")
	b.until("$('#lessons')")
	b.holds(fits, "the list fits")
	b.press("The bridge")
	b.says("Your move.")

	const boardTop = "box($('#board')).top + scrollY"
	top, said := eval[float64](b, boardTop), b.listen()
	b.play("c4")
	b.says("c4 loses.")
	if got := said(); len(got) != 2 || got[0] != "You played row C, column 4." {
		t.Errorf("the move and its refutation were said as %q", got)
	}
	b.holds(fits+" && document.activeElement == cell('c4')", "the page fits, and the focus stays")
	b.press("Try again")
	b.says("Took back c4 and b3.")
	b.keys("n") // the focus is back on the board, so its keys work
	b.until("!$('#status').textContent.includes('Took back')")

	b.click("$('#text')")
	b.keys("b3" + kb.Enter + "d1" + kb.Enter)
	b.hasMoves("c2 d2 b4 c3 b3 c1 d1 a5")
	if now := eval[float64](b, boardTop); now != top {
		t.Errorf("the board moved from %v to %v", top, now)
	}
	b.open(eval[string](b, "location.pathname + location.search")) // a reload keeps the attempt
	b.play("b5")
	b.says("Solved!")
	b.press("Next step")
	b.until("$('h1').textContent == 'Cross by bridges' && $$('.stops .solved').length == 1")

	b.open("/learn/puzzles/1")
	said = b.listen()
	for b.text("#prompt p") != "Solved" {
		b.press("Hint")
		b.until("$('.suggested')")
		b.play(eval[string](b, "$('[aria-label$=suggested]').value"))
		b.until("!$('[data-automatic]')")
	}
	hasBoth := func(s string) bool { return strings.Contains(s, "is the winning move. The computer played") }
	if !slices.ContainsFunc(said(), hasBoth) {
		t.Errorf("the puzzle was said as %q", said())
	}
	b.open("/learn")
	b.holds("$$('#puzzles .solved').length == 1", "the puzzle is ticked")
}
