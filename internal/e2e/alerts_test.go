package e2e

import (
	"slices"
	"testing"
)

// countRings notes each tone and notification where all the browser's tabs can count them.
// The tab has no focus, and the browser has given its permission.
const countRings = `
	const note = (what) => localStorage.setItem(Math.random(), what);
	document.hasFocus = () => false;
	document.addEventListener("hex:sound", ({ detail }) => note("tone " + detail));
	window.Notification = class {
		static permission = "granted";
		static requestPermission = async () => "granted";
		constructor(text) { note(text); }
		close() {}
	};`

func TestManyTabsTellOfAGameAndRingOnce(t *testing.T) {
	server := startServer(t)
	first := newBrowser(t, server.addr)
	first.beforeEachPage(countRings)
	first.open("/preferences")
	first.click("$('[name=sound][value=on]')")
	first.click("$('[name=notify][value=on]')")
	first.press("Save")
	first.says("Preferences saved.")
	first.open("/rooms")
	first.press("Create room")
	first.says("Waiting")
	address := eval[string](first, "location.pathname")
	first.open("/?opponent=human")
	top := eval[float64](first, "box($('#board')).top")

	tabs := []*tab{first}
	for range 6 { // with a stream each, the last would not load
		next := first.newTab()
		next.beforeEachPage(countRings)
		next.open("/rules")
		tabs = append(tabs, next)
	}
	friend := server.client()
	friend.Open(address).Press("Join game", "name", "Bo")
	for _, b := range tabs {
		b.until(`document.title.includes("Bo joined the game.") && $("#alerts a").pathname == %q`, address)
		b.holds(`$("[role=status]").textContent.split("Bo joined").length == 2`, "the news is not spoken once")
	}
	first.until("localStorage.length >= 2")
	if got := eval[float64](first, "box($('#board')).top"); got != top {
		t.Errorf("the news moved the board from %v to %v", top, got)
	}

	// The tab that listened leaves, and another takes over.
	tabs[6].open("/healthz")
	friend.Open(address).Type("void")
	first.until(`document.title.includes("call the game off") && localStorage.length >= 4`)
	want := []string{
		"Bo asks to call the game off, with no winner.", "Bo joined the game. Your move.", "tone move", "tone offer",
	}
	if got := eval[[]string](first, "Object.values(localStorage).sort()"); !slices.Equal(got, want) {
		t.Errorf("the tabs rang %q, want %q", got, want)
	}
}

func TestABrowserThatCannotNotifySaysSo(t *testing.T) {
	b := newBrowser(t, startServer(t).addr) // on plain HTTP
	b.open("/preferences")
	b.click("$('[name=notify][value=on]')")
	b.until(`document.activeElement.textContent.includes("cannot show notifications")`)
	b.holds("$('[name=notify][value=off]').checked", "notifications seem to be on")
}
