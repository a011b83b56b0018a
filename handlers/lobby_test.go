package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hex/handlers"
	"hex/internal/room"
)

func TestTheLobbyIsLiveAndKeepsPrivateRoomsOut(t *testing.T) {
	app := newApp(t)
	empty := app.browser().Open("/rooms").Shows("#census", "0 people playing, 0 rooms waiting.")
	if empty.Find(".empty").Length() != 2 {
		t.Error("both lists should say that they are empty")
	}
	stream := empty.Listen()
	app.browser().Open("/rooms").Press("Create room", "name", "Hidden")
	app.browser().
		Open("/rooms").
		Press("Create room", "name", "Ann", "listed", "on", "size", "9x9", "swap", "on", "clock", "3d")
	stream.Until("patch", "2 rooms waiting").Shows("#listed li", "Ann is waiting 9×9 · Swap rule · 3 days a move Join")
}

func TestOwnGamesThatAwaitAMoveComeFirst(t *testing.T) {
	m := newMatch(t)
	m.ann.Open("/rooms").Press("Create room")
	m.ann.Open("/rooms").
		Shows("#mine li:first-child .state", "Your move").
		Shows("#mine li:last-child .state", "Waiting")
	m.bo.Open("/rooms").Shows("#mine .state", "Their move").Shows("#census", "0 people playing, 1 room waiting.")
}

func TestAFullLobbyIsPaged(t *testing.T) {
	app := newApp(t)
	for range room.PageSize + 1 {
		app.browser().Open("/rooms").Press("Create room", "listed", "on")
	}
	browser := app.browser()
	first := browser.Open("/rooms")
	second := browser.Open(first.Link("Next page"))
	if first.Find("#listed li").Length() != room.PageSize || second.Find("#listed li").Length() != 1 ||
		second.Link("Previous page") == "" {
		t.Errorf(
			"the pages have %d and %d rooms",
			first.Find("#listed li").Length(),
			second.Find("#listed li").Length(),
		)
	}
	browser.Open("/rooms?page=2147483647&mine=-1").
		Answered(http.StatusOK).
		Shows("#listed .empty", "There is nothing on this page.")
}

func TestABadRoomFormSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	lobby := newApp(t).browser().Open("/rooms")
	for _, c := range [][3]string{
		{"name", strings.Repeat("é", 41), "up to 40 characters"},
		{"name", "a\nb", "plain text"},
		{"size", "2", "from 3 to 19"},
		{"side", "green", "does not exist"},
		{"clock", "0+0", "A clock needs"},
	} {
		page := lobby.Press("Create room", "listed", "on", c[0], c[1]).
			Answered(http.StatusUnprocessableEntity).
			Says(c[2])
		if page.Find("[name=listed][checked]").Length() != 1 || page.Find("#mine li").Length() != 0 {
			t.Errorf("%s: the form was cleared, or a room was made", c[0])
		}
	}
	lobby.Press("Create room", "name", strings.Repeat("é", 40), "side", "random").Says("Waiting")
}

func TestRoomsAndStreamsAreCappedForEachVisitor(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	lobby := browser.Open("/rooms")
	for range 10 {
		lobby.Press("Create room").Answered(http.StatusOK)
	}
	lobby.Press("Create room").Answered(http.StatusTooManyRequests).Says("too many rooms")
	for range 20 {
		lobby.Listen()
	}
	browser.Open(lobby.StreamAddress()).Answered(http.StatusTooManyRequests)
	app.browser().Open("/rooms").Listen().Until("patch", "10 rooms waiting")
}

func TestTheInvitationOpensOnAnotherDeviceOrSaysWhyNot(t *testing.T) {
	const lan = "http://192.168.1.20:8080"
	for _, c := range []struct {
		loopbackOnly                 bool
		network, host, link, warning string
	}{
		{true, "", "127.0.0.1:8080", "http://127.0.0.1:8080", "--addr"},
		{false, lan, "localhost:8080", lan, "own network"},
		{false, lan, "[::1]:8080", lan, "own network"},
		{false, "", "localhost:8080", "http://localhost:8080", "no network"},
		{false, lan, "hex.test", origin, ""},
		{true, "", "hex.test", origin, ""}, // behind a proxy
	} {
		browser := newApp(t, func(config *handlers.Config) {
			config.LoopbackOnly, config.NetworkOrigin = c.loopbackOnly, c.network
		}).browser()
		browser.Origin = "http://" + c.host
		page := browser.Open("/rooms").Press("Create room")
		if warning := page.Read(".invitation .notice"); !strings.Contains(warning, c.warning) ||
			c.warning == "" && warning != "" {
			t.Errorf("%+v: the warning is %q", c, warning)
		}
		for _, id := range []string{"#invitation", "#seat-link"} {
			if link := page.Find(id).AttrOr("value", ""); !strings.HasPrefix(link, c.link+page.Address()) {
				t.Errorf("%+v: %s is %q", c, id, link)
			}
		}
	}
}

func TestAHostWhoRefusesCookiesIsToldSoAndMakesNoRoom(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	browser.HTTP.Jar = nil
	browser.Open("/rooms").Press("Create room", "listed", "on").Answered(http.StatusForbidden).Says("allow cookies")
	if rooms := app.browser().Open("/rooms").Find("#listed li").Length(); rooms != 0 {
		t.Errorf("%d rooms were made", rooms)
	}
}

func TestTheCapOnAnAddressDoesNotBlameAVisitorWithNoRoom(t *testing.T) {
	app := newApp(t, func(c *handlers.Config) { c.RateLimit = 10_000 })
	for range 300 {
		app.serve(formRequest("/rooms", strings.NewReader("size=5")))
	}
	refused := app.serve(formRequest("/rooms", strings.NewReader("size=5")))
	if refused.Code != http.StatusTooManyRequests ||
		!strings.Contains(refused.Body.String(), "other people may share") {
		t.Errorf("the next room was answered %d", refused.Code)
	}
}
