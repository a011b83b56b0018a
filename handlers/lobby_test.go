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
	app.browser().Open("/rooms").Press("Create room", "name", "Ann", "listed", "on", "size", "9x9", "swap", "on", "clock", "3d")
	stream.Until("patch", "2 rooms waiting").Shows("#listed li", "Ann is waiting 9×9 · Swap rule · 3 days a move Join")
}

func TestOwnGamesThatAwaitAMoveComeFirst(t *testing.T) {
	m := newMatch(t)
	m.ann.Open("/rooms").Press("Create room")
	m.ann.Open("/rooms").Shows("#mine li:first-child .state", "Your move").Shows("#mine li:last-child .state", "Waiting")
	m.bo.Open("/rooms").Shows("#mine .state", "Their move").Shows("#census", "2 people playing, 1 room waiting.")
}

func TestAFullLobbyIsPaged(t *testing.T) {
	app := newApp(t)
	for range room.PageSize + 1 {
		app.browser().Open("/rooms").Press("Create room", "listed", "on")
	}
	browser := app.browser()
	first := browser.Open("/rooms")
	second := browser.Open(first.Link("Next page"))
	if first.Find("#listed li").Length() != room.PageSize || second.Find("#listed li").Length() != 1 || second.Link("Previous page") == "" {
		t.Errorf("the pages have %d and %d rooms", first.Find("#listed li").Length(), second.Find("#listed li").Length())
	}
	browser.Open("/rooms?page=2147483647&mine=-1").Answered(http.StatusOK).Shows("#listed .empty", "There is nothing on this page.")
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
		page := lobby.Press("Create room", "listed", "on", c[0], c[1]).Answered(http.StatusUnprocessableEntity).Says(c[2])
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

func TestTheInvitationSaysWhenAFriendCannotOpenIt(t *testing.T) {
	for _, c := range []struct {
		loopbackOnly bool
		host, want   string
	}{
		{true, "127.0.0.1:8080", "--addr"},
		{false, "localhost:8080", "network address"},
		{true, "hex.test", ""}, // behind a proxy
	} {
		app := newApp(t, func(config *handlers.Config) { config.LoopbackOnly = c.loopbackOnly })
		browser := app.browser()
		browser.Origin = "http://" + c.host
		warning := browser.Open("/rooms").Press("Create room").Read(".invitation .notice")
		if !strings.Contains(warning, c.want) || c.want == "" && warning != "" {
			t.Errorf("%+v: the warning is %q", c, warning)
		}
	}
}
