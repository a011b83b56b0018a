package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hex/internal/study"
	"hex/internal/testkit/webtest"
)

func imported(browser *webtest.Client, nodes string) *webtest.Page {
	return browser.Open("/import").Press("Import", "text", "(;GM[11]SZ[5]"+nodes+")")
}

func TestADeletedStudyLeavesItsMainLineThoughItHadClocks(t *testing.T) {
	page := imported(newApp(t).browser(), "PB[Ann]TM[60];B[c3]BL[50];W[b2]WL[40]").Press("Delete for good")
	if got := page.Address(); got != "/review?size=5&moves=c3,b2&first=Ann" {
		t.Errorf("it leads to %s", got)
	}
}

func TestARefusedCommentShowsTheOneThatItWouldReplace(t *testing.T) {
	stale := newApp(t).browser().Open(resignedGame).Press("Save as a study")
	stale.Press("Save comment", "comment", "From the phone").Shows("#replaced p", "")
	stale.Press("Save comment", "comment", "From the desk").Answered(http.StatusConflict).
		Shows("#comment", "From the desk").Shows("#replaced p", "From the phone")
}

func TestAStaleTabStillExportsTheWholeStudy(t *testing.T) {
	browser := newApp(t).browser()
	stale := browser.Open(resignedGame + "&try=a1").Press("Keep")
	stale.Press("Delete")
	if sgf := sgfOf(browser, stale); !strings.Contains(sgf, ";W[b4])") {
		t.Errorf("the file is %.200q", sgf)
	}
	browser.Open(stale.Link("This line as SGF")).Answered(http.StatusUnprocessableEntity)
}

func TestALinkFromAGameAgainstTheComputerOpensTheStudyForOthers(t *testing.T) {
	app := newApp(t)
	playing := app.browser().Open(resignedGame).Press("Save as a study").Type("play on")
	link := strings.TrimPrefix(playing.Find("#link").AttrOr("value", ""), origin)
	app.browser().Open(link).Says("Move 4 of 4.", "Bo resigned")
}

func TestAnOwnersCopyIsAnotherStudy(t *testing.T) {
	browser := newApp(t).browser()
	original := imported(browser, "PB[Ann];B[c3]C[Mine]")
	original.Type("copy").Shows("h1", "Copy of Ann").Type("delete")
	browser.Open(original.Address()).Shows("#comment", "Mine")
}

func TestTakingBackAgainstTheComputerKeepsMarkedMoves(t *testing.T) {
	browser := newApp(t).browser()
	page := imported(browser, ";B[c3](;W[b2])(;W[a1];B[a2]TR[e5])").
		Type("1").Play("a1 a2").Type("play on").Press("Undo")
	if sgf := sgfOf(browser, page.Says("Took back")); !strings.Contains(sgf, "TR[e5]") {
		t.Errorf("the study is %s", sgf)
	}
}

// The cost of a page grows with the square of its line, which passes could make endless.
func TestALineHasALimit(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/review?size=5&moves=c3&try=" + strings.Repeat("pass,", study.MaxDepth))
	if got := page.Find("#tried li").Length(); got != study.MaxDepth-1 || page.Read("#notice") == "" {
		t.Errorf("%d moves were tried, with the notice %q", got, page.Read("#notice"))
	}
	for depth, fits := range map[int]bool{study.MaxDepth: true, study.MaxDepth + 1: false} {
		page := imported(browser, "(;B[a1])("+strings.Repeat(";C[x]", depth)+")")
		if isSaved(page) != fits || strings.Contains(page.Read("#notice"), "in one line") == fits {
			t.Errorf("%d nodes lead to %s, with the notice %q", depth, page.Address(), page.Read("#notice"))
		}
	}
}
