package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestReviewingAGameByKeysAndGraph(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&size=3")
	b.play("a1 b2 c1 a3 b1 c2")
	b.press("Review")
	b.says("Move 6 of 6.")
	b.press("Analyse")
	b.until("document.activeElement.id === 'summary' && $('.script')")
	b.holds("!$('#working').offsetParent", "the progress bar has gone")
	eval[bool](b, "window.samePage = true")

	b.keys(kb.ArrowLeft + kb.ArrowLeft)
	b.says("Move 4 of 6.")
	b.click("$('#graph')")
	b.says("Move 3 of 6.")
	b.click(cellNamed("c3"))
	b.says("In a variation")
	b.keys("g")
	b.says("Move 3 of 6.")
	b.keys("f")
	b.says("Move 4 of 6.")
	b.holds("window.samePage && location.search.includes('node=4')", "the address follows, with no page load")
	if b.focused() != "c3" {
		t.Errorf("the focus has moved to %s", b.focused())
	}
	b.keys("zf")
	b.says("No move comes after")
	b.keys("bbbv") // the refusal has left the focus on the board
	b.says("In a variation")
}

func TestBuildingAStudyWithoutLeavingThePage(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/review?size=5&moves=c3,c2&first=Ann")
	eval[bool](b, "window.samePage = true")
	b.press("Turn the board")
	b.says("turned round")
	b.click(cellNamed("b2"))
	b.says("In a variation")
	b.keys(kb.ArrowRight)
	if b.focused() != "b1" {
		t.Errorf("on a turned board, Right leads from b2 to %s", b.focused())
	}

	// A comment is saved when its box is left, and stays with its move.
	b.click("$('#comment')")
	b.keys("Ab" + kb.ArrowLeft + "c")
	b.press("Back")
	b.says("Move 2 of 2.")
	b.holds("$('#comment').value === '' && location.pathname.startsWith('/studies/')", "the study has its own address")
	b.keys(kb.ArrowLeft)
	b.says("Move 1 of 2.")
	b.press("End")
	b.says("Move 2 of 2.")
	b.press("b2")
	b.until("$('#comment').value === 'Acb'")

	// One that is refused, since another tab has changed the study, outlasts its box.
	eval[bool](b, "$('#annotation [name=revision]').value = 0; true")
	b.click("$('#comment')")
	b.keys("d")
	b.press("Back")
	b.until("$('#unsaved').offsetParent && $('#unsaved p').textContent === 'Acbd'")
	b.press("b2")
	b.says("In a variation")

	b.press("Copy link")
	b.says("copied")
	b.click("$('#text')")
	b.keys("play on" + kb.Enter)
	b.says("You are Rose")
	b.holds("window.samePage", "no page was loaded")
}
