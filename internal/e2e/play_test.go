package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAWholeGameAgainstTheComputer(t *testing.T) {
	server := startServer(t)
	for _, script := range []bool{true, false} {
		b := newBrowser(t, server.addr)
		if !script {
			b.withoutScript()
		}
		b.open("/?size=4&side=second")
		if !script {
			b.press("Computer")
		}
		eval[bool](b, "window.samePage = true")
		for b.says("The computer played"); !strings.Contains(b.text("#status"), " win"); {
			b.play(eval[string](b, "$('[aria-label$=empty]').value"))
			b.until("/Your move| win/.test($('#status').textContent)")
		}
		if tally := b.text("#tally"); tally != "You 0, Computer 1" && tally != "You 1, Computer 0" {
			t.Errorf("script %v: the tally is %q", script, tally)
		}
		if samePage := eval[bool](b, "window.samePage === true"); samePage != script {
			t.Errorf("script %v: stayed on the same page: %v", script, samePage)
		}
		b.holds("$('.chain') && $$('[aria-label$=chain]').length >= 4", "the chain is shown and named")
		b.press("Play again")
		b.says("New game.")
	}
}

func TestKeysMoveOverTheBoardAndTheFocusSurvives(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&size=5&swap=on")
	b.keys(kb.Tab)
	b.click("document.activeElement") // the skip link
	for _, step := range [][2]string{
		{"", "c3"}, {kb.ArrowRight, "c4"}, {kb.ArrowUp, "b4"},
		{kb.PageUp, "a5"}, {kb.PageUp, "a5"}, {kb.PageDown, "b4"},
		{kb.ArrowDown, "c4"}, {kb.End, "c5"}, {kb.Home, "c1"}, {kb.ArrowLeft, "c1"}, {kb.ArrowRight, "c2"},
	} {
		if b.keys(step[0]); b.focused() != step[1] {
			t.Fatalf("after %q the focus is on %s, want %s", step[0], b.focused(), step[1])
		}
	}
	eval[bool](b, "window.kept = [document.activeElement, $('#status')]; true")
	b.keys(kb.Enter)
	b.hasMoves("c2")
	b.holds("kept[0] == document.activeElement && kept[1].isConnected", "the cell and the live region stay")
	b.holds("$$('#board button').filter((c) => c.tabIndex == 0).length == 1 && $('table[role=grid]')",
		"the board is one tab stop")

	b.press("Swap")
	b.hasMoves("c2 swap")
	if b.focused() != "c2" {
		t.Errorf("when Swap went away, the focus fell to %s", b.focused())
	}
	b.keys("j")
	b.until("document.activeElement == cell('b3')")
	b.holds("$('#status [aria-hidden=true]')?.textContent.startsWith('Row B, column 3')",
		"a jump replaces the status, and only the cell's label is spoken")
	b.keys(kb.ArrowDown + " ")
	b.hasMoves("c2 swap c3")
	b.keys("s")
	b.until("document.activeElement == cell('b3')")
}

func TestEverythingIsSaidOnceAndAgainWhenAskedAgain(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?size=7")
	said := b.listen()
	b.click("$('#text')")
	b.keys("4 d" + kb.Enter)
	b.says("Your move.")
	b.until("said.length == 2 && $('#text').value == ''")
	if got := said(); got[0] != "You played row D, column 4." ||
		!strings.HasPrefix(got[1], "The computer played") || b.focused() != "text" {
		t.Errorf("said %q with the focus on %s", got, b.focused())
	}
	b.keys(kb.Escape + "tt")
	b.until("said.length == 4")
	if got := said(); got[2] == got[3] || strings.TrimSpace(got[2]) != strings.TrimSpace(got[3]) {
		t.Errorf("the answers %q should differ, but only invisibly", got[2:])
	}
}

func TestUnderReducedMotionTheReplyIsNotDelayedAndNothingIsCutOff(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.prefers("prefers-reduced-motion", "reduce")
	b.beforeEachPage("window.pauses = []; const wait = setTimeout;" +
		"window.setTimeout = (f, ms) => { if (ms < 1000) pauses.push(ms); return wait(f, ms) }")
	b.open("/")
	said := b.listen()
	b.play("f6")
	b.until("said.length > 0")
	if got := said(); len(got) != 1 || !strings.HasPrefix(got[0], "You played row F, column 6. The computer played") {
		t.Errorf("said %q", got)
	}
	b.holds("Math.max(...pauses) == 0 && document.getAnimations().length == 0", "no pause and no animation")

	b.prefers("prefers-reduced-motion", "no-preference")
	b.play(eval[string](b, "$('[aria-label$=empty]').value"))
	b.until("pauses.includes(400)")
}

func TestADoubleClickActsOnce(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&size=5")
	b.play("a1 b2")
	said := b.listen()
	eval[bool](b, "cell('c3').click(); cell('c3').click(); cell('d4').click(); true")
	b.hasMoves("a1 b2 c3")
	b.press("Undo")
	b.hasMoves("a1 b2")
	x, y := b.centreOf("named('Undo')")
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2))) // the slow second half
	b.describe()
	b.says("needs at least")
	if got := said(); len(got) != 3 || b.text("#moves") != "a1 b2" {
		t.Errorf("said %q, and the moves are %q", got, b.text("#moves"))
	}
}

func TestSettingsChangeInPlaceAndLiveInTheAddress(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&difficulty=hard")
	b.play("f6")
	b.choose("size", "7")
	b.until("$$('[name=cell]').length == 49 && location.search.includes('size=7')")
	b.holds("document.activeElement.id == 'size' && $$('#board [tabindex=\"0\"]').length == 1",
		"the focus stays, and the new board has its tab stop")
	b.choose("size", "11")
	b.hasMoves("f6")
	b.choose("opponent", "computer")
	b.until("!$('#side').disabled")
	b.choose("side", "second")
	b.says("The computer played")
	b.do(chromedp.Reload())
	b.holds("$('#difficulty').value == 'hard' && $('#side').value == 'second' && $('#moves li')",
		"a reload restores it all")
}

func TestAServerThatIsGoneIsReportedAndNothingIsLost(t *testing.T) {
	server := startServer(t)
	b := newBrowser(t, server.addr)
	b.open("/?opponent=human")
	b.play("f6")
	server.kill()
	b.click(cellNamed("a1"))
	b.says("could not be reached")
	server.start()
	b.play("a1")
	b.hasMoves("f6 a1")
}

func TestABusyComputerIsAskedAgainAndAnnouncedOnce(t *testing.T) {
	server := startServer(t)
	for motion, sentences := range map[string]int{"no-preference": 3, "reduce": 2} {
		b := newBrowser(t, server.addr)
		b.prefers("prefers-reduced-motion", motion)
		// The first three requests for the computer's move fail, and pauses, but no timeouts, are cut short.
		b.beforeEachPage(`window.asked = 0; const send = fetch, wait = setTimeout;
			window.setTimeout = (f, ms) => wait(f, ms % 500 ? ms / 100 : ms);
			window.fetch = async (address, request) =>
			request.body.get("do") != "computer" || ++asked > 3 ? send(address, request)
				: asked == 2 ? Promise.reject(new TypeError())
			: new Response('<p id="status">Busy.</p>', {status: 503});`)
		b.open("/?size=7")
		said := b.listen()
		b.play("d4")
		b.says("The computer played")
		got := said()
		if len(got) != sentences || !strings.HasSuffix(got[sentences-2], "Busy.") || eval[int](b, "asked") != 4 {
			t.Errorf("motion %s: said %q after asking %d times", motion, got, eval[int](b, "asked"))
		}
	}
}

func TestUndoDoesNotWaitForASlowComputer(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.beforeEachPage(`const send = fetch;
		window.fetch = (address, request) => request.body.get("do") != "computer" ? send(address, request)
			: new Promise((_, fail) => {
				window.thinking = true;
				request.signal.onabort = () => fail(request.signal.reason);
			});`)
	b.open("/?size=7")
	said := b.listen()
	b.play("d4")
	b.until("window.thinking")
	b.press("Undo")
	b.says("Took back d4.")
	if got := said(); len(got) != 2 {
		t.Errorf("said %q", got)
	}
}

func TestSoundsPlayOnlyWhenAskedFor(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.beforeEachPage(`window.tones = [];
		OscillatorNode.prototype.start = function () { tones.push(this.frequency.value) };
		OscillatorNode.prototype.stop = () => {}`)
	b.open("/?opponent=human&size=3")
	b.play("c3")
	b.holds("tones.length == 0", "silence by default")
	b.press("Preferences")
	b.click("$('[name=sound][value=on]')")
	b.press("Save")
	b.says("Preferences saved.")
	b.play("a1")
	b.keys(kb.ArrowLeft + kb.Enter)
	b.until("new Set(tones).size == 3") // a move, the edge and an error
}

func TestLinesTypedAheadAreAllPlayedAndARefusedOneComesBack(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?difficulty=easy")
	b.click("$('#text')")
	b.keys("f6" + kb.Enter + "a1" + kb.Enter + "k11" + kb.Enter)
	b.until("$$('#moves li').length == 6 && $('#text').value == ''")
	b.keys("z99" + kb.Enter)
	b.until("$('#text').value == 'z99'")
}
