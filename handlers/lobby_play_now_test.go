package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestPlayNowWaitsAndThenMeets(t *testing.T) {
	app := newApp(t)
	lobby := app.browser().Open("/rooms")
	waiting := lobby.Press("Play now", "nickname", "Ann").Says("Looking for an opponent.")
	if again := lobby.Press("Play now", "nickname", "Ann"); again.Address() != waiting.Address() {
		t.Errorf("a second press led to %s, and the first to %s", again.Address(), waiting.Address())
	}
	stream := waiting.Listen()
	joined := app.browser().Open("/rooms").
		Shows("#listed li", "Ann is waiting 11×11 · Swap rule · 10 min + 5 s Join").
		Press("Play now", "nickname", "Bo")
	if joined.Address() != waiting.Address() || !joined.Offers("Resign") {
		t.Errorf("Bo is at %s, and is told %q", joined.Address(), joined.Status())
	}
	stream.Until("patch", "Bo joined the game.")
}

func TestNobodyIsSentToAHostWhoHasStoppedLooking(t *testing.T) {
	app := newApp(t)
	app.browser().Open("/rooms").Press("Play now").Press("Stop looking").Says("closed")
	app.browser().Open("/rooms").Press("Play now").Says("Looking for an opponent.")
}

func TestAHostWhoTakesAnyGameIsLedToIt(t *testing.T) {
	app := newApp(t)
	ann := app.browser()
	waiting := ann.Open("/rooms").Press("Play now")
	stream := waiting.Listen()
	// What a browser without script does by itself.
	_, poll, found := strings.Cut(waiting.Read("#doorway noscript"), "url=")
	if !found {
		t.Fatal("without script, nothing keeps the host connected")
	}
	poll, _, _ = strings.Cut(strings.ReplaceAll(poll, "&amp;", "&"), `"`)

	game := app.browser().Open("/rooms").Press("Play now", "board", "7").Address()
	stream.Until("go", game)
	if page := ann.Open(poll); page.Address() != game || !page.Offers("Resign") {
		t.Errorf("without script Ann is at %s, want %s", page.Address(), game)
	}
}

func TestABadPressOfPlayNowSaysWhyAndOpensNoRoom(t *testing.T) {
	app := newApp(t)
	lobby, long := app.browser().Open("/rooms"), strings.Repeat("é", 41)
	lobby.Press("Play now", "board", "8").Answered(http.StatusUnprocessableEntity).Says("does not exist")
	page := lobby.Press("Play now", "board", "9", "nickname", long).Says("up to 40 characters")
	if page.Find("#nickname").AttrOr("value", "") != long || page.Find("[name=board][checked]").AttrOr("value", "") != "9" {
		t.Error("the form was cleared")
	}
	cookieless := app.browser()
	cookieless.HTTP.Jar = nil
	cookieless.Open("/rooms").Press("Play now").Answered(http.StatusForbidden).Says("allow cookies")
	app.browser().Open(page.Address()).Shows("#census", "0 people playing, 0 rooms waiting.")
}

func TestTheLobbyMarksOrDropsHostsWhoHaveLeft(t *testing.T) {
	app := newApp(t)
	app.browser().Open("/rooms").Press("Create room", "name", "Ann", "listed", "on")
	app.browser().Open("/rooms").Press("Play now", "nickname", "Bo", "board", "7")
	app.advance(time.Minute)
	app.browser().Open("/rooms").Press("Play now", "nickname", "Cy").Says("Looking for an opponent.")
	app.browser().Open("/rooms").
		Shows("#census", "0 people playing, 1 room waiting.").
		Shows("#listed b", "Cy is waiting"+"Ann has stepped away").
		Shows("#listed .urgent", "Join")
}

func TestTheLobbyShowsAGameAndThenItsResult(t *testing.T) {
	m := newMatch(t, "size", "3", "listed", "on")
	m.annSees().Play("b1")
	lobby := m.browser().Open("/rooms").Shows("#live b", "Ann against Bo")
	if lobby.Find("#live .mini-board .first .stones").AttrOr("d", "") == "" {
		t.Error("the small board lacks the stone")
	}
	stream := lobby.Listen()
	stream.Until("patch", "Ann against Bo")
	m.annSees().Type("resign now")
	if patch := stream.Until("patch", "Bo beat Ann"); patch.Find("#live[hidden]").Length() != 1 ||
		patch.Find("#mine, #listed").Length() != 0 {
		t.Errorf("want only the lists that changed, got %s", patch.HTML)
	}
	m.ann.Open("/rooms").Shows("#results b", "Bo beat you")
}

func TestAnOfferThatAwaitsMeLeadsMyList(t *testing.T) {
	m := newMatch(t)
	m.annSees().Type("resign now").Press("Rematch")
	m.bo.Open("/rooms").Press("Create room")
	m.bo.Open("/rooms").Shows("#mine li:first-child .urgent", "Offer to answer")
	m.ann.Open("/rooms").Shows("#mine .state", "You lost")
}

func TestTheLobbyRemembersBothForms(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/rooms").Press("Play now", "board", "9")
	browser.Open("/rooms").Press("Create room",
		"size", "13x13", "side", "second", "swap", "on", "clock", "custom", "minutes", "7", "increment", "1", "listed", "on")
	browser.Open("/rooms").Press("Create room", "size", "2").Answered(http.StatusUnprocessableEntity)

	lobby := browser.Open("/rooms")
	lobby.Press("Create room").Shows("#about .terms", "13×13 · Swap rule · 7 min + 1 s")
	lobby.Press("Play now").Shows("#about .terms", "9×9 · Swap rule · 5 min + 3 s")
	if lobby.Find("#side [value=second][selected], [name=listed][checked]").Length() != 2 {
		t.Error("the side or the listing was forgotten")
	}
}
