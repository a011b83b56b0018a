package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

// People bookmark these addresses and write programs against them, so each
// line stays for good. Nothing here is read from a page but a game's id.

func TestPublicAddressesKeepWorking(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	room := ann.Open("/rooms").Press("Create room").Address()
	bo.Open(room).Press("Join game")
	ann.Open(room).Play("f6")

	for address, want := range map[string]string{
		"/": `value="k11"`,
		"/?opponent=computer&difficulty=master&size=9&side=second&swap=on&look=tournament": `<option value="master" selected>`,
		"/?opponent=human&size=19x19&look=classic":                                         `value="s19"`,
		"/play":                      `value="k11"`,
		"/rooms?page=1&mine=1":       "Create room",
		"/rooms/export":              "B[f6]",
		room + "?look=classic":       "Column F, row 6, White",
		room + "/export":             "B[f6]",
		room + "/wait?revision=1":    "Row F, column 6, Sky",
		"/import":                    `name="file"`,
		"/learn":                     "/learn/bridge",
		"/learn/connecting/1":        `id="task"`,
		"/learn/bridge/2":            `id="task"`,
		"/learn/templates/1":         `id="task"`,
		"/learn/blocking/2?moves=f6": "<li>f6 ",
		"/learn/ladders/1":           `id="task"`,
		"/learn/swap/1":              `id="task"`,
		"/learn/puzzles/1":           `id="task"`,
		"/learn/puzzles/93db22da":    `id="task"`,
		"/?difficulty=7&handicap=2":  `<option value="7" selected>`,
		"/games?page=1":              room,
		"/games/export":              "B[f6]",
		"/learn/mistakes":            "<h1",
		"/swap-map?size=7":           "d4",
		"/review":                    `value="k11"`,
		"/review?size=5&stones1=c3&stones2=b2&turn=second&moves=pass":             "Row B, column 2, Rose",
		"/review?size=5&moves=c3&engine=on&turned=on":                             `value="e5"`,
		"/review/retry?size=3&moves=a1,b2,a2,a3,b1,c2&side=first&difficulty=easy": `value="c3"`,
		"/rules":                                 "<h1",
		"/preferences?back=/rules":               `value="/rules"`,
		"/healthz":                               "ok",
		"/readyz":                                "ok",
		"/review?size=11&moves=c2,swap,f6&ply=2": "Row B, column 3, Rose, last move",
		"/review?size=5&moves=c3,b2&ply=1&try=d4&numbers=on&look=classic":            "Column D, row 4, Black",
		"/review?size=3&moves=b2,a1&analyse=on":                                      `id="graph"`,
		"/review?size=5&moves=c3&computer=second&difficulty=easy":                    `value="computer"`,
		"/review?size=5&moves=c3,b2&first=Ann&second=Bo&winner=second&ending=resign": "Bo wins",
		"/export?size=5&moves=c3,b2&to=sgf":                                          "W[b2]",
		"/export?size=5&moves=c3,b2&to=svg":                                          "<svg",
	} {
		page := ann.Open(address)
		if page.Response.StatusCode != http.StatusOK || !strings.Contains(page.HTML, want) || page.Read("#notice") != "" {
			t.Errorf("%s is answered %d with the notice %q, and should hold %q", address, page.Response.StatusCode, page.Read("#notice"), want)
		}
	}
	ann.Listen(room+"/events?revision=1").Until("patch", "Row F, column 6, Sky")
	ann.Listen("/rooms/events").Until("patch", room)
}

// post sends fields with the game and revision that the page at the address now has.
func post(t *testing.T, browser *webtest.Client, address, fields string) *webtest.Page {
	t.Helper()
	form, err := url.ParseQuery(fields)
	if err != nil {
		t.Fatal(err)
	}
	page := browser.Open(address)
	for _, name := range []string{"game", "revision"} {
		form.Set(name, page.Find("input[name="+name+"]").AttrOr("value", ""))
	}
	return browser.Post(address, form).Answered(http.StatusOK)
}

func TestPublicFormFieldsKeepWorking(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), app.browser()
	const home = twoOnFive + "&swap=on"
	for _, step := range [][2]string{
		{"cell=c2", "c2"}, {"do=swap", "c2 swap"}, {"text=d4", "c2 swap d4"}, {"do=undo", "c2 swap"},
		{"cell=a1&confirm=on", "c2 swap"}, {"cell=a1&confirm=on&selected=a1", "c2 swap a1"}, {"text=neighbours&at=a1", "c2 swap a1"},
		{"do=resign", "c2 swap a1"}, {"do=cancel", "c2 swap a1"}, {"do=resign-now", "c2 swap a1"}, {"do=reset-scores", "c2 swap a1"}, {"do=new", ""},
	} {
		post(t, ann, home, step[0]).Shows("#moves", step[1])
	}
	post(t, ann, "/?size=5&side=second", "do=computer").Says("The computer played")
	post(t, ann, "/?size=5&side=second", "do=hint").Says("Hint")
	post(t, ann, "/review?size=5&moves=c3,b2", "go=back").Says("Move 1 of 2")
	post(t, ann, "/import", "text=c3 b2&size=5").Says("Move 2 of 2")
	post(t, ann, "/preferences", "theme=dark&confirm=off&sound=on&labels=short&explain=on&back=/").Says("saved")

	post(t, ann, "/rooms/play", "board=9&nickname=Ann").Shows(".terms", "9×9 · Swap rule · 5 min + 3 s")
	room := post(t, ann, "/rooms", "size=5&side=first&swap=on&clock=custom&minutes=7&increment=2&handicap=0&opponent_minutes=9&name=Ann&listed=on").Address()
	post(t, bo, room, "do=join&name=Bo").Shows(".seat-first .name", "Ann").Shows(".seat-first .clock", "7:00")
	post(t, ann, room, "cell=c2")
	post(t, ann, room, "do=takeback")
	post(t, bo, room, "do=decline").Shows("#moves", "c2")
	post(t, bo, room, "do=void")
	post(t, bo, room, "do=withdraw")
	post(t, bo, room, "do=resign-now").Says("Ann wins")
	post(t, bo, room, "do=rematch")
	post(t, ann, room, "do=accept").Shows("#moves", "").Shows(".seat-first .name", "Bo")
}
