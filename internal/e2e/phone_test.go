package e2e

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

//go:embed testdata/flaws.js
var findFlaws string

// asInOldBrowsers takes out every @supports rule, and defines restore to put them back.
const asInOldBrowsers = `
	const undo = [];
	const strip = (parent) => [...parent.cssRules].forEach((rule) => {
		if (rule instanceof CSSMediaRule) strip(rule);
		if (!(rule instanceof CSSSupportsRule)) return;
		const at = [...parent.cssRules].indexOf(rule), text = rule.cssText;
		undo.unshift(() => parent.insertRule(text, at));
		parent.deleteRule(at);
	});
	strip(document.styleSheets[0]);
	const restore = () => undo.forEach((step) => step());`

func TestNothingOverlapsOrLeavesAPhonesScreen(t *testing.T) {
	for _, mode := range []string{"with script", "without script"} {
		t.Run(mode, func(t *testing.T) {
			server := startServer(t, "--rate-limit", "0")
			b := newBrowser(t, server.addr)
			if mode == "without script" {
				b.withoutScript()
			}
			b.phone(390, 844)
			tour{b, server, b.hasNoFlaws}.everywhere()
		})
	}
}

func (b *tab) hasNoFlaws(state string) {
	b.t.Helper()
	for _, screen := range [][2]int64{{320, 700}, {390, 844}} {
		b.phone(screen[0], screen[1])
		flaws := eval[[]string](b, fmt.Sprintf(`
			const find = () => (scrollTo(0, 0), (%s)(%d, %d)), now = find();
			%s
			const old = find().filter((flaw) => !now.includes(flaw));
			restore();
			[...now, ...old.map((flaw) => flaw + " in an old browser")]`,
			findFlaws, screen[0], len(longName), asInOldBrowsers))
		if len(flaws) > 0 {
			b.t.Errorf("%s, at %d px:\n%s", state, screen[0], strings.Join(flaws, "\n"))
		}
	}
}

func TestALargeBoardCanBeSeenWhole(t *testing.T) {
	const whole = "!(" + boardScrolls + ") && $('.board-frame').scrollHeight <= $('.board-frame').clientHeight && " +
		"box($('.board')).height <= innerHeight"
	server := startServer(t)
	for _, key := range []struct{ control, press string }{{"$('#whole')", " "}, {"named('Show ')", kb.Enter}} {
		b := newBrowser(t, server.addr)
		if key.press == kb.Enter {
			b.withoutScript()
		}
		toggle := func() { eval[bool](b, key.control+".focus(); true"); b.keys(key.press) }
		b.phone(390, 844)
		b.open("/?opponent=human&size=19")
		b.holds(boardScrolls, "at first")
		toggle()
		b.until(whole)
		b.play("s19 a1")
		for _, screen := range [][2]int64{{320, 568}, {844, 390}, {390, 844}} {
			b.phone(screen[0], screen[1])
			b.holds(whole+" && "+pageFits, fmt.Sprint("after a move, at ", screen))
		}
		toggle()
		b.until(boardScrolls)
	}
}

func TestALargeSwapMapCanBeSeenWhole(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.phone(320, 568)
	b.open("/swap-map?size=19")
	b.holds(boardScrolls, "at first")
	eval[bool](b, "named('Show the whole').focus(); true")
	b.keys(kb.Enter)
	b.until("$$('.board button').length == 361 && !(" + boardScrolls + ") && " + pageFits)
}

func TestALongAnswerUnfolds(t *testing.T) {
	const cut = "$('#status').scrollHeight > $('#status').clientHeight"
	b := newBrowser(t, startServer(t).addr)
	b.withoutScript()
	b.phone(390, 844)
	b.open(twoOnTheBoard)
	b.play("c2 f6 h3 d9")
	b.holds("!$('.more').checkVisibility()", "a short status has no more to show")
	top := eval[float64](b, "box($('#board')).top + scrollY")
	b.describe()
	b.says("needs at least")
	b.holds(fmt.Sprintf("%s && box($('#board')).top + scrollY == %v", cut, top), "the board stays where it was")
	b.click("$('.more')")
	b.until("!(%s) && $('.more').innerText == 'Show less'", cut)
}

func TestTheSavedThemeOverridesTheSystems(t *testing.T) {
	const light, dark = "rgb(245, 242, 236) rgb(255, 253, 249) light", "rgb(18, 22, 31) rgb(35, 42, 58) dark"
	b := newBrowser(t, startServer(t).addr)
	for theme, wants := range map[string][2]string{
		"system": {light, dark}, "light": {light, light}, "dark": {dark, dark},
	} {
		b.open("/preferences")
		b.click(fmt.Sprintf("$('[name=theme][value=%s]')", theme))
		b.press("Save")
		b.until("$('#board')")
		for i, scheme := range []string{"light", "dark"} {
			b.prefers("prefers-color-scheme", scheme)
			got := eval[string](b, `const page = getComputedStyle($("html"));
				[page.backgroundColor, getComputedStyle($(".cells")).fill, page.colorScheme].join(" ")`)
			if got != wants[i] {
				t.Errorf("theme %s on a %s system: the page and cells are %s, want %s", theme, scheme, got, wants[i])
			}
		}
	}
}
