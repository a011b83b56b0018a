//go:build linux

package e2e

import (
	_ "embed"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/safari15.js
var safari15 string

func TestJourneysWithoutWhatSafari15Lacks(t *testing.T) {
	p := startProxy(t, startServer(t))
	first := newBrowser(t, p.addr)
	for _, journey := range journeys {
		t.Run(journey.name, func(t *testing.T) {
			b := (&tab{t: t, ctx: first.ctx, site: first.site}).newTab()
			b.must(chromedp.Call(b.ctx, network.ClearBrowserCookies, chromedp.Void{}))
			b.prefers("prefers-color-scheme", "dark")
			b.beforeEachPage(safari15)
			journey.run(b, p)
			b.holds("!AbortSignal.timeout", "the features are gone")
		})
	}
}
