package handlers_test

import (
	"strings"
	"testing"

	"hex/internal/testkit/webtest"
)

// fetchPanel does what the script does with a panel that is pending.
func fetchPanel(t *testing.T, app *app, page *webtest.Page, panel string) *webtest.Page {
	t.Helper()
	address, pending := page.Find(panel).Attr("data-pending")
	if !pending {
		t.Fatalf("%s is not pending", panel)
	}
	return app.browser().AsScript().Open(address)
}

func TestPanelsThatComeLaterKeepWhatUndoRemembers(t *testing.T) {
	edited := newApp(t).browser().Open("/review" + lostAtOnce + "&engine=on&analyse=on").Press("Delete")
	restarted := newApp(t)
	stepped := pressAsScript(restarted, edited, "go", "back")
	want := stepped.Find("#steps form").AttrOr("action", "")
	if !strings.Contains(want, "undo=") {
		t.Fatalf("%s remembers no edit", want)
	}
	for _, panel := range []string{"#engine", "#analysis"} {
		if got := fetchPanel(t, restarted, stepped, panel).Find(panel+" form").AttrOr("action", ""); got != want {
			t.Errorf("%s posts to %s, want %s", panel, got, want)
		}
	}
}

func TestAnAnalysisThatComesLaterMarksTheMoveList(t *testing.T) {
	page, restarted := newApp(t).browser().Open("/review"+lostAtOnce+"&analyse=on"), newApp(t)
	panel := fetchPanel(t, restarted, pressAsScript(restarted, page, "go", "back"), "#analysis")
	if panel.Shows("#moves .missed", "a1").Find("#status, #board").Length() > 0 {
		t.Error("it replaces what the step said")
	}
}

func TestAViewNeverLandsOnABoardWhoseStudyHasChanged(t *testing.T) {
	browser := newApp(t).browser()
	saved := browser.Open(openGame).Type("comment a plan")
	deeper := withView(browser, saved.Address()).Link("Look deeper") + "&only=engine"
	saved.Press("Delete").Play("a1")
	if answer := browser.AsScript().Open(deeper); !strings.Contains(answer.Label("a1"), "Rose") {
		t.Errorf("the view comes without its board: %s", answer.HTML)
	}
}

func TestAgainstTheComputerALineIsShownButNotPlayed(t *testing.T) {
	page := withView(newApp(t).browser(), openGame+"&computer=second")
	if page.Find("#engine li button:disabled").Length() != 4 || page.Find("#engine li button:enabled").Length() != 4 {
		t.Errorf("a line would move for the computer: %s", page.Read("#engine"))
	}
}
