package handlers_test

import (
	"context"
	"crypto/hkdf"
	"crypto/sha256"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/securecookie"

	"hex/bot"
	"hex/handlers"
	"hex/internal/solo"
	"hex/internal/testkit/hextest"
)

func TestASlowReplyArrivesByWayOfASecondPost(t *testing.T) {
	app := newApp(t)
	app.searchTime.Store(int64(time.Second))
	app.browser().Open("/").Play("c5").Says("You played row C, column 5.", "The computer played")
}

func TestASlowReplyDoesNotBringBackAnEndedGame(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	page := browser.Open("/").Play("c5")
	app.searchTime.Store(int64(time.Second))

	slowTab, reposts := *browser, 0
	slowTab.HTTP = &http.Client{
		Jar:       browser.HTTP.Jar,
		Transport: app.transport,
		CheckRedirect: func(r *http.Request, _ []*http.Request) error {
			if reposts++; r.Response.StatusCode != http.StatusTemporaryRedirect || len(r.Response.Cookies()) > 0 {
				t.Errorf("the slow request answered %d with cookies %v", r.Response.StatusCode, r.Response.Cookies())
			}
			page.Press("New game") // in another tab, while the computer thinks
			return nil
		},
	}
	slowTab.Post(page.MoveForm(page.FirstEmpty())).Says("nothing was changed")
	if browser.Open("/").Shows("#moves", ""); reposts != 1 {
		t.Errorf("%d reposts, want 1", reposts)
	}
}

func TestAPlayerCannotChooseTheComputersReply(t *testing.T) {
	browser := newApp(t).browser()
	address, form := browser.Open("/").MoveForm("f6")
	if moves := browser.Post(address+"&reply=a1", form).Says("The computer played").Moves(); strings.HasSuffix(
		moves,
		" a1",
	) {
		t.Errorf("the moves are %q", moves)
	}
}

func TestTheMoveStandsWhenTheComputerIsBusy(t *testing.T) {
	pool := bot.NewPool(1, 0)
	inside, release, done := make(chan struct{}, 1000), make(chan struct{}), make(chan error)
	pos := hextest.Game(t, 5, "c3").Position()
	go func() {
		_, err := pool.Choose(context.Background(), pos, bot.Options{Level: bot.Medium, Now: func() time.Time {
			inside <- struct{}{}
			<-release
			return time.Time{}
		}})
		done <- err
	}()
	<-inside

	browser := newApp(t, func(c *handlers.Config) { c.Pool = pool }).browser()
	page := browser.Open("/").Play("c5").Shows("#moves", "c5").Says("busy")
	again := page.Press("Computer").Answered(http.StatusServiceUnavailable).Says("busy", "Ask it again")
	browser.AsScript().
		Open("/").
		Press("Computer").
		Answered(http.StatusServiceUnavailable).
		Says("busy", "by itself").
		Shows("#moves", "c5")
	close(release)
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	again.Press("Computer").Says("The computer played")
}

func TestAHurriedMoveIsOwnedUp(t *testing.T) {
	var now time.Time
	slow := func(c *handlers.Config) {
		c.SearchClock = func() time.Time { now = now.Add(time.Second); return now }
	}
	for _, address := range []string{"/?size=5&difficulty=hard", "/?size=5&difficulty=master"} {
		app := newApp(t, slow)
		app.searchTime.Store(int64(time.Second)) // the news must outlast the 307
		app.browser().Open(address).Play("a1").Says("less time to think", "The computer played")
	}
	newApp(
		t,
		slow,
	).browser().
		Open("/review?size=5&moves=a1,c3").
		Press("Play the computer", "difficulty", "master").
		Play("b4").
		Says("less time to think")
	if status := newApp(t).browser().Open("/?size=5&difficulty=hard").Play("a1").Status(); strings.Contains(
		status,
		"less time",
	) {
		t.Errorf("with time enough: %q", status)
	}
}

func TestTheCookieKeepsMastersProofUntilItsMoveIsUndone(t *testing.T) {
	app := newApp(t)
	app.searchTime.Store(int64(time.Second)) // the proof must outlast the 307
	browser := app.browser()
	keys, _ := hkdf.Key(sha256.New, []byte(secret), nil, "hex cookies 1", 64)
	codec := securecookie.New(keys[:32], keys[32:]).SetSerializer(securecookie.NopEncoder{})
	provedFrom := func(want int) {
		t.Helper()
		const name = "hex_game_5-master-first"
		var payload []byte
		var saved solo.Saved
		if err := codec.Decode(name, browser.Cookies()[name], &payload); err != nil {
			t.Fatal(err)
		}
		if err := saved.UnmarshalBinary(payload); err != nil || saved.Table.ProvedFrom != want {
			t.Errorf(
				"after %v it is proved from move %d, want %d; %v",
				saved.Table.Game.Moves(),
				saved.Table.ProvedFrom,
				want,
				err,
			)
		}
	}
	page := browser.Open("/?size=5&difficulty=master").Play("a1")
	provedFrom(2)
	page = page.Play(page.FirstEmpty())
	provedFrom(2)
	page = page.Press("Undo")
	provedFrom(2)
	page.Press("Undo")
	provedFrom(0)
}
