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
	b.says("In your line")
	b.keys("g")
	b.says("Move 3 of 6.")
	b.keys("f")
	b.says("Move 4 of 6.")
	b.holds("window.samePage && location.search.endsWith('ply=4')", "the address follows, with no page load")
	if b.focused() != "c3" {
		t.Errorf("the focus has moved to %s", b.focused())
	}
	eval[bool](b, "history.back(); true")
	b.says("In your line")
}
