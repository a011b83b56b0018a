//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hex/internal/testkit/webdriver"
)

// webDriver drives Firefox and WebKit.
type webDriver struct{ *webdriver.Session }

var webDriverKeys = strings.NewReplacer(
	kb.Enter, webdriver.Enter, kb.Escape, webdriver.Escape,
	kb.ArrowLeft, webdriver.ArrowLeft, kb.ArrowUp, webdriver.ArrowUp,
	kb.ArrowRight, webdriver.ArrowRight, kb.ArrowDown, webdriver.ArrowDown,
)

func (d webDriver) Type(keys string) error { return d.Session.Type(webDriverKeys.Replace(keys)) }

// runJourneysByWebDriver starts the browser only once, as that is slow. A host name for each journey keeps
// their cookies apart.
func runJourneysByWebDriver(t *testing.T, start func(*testing.T, *proxy) *webdriver.Session) {
	p := startProxy(t, startServer(t))
	session := start(t, p)
	t.Log(session.Browser)
	for i, journey := range journeys {
		t.Run(journey.name, func(t *testing.T) {
			journey.run(&tab{t: t, driver: webDriver{session}, site: fmt.Sprintf("http://journey%d.hex.test", i)}, p)
		})
	}
}
