package handlers_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/bot"
	"hex/handlers"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/webtest"
)

const openGame = "/review?size=9&moves=c2,e5,f6,d6"

// pressAsScript posts one field from a page of the study board.
func pressAsScript(app *app, page *webtest.Page, field, value string) *webtest.Page {
	action := page.Find("#steps form").AttrOr("action", "")
	return app.browser().AsScript().Post(action, map[string][]string{field: {value}})
}

// withBusyPool gives an app whose one worker is taken until free is called. The search's length chooses its queue.
func withBusyPool(t *testing.T, length time.Duration) (a *app, free func()) {
	pool, started, release := bot.NewPool(1, 0), make(chan struct{}), make(chan struct{})
	ctx, cancel := context.WithCancel(t.Context())
	hold := sync.OnceValue(func() time.Time { close(started); <-release; return time.Time{} })
	var search sync.WaitGroup
	pos := hextest.Game(t, 9, "c2 e5").Position()
	search.Go(func() { _, _ = pool.Analyse(ctx, pos, bot.AnalyseOptions{Time: length, Now: hold}) })
	<-started
	free = sync.OnceFunc(func() { cancel(); close(release); search.Wait() })
	t.Cleanup(free)
	return newApp(t, func(c *handlers.Config) { c.Pool = pool }), free
}

// withView waits for the engine, however slow the machine.
func withView(browser *webtest.Client, address string) *webtest.Page {
	return browser.Open(address + "&engine=on&depth=1")
}

func TestTheEnginesViewFollowsEveryStepAndPlaysForTheSideToMove(t *testing.T) {
	browser := newApp(t).browser()
	if page := browser.Open(openGame); page.Find("#engine li, #candidates g").Length() > 0 {
		t.Error("the view is on before it is asked for")
	}
	on := browser.Open(openGame).Press("Engine").Says("view is on")
	back := browser.Open(on.Press("Back").Address() + "&depth=1").Says("Move 3 of 4.")
	if !strings.HasPrefix(back.Read("#engine-caption"), "Best moves and chances for Rose") ||
		back.Find("#engine li").Length() != 4 || back.Find("#candidates g").Length() != 4 {
		t.Fatalf("after a step the view is %q", back.Read("#engine"))
	}
	second := back.Find("#engine li").Eq(1).Find("button")
	move, line := second.First().AttrOr("value", ""), strings.Split(second.Last().AttrOr("value", ""), ",")
	if played := back.Press(move + " "); !strings.Contains(played.Label(move), "Rose") ||
		strings.Contains(played.Address(), "depth") || !strings.Contains(played.Address(), "engine=on") {
		t.Errorf("at %s, %s is %q", played.Address(), move, played.Label(move))
	}
	if played := back.Press("Play " + move + " and"); len(line) != 6 || line[0] != move ||
		!strings.Contains(played.Label(line[5]), "Sky, last move") {
		t.Errorf("after the line %v: %s", line, played.Status())
	}
	if off := back.Press("Engine").Says("view is off"); off.Find("#engine li, #candidates g").Length() > 0 {
		t.Error("the view stays on")
	}
}

func TestTheScriptStepsWithNoSearchAndFetchesTheViewAlone(t *testing.T) {
	app, free := withBusyPool(t, time.Millisecond)
	script := app.browser().AsScript()
	stepped := pressAsScript(app, app.browser().Open(openGame+"&engine=on"), "go", "back").
		Answered(http.StatusOK).Says("Move 3 of 4.")
	pending := stepped.Find("#engine").AttrOr("data-pending", "")
	busy := script.Open(pending).Shows("#engine-caption", "The engine is busy.")
	if busy.Find("[data-pending]").Length() > 0 || busy.Link("Try again") == "" {
		t.Errorf("a busy engine answers %s", busy.HTML)
	}
	free()
	view := script.Open(pending)
	if view.Find("#engine li").Length() != 4 || view.Find("#candidates g").Length() != 4 ||
		view.Find("#status, #board, [data-pending]").Length() > 0 {
		t.Errorf("the view alone is %s", view.HTML)
	}
}

func TestLookingDeeperIsRememberedForThePosition(t *testing.T) {
	browser := newApp(t).browser()
	caption := func(depth int) string { return fmt.Sprintf("Best moves and chances for Sky. Depth %d of 3.", depth) }
	deeper := withView(browser, openGame).Shows("#engine-caption", caption(1)).Link("Look deeper")
	browser.Open(deeper).Shows("#engine-caption", caption(2)).
		Press("Back").Press("Forward").Shows("#engine-caption", caption(2))
}

func TestTheViewComesWithAnAnalysisThatHasToBeMade(t *testing.T) {
	page := withView(newApp(t).browser(), openGame+"&analyse=on")
	if page.Find("#candidates g").Length() != 4 || strings.Contains(page.Status(), "%") {
		t.Errorf("the status is %q, and the view %q", page.Status(), page.Read("#engine"))
	}
}

func TestProofsAreMarkedAsProofsInAnyPosition(t *testing.T) {
	browser := newApp(t).browser()
	for address, want := range map[string][2]string{
		"size=3&stones1=b1,b2&turn=first":          {"proved win", "win"},
		"size=3&stones1=b1,b2&turn=second":         {"proved loss", "loss"},
		"size=5&moves=c3,pass,pass":                {"proved loss", "loss"},
		"size=7&moves=d4&swap=on&look=classic":     {"swap proved win", "loss"},
		"size=7&stones2=d4&turn=first&turned=true": {"proved loss", "loss"},
	} {
		page := withView(browser, "/review?"+address)
		listed, marked := page.Find("#engine li button").First().Text(), page.Find("#candidates text").First().Text()
		if !strings.HasSuffix(listed, want[0]) || marked != want[1] || strings.Contains(page.Read("#engine"), "%") {
			t.Errorf("%s: %q in the list, and %q on the board", address, listed, marked)
		}
	}
	withView(browser, "/review?size=3&moves=b1,a1,b2,a3,b3").
		Shows("#engine-caption", "The game is won, so there is no move to find.")
}

func TestPrivateLinesHaveNoEngineByAnyAddress(t *testing.T) {
	browser, query := newApp(t).browser(), "?size=5&moves=a1,c3&room=abc&engine=on&analyse=on&depth=1"
	for _, page := range []*webtest.Page{
		browser.Open("/review" + query), browser.Open("/review/retry" + query + "&side=first"),
		browser.AsScript().Open("/review" + query + "&only=engine"),
		browser.AsScript().Open("/review" + query + "&only=analysis"),
	} {
		if page.Says("Move 2 of 2.").Find("#engine, #candidates, #analysis, progress").Length() > 0 {
			t.Errorf("%s shows the engine", page.Address())
		}
	}
}

func TestTheBestMoveSpeaksOfOneSide(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/review?size=9&moves=e5,a1,d7").Press("Best move").Says("Best for Rose is", "Chances for Rose:")
	withView(browser, "/review?size=9&moves=e5,a1,d7&side=second").Type("best").
		Says("Your best move is", "Your chances:", "Other moves:")
}
