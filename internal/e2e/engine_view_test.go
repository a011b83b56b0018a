package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// holdViews keeps the script's requests for the engine's view waiting, until releaseViews is called.
const holdViews = `{
	const held = new Promise((release) => (window.releaseViews = release)), send = fetch;
	window.fetch = async (address, options) => {
		if (String(address).includes("only=engine")) await held;
		return send(address, options);
	};
}`

func TestTheEnginesViewFollowsStepsAndNeverHoldsThemUp(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.beforeEachPage(holdViews)
	b.open("/review?size=9&moves=c2,e5,f6,d6")
	b.press("Engine")
	b.says("view is on")
	b.keys(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)
	b.says("Move 1 of 4.")
	b.holds("!$('#candidates g')", "no move is marked before the answer")

	eval[bool](b, "releaseViews(); true")
	b.until("$('#candidates g')")
	b.holds("$('#engine-caption').textContent.includes('Rose')", "the view is of the latest position")
	b.says("Best for Rose is")
	b.click("$('#deeper')")
	b.until("$('#engine-caption').textContent.includes('Depth 2')")
	b.holds("!location.search.includes('depth')", "looking deeper loads no page")

	b.click("$('#engine li + li button')")
	b.until("$('#engine-caption').textContent.includes('Sky')")
	b.holds("document.activeElement.closest('#engine li')", "the focus stays in the list")
}
