package handlers_test

import (
	"encoding/base64"
	"encoding/binary"
	"net/http"
	"net/http/httputil"
	"path"
	"strings"
	"testing"
	"time"

	"hex/bot"
	"hex/internal/archive"
	"hex/internal/learn"
	"hex/internal/testkit/webtest"
)

// A defaultProxy fails the test on an answer whose headers nginx would refuse.
type defaultProxy struct {
	t    *testing.T
	next http.RoundTripper
}

func (p defaultProxy) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := p.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	headers, err := httputil.DumpResponse(response, false)
	if len(headers) > 4096 {
		p.t.Errorf("%s %s: %d bytes of headers", request.Method, request.URL.Path, len(headers))
	}
	return response, err
}

func browserBehindProxy(t *testing.T, app *app) *webtest.Client {
	return webtest.NewClient(t, origin, defaultProxy{t, app.transport})
}

// fullProgress has all the ids that fit, the first lesson's first step among them, and 200 wins in every counter.
func fullProgress() string {
	solved := learn.Progress{}.With(learn.Steps()[0].ID)
	for id := range learn.ID(1000) {
		solved = solved.With(id)
	}
	ids, _ := solved.MarshalBinary()
	firstCounters := []int{4, 4 + 512, 4 + 1024} // as in docs/cookies.md
	wins := []byte{3, byte(len(firstCounters) * len(bot.Levels()))}
	for _, level := range bot.Levels() {
		for _, first := range firstCounters {
			wins = binary.AppendUvarint(binary.AppendUvarint(wins, uint64(first+int(level))), 200)
		}
	}
	encode := base64.RawURLEncoding.EncodeToString
	return "1 " + encode(ids) + " " + encode(append(wins, 0, 0))
}

func TestFullProgressReachesADeviceThroughADefaultProxy(t *testing.T) {
	app, _, games := newFickleApp(t, archive.Limits{})
	laptop, phone := browserBehindProxy(t, app), browserBehindProxy(t, app)
	address := deviceLink(laptop)
	owner, err := games.Link(t.Context(), path.Base(address))
	if err == nil {
		err = games.UpdateProgress(t.Context(), owner.ID, func(string) string { return fullProgress() })
	}
	if err != nil {
		t.Fatal(err)
	}
	phone.Open(address).Press(bringGames).Shows("#note", linked)
	for _, browser := range []*webtest.Client{phone, laptop, phone} {
		browser.Open("/games")
		solves(t, browser, "1 0")
		browser.Open(easyOnThree).Shows(winsAtEasy, "Easy 200")
	}
}

func TestManyWaitingGamesLeaveTheirCookiesThroughADefaultProxy(t *testing.T) {
	for name, act := range map[string]func(*webtest.Client){
		"a game ends": func(b *webtest.Client) { b.Open("/?difficulty=easy&size=5").Play("a1").Type("resign now") },
		"all are deleted": func(b *webtest.Client) {
			b.Post("/games/delete?game=all-games", nil)
			lists(t, b, "games")
		},
	} {
		app, db, _ := newFickleApp(t, archive.Limits{})
		browser := browserBehindProxy(t, app)
		db.away.Store(true)
		page := browser.Open(twoOnThree)
		for range 22 {
			page = page.Play("a1").Type("resign now").Press("New game")
		}
		db.away.Store(false)
		act(browser)
		browser.Open("/games")
		if n, _ := countUnsaved(browser.Cookies()); n != 0 {
			t.Errorf("%s: %d games still wait", name, n)
		}
	}
}

func TestASlowPageCannotUndoProgressMadeInAnotherTab(t *testing.T) {
	app := newApp(t)
	laptop, phone := app.browser(), app.browser()
	link(laptop, phone)
	takeHints(t, phone.Open("/learn/bridge/1"))
	phone.Open("/games")

	app.searchTime.Store(int64(2 * time.Second))
	if cookies := laptop.Open("/learn").Response.Cookies(); len(cookies) > 0 {
		t.Errorf("a slow answer sets %d cookies", len(cookies))
	}
	app.searchTime.Store(0)
	solves(t, laptop, "0 1")
}

func TestAGameThatAnotherDeviceHasMovedOnFromIsNotOffered(t *testing.T) {
	resume := func(b *webtest.Client) *webtest.Page { return b.Open("/games").Press("Continue") }
	for name, c := range map[string]struct {
		act  func(laptop, phone *webtest.Client)
		left string
	}{
		"untouched": {func(_, phone *webtest.Client) { resume(phone) }, "a1"},
		"finished":  {func(_, phone *webtest.Client) { resume(phone).Play("b1").Type("resign now") }, "a1 b1"},
		"deleted":   {func(_, phone *webtest.Client) { deleteFirst(phone, "unfinished").Press("Delete") }, ""},
		"played differently on each": {func(laptop, phone *webtest.Client) {
			laptop.Open(twoOnFive).Play("c3")
			resume(phone).Play("b1").Type("resign now")
		}, "a1 c3"},
	} {
		t.Run(name, func(t *testing.T) {
			app := newApp(t)
			laptop, phone := app.browser(), app.browser()
			laptop.Open(twoOnFive).Play("a1")
			link(laptop, phone)
			c.act(laptop, phone)
			offered := strings.Contains(laptop.Open("/").HTML, "Unfinished game")
			if offered != (c.left != "" && name != "finished") {
				t.Errorf("the first page offers the game: %v", offered)
			}
			laptop.Open(twoOnFive).Shows("#moves", c.left)
		})
	}
}

func TestAGameResumedInAnOutageAndClearedAwayStaysAway(t *testing.T) {
	app, db, _ := newFickleApp(t, archive.Limits{})
	browser := app.browser()
	db.away.Store(true)
	for size := 4; size <= 8; size++ {
		browser.Open(twoOn(size)).Play("b1")
	}
	browser.Open("/games").Press("Continue").Shows("#moves", "b1").Press("New game")
	db.away.Store(false)
	lists(t, browser, "games", unfinishedOn(8), unfinishedOn(7), unfinishedOn(6), unfinishedOn(5))
}
