package e2e

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"hex/internal/testkit/needs"
)

// browserFlags keep Chromium off the network. hex.test is a plain-HTTP site
// that is not localhost, to which browsers allow less, as on a home network.
var browserFlags = map[string]any{
	"disable-gpu": true, "disable-quic": true, "no-first-run": true, "disable-background-networking": true,
	"disable-component-update": true, "disable-sync": true, "password-store": "basic",
	"host-resolver-rules": "MAP hex.test 127.0.0.1, MAP * ~NOTFOUND",
	"no-sandbox":          os.Geteuid() == 0, // Chromium will not start as root otherwise
	// The first two are chromedp's own. The others cost each window a process for its address bar.
	"disable-features": "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
}

func chromium(t testing.TB) string {
	return needs.Program(t, "apt-get install chromium", "chromium", "chromium-browser", "google-chrome")
}

func siteAt(addr string) string { return "http://" + strings.Replace(addr, "127.0.0.1", "hex.test", 1) }

// A tab is a page in a real browser. Anything on its console fails the test.
type tab struct {
	t      *testing.T
	driver driver
	site   string
	// ctx serves what only Chromium can do. It is nil in other browsers.
	ctx context.Context
}

// newBrowser starts a browser with no cookies, at 1280x720.
func newBrowser(t *testing.T, addr string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium(t)), chromedp.WSURLReadTimeout(waitLimit))
	for name, value := range browserFlags {
		options = append(options, chromedp.Flag(name, value))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return (&tab{t: t, ctx: allocator, site: siteAt(addr)}).newTab()
}

// newTab opens another tab, by default with the same cookies.
func (b *tab) newTab(options ...chromedp.ContextOption) *tab {
	ctx, cancel := chromedp.NewContext(b.ctx, options...)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			// Chromium lists every answer that is not a success, and refusals are meant.
			if err == nil && m.Source != "network" {
				b.t.Errorf("console: %v", m)
			}
		}
	}()
	b.t.Cleanup(func() { chromedp.Cancel(ctx); cancel(); <-done })
	next := &tab{t: b.t, driver: devTools{ctx}, ctx: ctx, site: b.site}
	next.resize(1280, 720)
	return next
}

func (b *tab) must(_ any, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(nil, chromedp.Do(b.ctx, steps...))
}

func (b *tab) open(address string) {
	b.t.Helper()
	b.must(nil, b.driver.Navigate(b.site+address))
	b.until("true")
}

func (b *tab) resize(width, height int64) { b.do(chromedp.EmulateViewport(width, height)) }

func (b *tab) phone(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *tab) withoutScript() {
	params := emulation.SetScriptExecutionDisabledParams{Value: true}
	b.must(chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, params))
}

func (b *tab) prefers(feature, value string) {
	params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}
	b.must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, params))
}

// beforeEachPage runs a script ahead of the page's own.
func (b *tab) beforeEachPage(script string) {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	b.must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, params))
}

// helpers are in scope for every expression.
const helpers = `
	const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
	const cell = (name) => $("button[name=cell][value=" + name + "]");
	const named = (text) => $$("button, a, summary")
		.find((e) => e.checkVisibility() && !e.disabled && e.textContent.trim().startsWith(text));
	const box = (e) => e.getBoundingClientRect();`

func tryEval[T any](b *tab, expression string) (T, error) {
	var value T
	err := b.driver.Evaluate("{"+helpers+expression+"}", &value)
	return value, err
}

func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := tryEval[T](b, expression)
	b.must(value, err)
	return value
}

// isLoaded holds once a person could use the page. Autofocus acts a frame after the load, and Chromium
// complains if a test moves the focus first. It never acts in a hidden tab, or where the address has a target.
const isLoaded = `(window.wasLoaded ||= document.readyState == "complete" &&
	(!$("[autofocus]") || document.activeElement != document.body || document.hidden || Boolean($(":target"))))`

// until waits for an expression to hold, across page loads too.
func (b *tab) until(format string, args ...any) {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	await(b.t, func() bool {
		holds, _ := tryEval[bool](b, isLoaded+" && Boolean("+expression+")")
		return holds
	}, func() string { return fmt.Sprintf("waited for %s; the status is %q", expression, b.text("#status")) })
}

func (b *tab) text(selector string) string {
	return eval[string](b, "$("+strconv.Quote(selector)+")?.textContent.trim() ?? ''")
}

func (b *tab) says(phrase string) {
	b.t.Helper()
	b.until("$('#status').textContent.includes(%q)", phrase)
}

func (b *tab) hasMoves(moves string) {
	b.t.Helper()
	b.until("$('#moves').textContent.trim() == %q", moves)
}

// centreOf scrolls an element into view, and returns its middle.
func (b *tab) centreOf(element string) (x, y float64) {
	b.t.Helper()
	b.until("%s", element)
	at := eval[[2]float64](b, "const e = "+element+`; e.scrollIntoView({block: "nearest", inline: "nearest"});
		const r = box(e); [r.x + r.width / 2, r.y + r.height / 2]`)
	return at[0], at[1]
}

func (b *tab) click(element string) { b.t.Helper(); b.must(nil, b.driver.Click(b.centreOf(element))) }
func (b *tab) press(text string)    { b.t.Helper(); b.click(fmt.Sprintf("named(%q)", text)) }
func (b *tab) tap(name string)      { b.t.Helper(); b.do(chromedp.TapXY(b.centreOf(cellNamed(name)))) }
func (b *tab) keys(keys string)     { b.t.Helper(); b.must(nil, b.driver.Type(keys)) }

func cellNamed(name string) string { return fmt.Sprintf("cell(%q)", name) }

// play clicks cells, waiting for each stone to appear.
func (b *tab) play(cells string) {
	b.t.Helper()
	for name := range strings.FieldsSeq(cells) {
		b.click(cellNamed(name))
		b.until("%s.matches('.taken')", cellNamed(name))
	}
}

func (b *tab) choose(menu, value string) {
	b.t.Helper()
	if eval[bool](b, fmt.Sprintf("$('#%s').closest('#settings')?.open === false", menu)) {
		b.press("Game settings")
	}
	eval[bool](b, fmt.Sprintf(`const menu = $("#%s"); menu.focus(); menu.value = %q;
		menu.dispatchEvent(new Event("change", {bubbles: true}))`, menu, value))
}

// describe opens the typing box, where that button is.
func (b *tab) describe() { b.t.Helper(); b.click("$('#text')"); b.press("Describe") }

func (b *tab) focused() string {
	return eval[string](b, "const e = document.activeElement; e.id || e.value || e.tagName")
}

// holds fails the test at once unless an expression is true.
func (b *tab) holds(expression, complaint string) {
	b.t.Helper()
	if !eval[bool](b, "Boolean("+expression+")") {
		b.t.Errorf("%s: %s is false", complaint, expression)
	}
}

// listen records all that the live region says from now on, and returns a way to read it.
func (b *tab) listen() func() []string {
	eval[bool](b, `window.said = []; const live = $("#status");
		new MutationObserver(() => said.push(live.textContent))
			.observe(live, {childList: true, characterData: true, subtree: true}); true`)
	return func() []string { return eval[[]string](b, "said") }
}
