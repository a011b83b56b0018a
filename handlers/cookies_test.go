package handlers_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"hex/handlers"
	"hex/hexgame"
)

const easyOnThree = "/?difficulty=easy&size=3"

func TestAWinIsCountedOnceEvenIfItsPostIsReplayed(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open(easyOnThree)
	for range 200 {
		before, game := page, browser.Cookies()["hex_game_3-easy-first"]
		cell := page.FirstEmpty()
		if page = page.Play(cell); strings.Contains(page.Status(), "You win!") {
			tally := page.Read("#tally")
			browser.SetCookie("hex_game_3-easy-first", game)
			before.Play(cell).Says("You win!").Shows("#tally", tally).Shows("#wins li:first-child", "Easy 1")
			return
		}
		if page.Offers("Play again") {
			page = page.Press("Play again")
		}
	}
	t.Fatal("never beat Easy")
}

func TestWinsAndGamesOutlastTheBrowserAndTheServerButTheTallyDoesNot(t *testing.T) {
	browser := newApp(t).browser()
	won := beatEasy(t, browser.Open(easyOnThree))
	for _, cookie := range won.Response.Request.Response.Cookies() {
		if lasts := cookie.MaxAge > 0; lasts == (cookie.Name == "hex_tally") {
			t.Errorf("%s has Max-Age %d", cookie.Name, cookie.MaxAge)
		}
	}
	browser.SetCookie("hex_tally", "")
	browser.HTTP.Transport = newApp(t).transport
	page := browser.Open(easyOnThree).
		Shows("#moves", won.Moves()).
		Shows("#tally", "You 0, Computer 0").
		Shows("#wins li:first-child", "Easy 1")
	page.Press("Reset scores").Says("back to 0").Shows("#wins li:first-child", "Easy 0").Shows("#moves", won.Moves())
}

func TestAGameWithAnUndoCountsOnlyBetweenTwoPeople(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/").
		Play("a1").
		Press("Undo").
		Play("a1").
		Type("resign now").
		Says("not counted").
		Shows("#tally", "You 0, Computer 0")
	browser.Open(twoOnThree).Play("c3").Press("Undo").Play(firstWins).Shows("#tally", "Sky 1, Rose 0")
}

func TestTheLastFourGamesAreKeptAndAFinishedOneGoesFirst(t *testing.T) {
	browser := newApp(t).browser()
	at := func(size int) string { return fmt.Sprint("/?opponent=human&size=", size) }
	for _, size := range []int{4, 5, 3, 6} {
		browser.Open(at(size)).Play("b1")
	}
	browser.Open(at(3)).Play("a1 b2 c1 a3")
	browser.Open("/?side=second").Press("Computer") // nobody has moved in it, so it displaces nothing
	browser.Open(at(3)).Shows("#moves", firstWins)

	browser.Open(at(7)).Play("b1")
	browser.Open(at(3)).Shows("#moves", "")
	oldest := browser.Open(at(4)).Shows("#moves", "b1")
	browser.Open(at(8)).Play("b1")
	for _, size := range []int{5, 6, 7, 8} {
		browser.Open(at(size)+"&look=classic&difficulty=hard&side=second").Shows("#moves", "b1")
	}
	oldest.Play("a1").Says("not saved in this browser").Shows("#moves", "")
}

func TestUntouchedGamesInOtherTabsAreKeptButBounded(t *testing.T) {
	browser := newApp(t).browser()
	fresh := browser.Open(twoOnFive).Play("c3").Press("New game")
	browser.Open("/?size=9").Play("a1")
	fresh.Play("d4").Shows("#moves", "d4")

	for size := 3; size <= 12; size++ {
		browser.Open(fmt.Sprint("/?side=second&size=", size)).Press("Computer")
	}
	games := 0
	for name := range browser.Cookies() {
		if strings.HasPrefix(name, "hex_game_") {
			games++
		}
	}
	if games != 2+4 {
		t.Errorf("%d games are kept, want the two begun ones and four more", games)
	}
}

func TestAFull19x19GameFitsFourTimesInTheHeadersOfADefaultProxy(t *testing.T) {
	game := longestGame(t, 19)
	browser := newApp(t).browser()
	address, form := browser.Open("/?opponent=human&size=19").MoveForm("a1")
	for ply, move := range game.Moves() {
		form.Set("revision", fmt.Sprint(ply))
		form.Set("cell", move.String())
		response, err := browser.AsScript().Do(http.MethodPost, address, form)
		if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("move %d: %v, %v", ply+1, response, err)
		}
	}
	page := browser.Open(address).Says("Sky wins")
	if moves, size := len(strings.Fields(page.Moves())), len(browser.Cookies()["hex_game_19-human"]); moves != 361 ||
		4*size > 6000 {
		t.Errorf("%d moves take %d bytes; four such games must leave room in 8 KB", moves, size)
	}
}

// longestGame fills an odd board, and is won by its last stone. First has the
// letter a and the cells after it; a1, which completes the chain, comes last.
func longestGame(t *testing.T, size int) hexgame.Game {
	var cells []hexgame.Move
	for c := range hexgame.Cells(size) {
		cells = append(cells, hexgame.Place(c.Mirror())) // a1, a2, … b1, b2, …
	}
	// Second takes the rest of row 1, so that First has no other way to that edge.
	slices.SortStableFunc(
		cells[1:],
		func(a, b hexgame.Move) int { return min(b.Cell().Number, 2) - min(a.Cell().Number, 2) },
	)
	var moves []hexgame.Move
	for i := 1; i <= len(cells)/2; i++ {
		moves = append(moves, cells[i], cells[len(cells)-i])
	}
	game, err := hexgame.New(hexgame.Rules{Size: size}, append(moves, cells[0])...)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestADamagedCookieIsReportedAndHarmsNoOther(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open(twoOnThree).Play(firstWins)
	old := browser.Open(twoOnFive).Play("c3")
	browser.SetCookie("hex_game_5-human", browser.Cookies()["hex_game_3-human"])
	browser.SetCookie("hex_wins", "nonsense")
	browser.SetCookie("hex_preferences", "nonsense")

	old.Play("a1").Says("could not be read")
	browser.Open(twoOnFive).
		Answered(http.StatusOK).
		Says("saved game could not be read", "scores could not be read").
		Play("a1").
		Shows("#moves", "a1")
	browser.Open(twoOnThree).Shows("#moves", firstWins).Shows("#tally", "Sky 1, Rose 0").Shows("#status",
		"Sky played row A, column 3. Sky wins by joining left to right.")

	browser.HTTP.Transport = newApp(t, func(c *handlers.Config) { c.Secret += "!" }).transport
	browser.Open(twoOnThree).Says("could not be read")
}

func TestCookiesAreSecureOnlyOverHTTPS(t *testing.T) {
	proxy := netip.MustParsePrefix("192.0.2.0/24") // where httptest's requests come from
	app := newApp(t, func(c *handlers.Config) { c.TrustedProxies = []netip.Prefix{proxy} })
	for _, scheme := range []string{"http", "https"} {
		request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader("game=1&revision=0&cell=a1"))
		request.Header = http.Header{
			"Content-Type":      {"application/x-www-form-urlencoded"},
			"X-Forwarded-Proto": {scheme},
			"Hx-Request":        {"true"},
		}
		response := httptest.NewRecorder()
		app.handler.ServeHTTP(response, request)
		cookies := response.Result().Cookies()
		isWrong := func(c *http.Cookie) bool {
			return !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.Secure != (scheme == "https")
		}
		if len(cookies) == 0 || slices.ContainsFunc(cookies, isWrong) {
			t.Errorf("%s: %v", scheme, cookies)
		}
	}
}

func TestTheBaseURLNamesInvitationsAndSecuresCookies(t *testing.T) {
	app := newApp(t, func(c *handlers.Config) { c.BaseURL, c.LoopbackOnly = "https://club.test", true })
	request := formRequest("http://127.0.0.1:8080/rooms", strings.NewReader("size=5")) // from a proxy that says nothing
	request.Header.Set("Origin", "https://club.test")
	created := app.serve(request).Result()
	if created.StatusCode != http.StatusSeeOther || !created.Cookies()[0].Secure {
		t.Fatalf("answered %s with %v", created.Status, created.Cookies())
	}
	room := created.Header.Get("Location")
	request = httptest.NewRequest(http.MethodGet, "http://127.0.0.1:8080"+room, nil)
	request.AddCookie(created.Cookies()[0])
	if page := app.serve(request).Body.String(); !strings.Contains(page, `value="https://club.test`+room+`"`) ||
		strings.Contains(page, "--addr") {
		t.Error("the invitation should be the public address, with no warning")
	}
}

func TestRotatingTheSecretKeepsEverythingAndFreesPlayersFromTheOldOne(t *testing.T) {
	const fresh = "another secret, also of 32 characters or more"
	before := newApp(t)
	browser := before.browser()
	browser.Open(twoOnThree).Play(firstWins)
	browser.Open(twoOnFive).Play("c3")
	browser.Open("/rooms").Press("Create room", "name", "Ann")

	browser.HTTP.Transport = newAppOn(
		t, before.dbFile,
		func(c *handlers.Config) { c.Secret, c.OldSecrets = fresh, []string{fresh + "!", secret} },
	).transport
	asset := browser.Open("/assets/0/hex.css")
	renewed := browser.Open("/rules").Response.Cookies()
	if len(asset.Response.Cookies()) > 0 || len(browser.Open("/rules").Response.Cookies()) > 0 ||
		len(renewed) != len(browser.Cookies()) {
		t.Errorf("want each cookie renewed once, by a page; got %v", renewed)
	}
	for _, cookie := range renewed {
		if lasts := cookie.MaxAge > 0; lasts == (cookie.Name == "hex_tally") {
			t.Errorf("%s has Max-Age %d", cookie.Name, cookie.MaxAge)
		}
	}

	browser.HTTP.Transport = newApp(t, func(c *handlers.Config) { c.Secret = fresh }).transport
	browser.Open(twoOnThree).Shows("#moves", firstWins).Shows("#tally", "Sky 1, Rose 0")
	browser.Open(twoOnFive).Shows("#moves", "c3")
	if name := browser.Open("/rooms").Find("#name").AttrOr("value", ""); name != "Ann" {
		t.Errorf("the player's name is %q", name)
	}
}

func TestRenewalNeverUndoesAMove(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.AsScript().Open(twoOnFive).Play("c3")
	rotated := newApp(t, func(c *handlers.Config) { c.Secret, c.OldSecrets = secret+"!", []string{secret} })
	browser.HTTP.Transport = rotated.transport

	rotated.searchTime.Store(int64(time.Second))
	if cookies := browser.Open("/rules").Response.Cookies(); len(cookies) > 0 {
		t.Errorf("a slow answer set %v", cookies)
	}
	rotated.searchTime.Store(0)
	page.Play("d4")
	browser.Open(twoOnFive).Shows("#moves", "c3 d4")
}
