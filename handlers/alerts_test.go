package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// tells checks the game that a page's line has in view, and whether that is marked as news.
func tells(t *testing.T, page *webtest.Page, text string, isNews bool) {
	t.Helper()
	first := page.Find(".game[href^='/rooms/']").First()
	if first.Text() != text || first.Is("[data-news]") != isNews {
		t.Errorf("the line says %q, as news: %v; want %q, %v", first.Text(), first.Is("[data-news]"), text, isNews)
	}
}

func loadsAlerts(page *webtest.Page) bool {
	return page.Find("#alerts, [src$='alerts.js'], [src$='ring.js'], [href$='alerts.css']").Length() > 0
}

func listenToAlerts(browser *webtest.Client) *webtest.Stream {
	return browser.Listen(browser.Open("/rules").Find("#alerts").AttrOr("data-events", ""))
}

func TestWithoutScriptEveryPageTellsOfAWaitingGame(t *testing.T) {
	m := newMatch(t)
	for _, address := range []string{"/", "/rooms", "/review", "/learn", "/games", "/rules", "/import", "/preferences"} {
		page := m.ann.Open(address)
		tells(t, page, "Bo joined the game. Your move.", true)
		if got := page.Link("Bo joined the game. Your move."); got != m.address || page.Find("[src$='alerts.js']").Length() != 1 {
			t.Errorf("%s leads to %q, or lacks the script", address, got)
		}
	}
	tells(t, m.bo.Open("/"), "A new game has begun. Your opponent is Ann. Ann to move.", true)
	m.play("a1")
	tells(t, m.ann.Open("/"), "Bo to move.", false)
	tells(t, m.bo.Open("/"), "Ann moved. Your move.", true)

	m.annSees().Type("undo")
	tells(t, m.bo.Open("/"), "Ann asks to take back a move.", true)
	m.bo.Open("/games").Shows("a.urgent", "Offer to answer")
	m.ann.Open("/games").Shows("a.urgent", "")
	m.boSees().Press("Decline")
	m.bo.Open("/games").Shows("a.urgent", "")
}

func TestOnlyPlayersWithAGameElsewhereLoadAlerts(t *testing.T) {
	m := newMatch(t)
	watcher := m.browser()
	watcher.Open("/preferences").Press("Save", "sound", "on")
	if loadsAlerts(watcher.Open(m.address)) || loadsAlerts(watcher.Open("/")) || watcher.Cookies()["hex_online"] != "" {
		t.Error("a watcher follows the game")
	}
	if loadsAlerts(m.annSees()) || loadsAlerts(m.ann.Open("/nowhere")) {
		t.Error("the room of the only game, or an error page, loads alerts")
	}
	tells(t, m.ann.Open("/rooms").Press("Create room"), "Bo joined the game. Your move.", true)
	tells(t, m.annSees(), "Your room is waiting for an opponent.", false)
	tells(t, m.ann.Open("/"), "Bo joined the game. Your move.", true) // before the newer room
}

func TestAResultIsToldOnceAndThenFollowingEnds(t *testing.T) {
	m := newMatch(t)
	m.play("a1 b1")
	m.boSees().Type("resign now")
	tells(t, m.bo.Open("/"), "", false)
	m.advance(time.Hour)
	tells(t, m.ann.Open("/"), "Bo resigned. You win!", true)
	if loadsAlerts(m.ann.Open("/")) || m.ann.Cookies()["hex_online"] != "" {
		t.Error("a player with no game left still follows")
	}
}

func TestAnOldResultIsNotToldAgainWhenItsSeatMoves(t *testing.T) {
	m := newMatch(t)
	m.ann.Open("/rooms").Press("Create room")
	m.advance(time.Minute)
	m.boSees().Type("resign now")
	tells(t, m.ann.Open("/"), "Bo resigned. You win!", true)

	m.advance(time.Hour)
	laptop := m.browser()
	laptop.Open("/rooms").Press("Create room")
	link(laptop, m.bo)
	laptop.Open(m.address).Shows("#tally", "You 0, Ann 1")
	tells(t, m.ann.Open("/"), "Your room is waiting for an opponent.", false)
}

func TestAnAbandonedGameIsLeftOutButOneWithADeadlineIsNot(t *testing.T) {
	for clock, want := range map[string]string{"none": "", "14d": "Bo moved. Your move."} {
		m := newMatch(t, "clock", clock)
		m.play("a1 b1")
		m.advance(8 * 24 * time.Hour)
		tells(t, m.ann.Open("/"), want, want != "")
	}
}

func TestTheStreamTellsOfAJoinAMoveAnOfferAndARematch(t *testing.T) {
	app := newApp(t)
	m := match{app: app, ann: app.browser(), bo: app.browser()}
	m.address = m.ann.Open("/rooms").Press("Create room", "name", "Ann", "side", "second").Address()
	stream := listenToAlerts(m.ann)
	tells(t, stream.Until("patch", ""), "Your room is waiting for an opponent.", false)

	m.bo.Open(m.address).Press("Join game", "name", "<b>Bo")
	tells(t, stream.Until("patch", ""), "<b>Bo joined the game. <b>Bo to move.", true)
	m.boSees().Play("a1")
	tells(t, stream.Until("patch", ""), "<b>Bo moved. Your move.", true)
	m.annSees().Type("resign now")
	tells(t, stream.Until("patch", ""), "", false)
	m.boSees().Press("Rematch")
	tells(t, stream.Until("patch", ""), "<b>Bo offers a rematch.", true)
	m.ann.Open("/games").Shows("a.urgent", "Offer to answer")
	m.annSees().Press("Accept")
	tells(t, stream.Until("patch", "new game"), "A new game has begun. Your opponent is <b>Bo. Your move.", true)
}

func TestAPageDoesNotNeedTheDatabaseForItsLine(t *testing.T) {
	m := newMatch(t)
	m.db.Close()
	page := m.ann.Open(twoOnThree).Answered(http.StatusOK)
	if !strings.HasPrefix(page.Find("#alerts[hidden]").AttrOr("data-events", ""), "/games/events") {
		t.Error("the page has no stream to bring its line later")
	}
}

func TestAStrangersStreamIsEmptyWhateverItsAddress(t *testing.T) {
	m := newMatch(t)
	for _, query := range []string{"", "?since=x", "?since=-9223372036854775808", "?since=9223372036854775807"} {
		tells(t, m.browser().Listen("/games/events"+query).Until("patch", ""), "", false)
		tells(t, m.ann.Listen("/games/events"+query).Until("patch", ""), "Bo joined the game. Your move.", true)
	}
}
