package handlers_test

import (
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// On 3×3 the centre wins and a1 loses.
const lostAtOnce = "?size=3&moves=a1,b2,c1,c2,b1,a3"

func suggestedCell(t *testing.T, page *webtest.Page) string {
	t.Helper()
	cell := page.Find("[name=cell][aria-label*=suggested]")
	if cell.Length() != 1 {
		t.Fatalf("%d cells are marked at %s", cell.Length(), page.Address())
	}
	return cell.AttrOr("value", "")
}

func TestTheTurningPointIsShownWithTheLoserToMove(t *testing.T) {
	app := newApp(t)
	page := app.browser().Open("/review" + lostAtOnce).Press("Analyse")
	summary, bars := page.Read("#summary[autofocus]"), page.Find("progress").Length()
	if bars != 8 || !strings.HasPrefix(summary, "Move 1, a1, lost the game. Better for Sky was ") {
		t.Errorf("after %d reports of progress for 7 positions, the summary is %q", bars, summary)
	}
	page.Shows("#analysis tbody tr:nth-child(1) td:nth-child(2)", "Sky wins (proved)").
		Shows("#analysis tbody tr:nth-child(2) td:nth-child(2)", "Rose wins (proved)").Shows("#moves .missed", "a1")

	turn := page.Press("Show that move").Says("Sky has a proved win.", "Next Sky played a1, where")
	better := suggestedCell(t, turn)
	if label := turn.Play(better).Label(better); !strings.Contains(label, "Sky") || turn.Find("progress").Length() > 0 {
		t.Errorf("pressing the better cell makes it %q", label)
	}
	turn.Press("Play the computer").Says("You are Sky", "Your move.")
	after := turn.Press("Forward").Says("Sky has a proved loss.", "Better for Sky was")
	if after.Find("[aria-label*=suggested]").Length() > 0 {
		t.Error("a cell is marked where pressing it would play for Rose")
	}
	newApp(t).browser().Open(after.Address()).Says("Better for Sky was") // a shared link, on another server
}

func TestTheAnalysisCallsTheListenerYouThroughout(t *testing.T) {
	for _, side := range []string{"first", "second"} {
		page := newApp(t).browser().Open("/review" + lostAtOnce + "&analyse=on&ply=1&side=" + side)
		colour := map[string]string{"first": "Sky", "second": "Rose"}[side]
		said := page.Status() + page.Read("#summary") + page.Read("#analysis thead") + page.Read("#analysis td")
		if strings.Contains(said, colour) || !strings.Contains(said, "Your chances") {
			t.Errorf("to %s it says %q", colour, said)
		}
	}
}

func TestAForgottenAnalysisIsMadeAgainAndNotCalledUnfinished(t *testing.T) {
	page, restarted := newApp(t).browser().Open("/review"+lostAtOnce+"&analyse=on"), newApp(t)
	stepped := pressAsScript(restarted, page, "go", "back")
	if strings.Contains(stepped.HTML, "not finished") {
		t.Error("it is called unfinished")
	}
	panel := restarted.browser().AsScript().Open(stepped.Find("#analysis").AttrOr("data-pending", ""))
	if panel.Shows("#summary", page.Read("#summary")).Find("[data-pending]").Length() > 0 {
		t.Error("it is still pending")
	}
}

func TestAResignationIsSummedUpAsFarAsTheEstimateGoes(t *testing.T) {
	browser := newApp(t).browser()
	for game, want := range map[string]string{
		"size=11&moves=a6":    "too close for the engine to call",
		"size=11&moves=f6,a1": "does not see how the game was lost: it still gave Sky",
		"size=5&moves=c3":     "Sky had a proved win when the game ended.",
	} {
		page := browser.Open("/review?" + game + "&analyse=on&winner=second&ending=resign")
		if got := page.Read("#summary"); !strings.Contains(got, want) {
			t.Errorf("%s: %q", game, got)
		}
	}
}

func TestRetryLeadsToTheTurningPointOnOnesOwnSide(t *testing.T) {
	browser := newApp(t).browser()
	for range 2 { // with the analysis to make, and then known
		page := browser.Open("/review/retry"+lostAtOnce+"&side=first&difficulty=hard").
			Says("against Hard.", "move 1 was a1.", "proved win into a proved loss", "which is marked", "Your move.")
		better := suggestedCell(t, page)
		next := page.Play(better).Says("You played", "The computer played")
		if !strings.Contains(next.Label(better), "Sky") || !strings.Contains(next.Address(), "difficulty=hard") ||
			page.Find("[name=cell][autofocus]").AttrOr("value", "") != better {
			t.Errorf("at %s, %s is %q", next.Address(), better, next.Label(better))
		}
	}
	offer := browser.Open("/review" + lostAtOnce + "&analyse=on").Link("Try again as Sky")
	browser.Open(offer).Says("move 1 was a1")
}

func TestRetryCopesWithAnyGame(t *testing.T) {
	browser := newApp(t).browser()
	for query, want := range map[string]string{
		"size=3&moves=b2,a1,b1,a3,b3&side=second":                   "No move of yours was",
		"size=3&moves=b2,a1,b1,a3,b3":                               "No move of yours was",
		"size=11&moves=a6&winner=first&ending=resign&side=second":   "ended here. Play on",
		"size=4&moves=b3,pass,c2,a1,c1,d1,b4&side=rose":             "from move 4",
		"size=4&moves=a1,pass,b1,c2,c1,b3,d1,d2,a2,a4&side=first":   "Your move.",
		"size=5&side=first":                                         "Your move.",
		"size=3&moves=a1,b2,c1,c2,b1,a3,z9&side=first&difficulty=x": "move 1 was a1",
	} {
		browser.Open("/review/retry?" + query).Says("Your move.").Says(want)
	}
}

func TestRetryWithABusyPoolOffersToTryAgain(t *testing.T) {
	app, free := withBusyPool(t, time.Minute)
	browser := app.browser()
	again := browser.Open("/review/retry" + lostAtOnce + "&side=first").Says("busy").Link("Try again")
	free()
	browser.Open(again).Says("move 1 was a1")
}
