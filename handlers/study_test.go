package handlers_test

import (
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/internal/study"
	"hex/internal/testkit/webtest"
)

// resignedGame was played by two people, so nothing is added to its main line.
const resignedGame = "/review?size=5&moves=c3,c2,d2,b4&first=Ann&second=Bo&winner=first&ending=resign"

func typeAll(page *webtest.Page, lines ...string) *webtest.Page {
	for _, line := range lines {
		page = page.Type(line).Answered(http.StatusOK)
	}
	return page
}

func isSaved(page *webtest.Page) bool { return strings.HasPrefix(page.Address(), "/studies/") }

// sgfOf returns the page's whole tree.
func sgfOf(browser *webtest.Client, page *webtest.Page) string {
	return browser.Open(page.Link("SGF")).HTML
}

func wantLabel(t *testing.T, page *webtest.Page, cell, end string) {
	t.Helper()
	if got := page.Label(cell); !strings.HasSuffix(got, end) {
		t.Errorf("%s is %q, want %q at its end", cell, got, end)
	}
}

func TestALineOnAnEmptyBoardIsTheAddress(t *testing.T) {
	page := newApp(t).browser().Open("/review").Says("No moves yet.").Play("c2").Press("Swap").Play("f6").Press("Pass")
	if got := page.Says("Move 4 of 4.", "Sky to move.").Address(); got != "/review?size=11&moves=c2,swap,f6,pass" {
		t.Errorf("the address is %s", got)
	}
	page.Press("Undo").Says("Took back").Shows("#moves", "c2 swap f6")
	page.Press("Start").Shows("#moves", "c2 swap f6 pass")
}

func TestAPositionIsSetUpInTheAddress(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/review?size=5").Press("Place Sky stones").Play("a1 b2 c3 b2").
		Press("Place Rose stones").Play("c3 d4 e5").Press("Remove stones").Play("e5").Press("Rose to move")
	page.Says("A position with 3 stones.", "Rose to move.")
	const want = origin + "/review?size=5&stones1=a1&stones2=c3,d4&turn=second"
	typed := typeAll(browser.Open("/review?size=5"), "sky a1", "add a rose stone on c3", "rose d4", "rose to play")
	for _, page := range []*webtest.Page{page, typed} {
		if got := page.Find("#link").AttrOr("value", ""); got != want {
			t.Errorf("the link is %s", got)
		}
	}
	played := page.Press("Play moves").Play("b2").Says("Move 1 of 1. Rose played")
	if corrected := played.Press("Start").Type("remove a1").Shows("#moves", "b2"); isSaved(corrected) {
		t.Error("a position should be corrected under its moves, in the address")
	}
}

func TestKeepingALineKeepsTheGameToo(t *testing.T) {
	kept := newApp(t).browser().Open(resignedGame + "&ply=2&try=a1,e5").Press("Keep").Says("Saved as a study")
	kept.Shows("#moves", "c3 c2 d2 b4").Shows("#tried", "a1 e5").Press("Return").Press("End").Says("Bo resigned")
	promoted := kept.Press("Promote").Says("main line", "result no longer applies").Shows("#moves", "c3 c2 a1 e5")
	promoted.Type("3").Type("variation").Shows("#tried", "d2 b4")
}

func TestASecondVariationSavesAStudy(t *testing.T) {
	page := newApp(t).browser().Open(resignedGame + "&ply=2").Play("a1").Press("Back")
	if wantLabel(t, page, "a1", "a variation begins here"); isSaved(page) {
		t.Error("one variation fits an address")
	}
	page = page.Play("e5").Says("Saved as a study").Shows("#branches", "d2 a1")
	for _, want := range []string{"row D, column 2", "row A, column 1", "row E, column 5"} {
		page = page.Type("next variation").Says(want)
	}
	page = page.Type("previous variation").Press("Delete").Says("Deleted").Shows("#branches", "d2 e5")
	page.Play("e5").Says("In a variation").Shows("#branches", "d2")
}

func TestEveryEditCanBeUndoneFromAStudyBackThroughItsAddress(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open(resignedGame + "&ply=2")
	var trees []string
	for _, edit := range []string{
		"a1", "promote", "pass", "delete", "delete", // in the address
		"comment Why?", "triangle b2", "label a5 x", "unmark b2", "sky e1", "remove c3", "rose to move", "e5", "delete",
	} {
		trees = append(trees, sgfOf(browser, page))
		if page = typeAll(page, edit); sgfOf(browser, page) == trees[len(trees)-1] {
			t.Fatalf("%q changed nothing", edit)
		}
	}
	for len(trees) > 1 { // the first move needed no entry while it was in the address
		page = page.Press("Undo").Says("Undone.")
		if got, want := sgfOf(browser, page), trees[len(trees)-1]; got != want {
			t.Fatalf("Undo gave %s, want %s", got, want)
		}
		trees = trees[:len(trees)-1]
	}
	page.Type("undo").Answered(http.StatusConflict).Says("no change to undo")
}

func TestAnAddressUndoesItsOwnEdits(t *testing.T) {
	browser := newApp(t).browser()
	start := browser.Open(resignedGame + "&ply=2&try=a1")
	edited := typeAll(start, "promote", "back", "delete").Shows("#moves", "c3")
	if got := edited.Press("Undo").Press("Undo").Address(); got != start.Address() || isSaved(edited) {
		t.Errorf("Undo leads to %s from %s", got, edited.Address())
	}
	for _, undo := range []string{"1~0~999~0~x", "1~0~5~1~99", "1~9~0~0~"} {
		browser.Open(resignedGame + "&undo=" + url.QueryEscape(undo)).Press("Undo").Answered(http.StatusConflict)
	}
}

func TestNotesAreShownSpokenAndStayText(t *testing.T) {
	browser := newApp(t).browser()
	const comment = "<b>Bold</b> ]\\ Zoë\n\nNext."
	page := browser.Open(resignedGame).Press("Save comment", "comment", " "+strings.ReplaceAll(comment, "\n", "\r\n")).
		Says("Comment saved.", "There is a comment.").
		Press("Label with").Play("a1 c3 a1 a2").Press("Mark with squares").Play("b4")
	wantLabel(t, page, "a1", "empty")
	wantLabel(t, page, "a2", "empty, label A")
	wantLabel(t, page, "c3", "Sky, label B")
	wantLabel(t, page, "b4", "last move, square")
	page.Type("comment").Says("<b>Bold</b>", "On a2: label A.", "On b4: square.")
	if got := page.Find("#comment").Text(); got != comment || page.Find("#annotation b").Length() > 0 {
		t.Errorf("the comment is %q", got)
	}
	wantLabel(t, page.Press("Back"), "a2", "empty")
	page.Type("label a1 too long").Answered(http.StatusUnprocessableEntity).Says("4 characters")
	page.Type("triangle s19").Answered(http.StatusUnprocessableEntity)
	long := strings.Repeat("語", study.MaxComment+1)
	page.Press("Save comment", "comment", long).Answered(http.StatusUnprocessableEntity).Shows("#comment", long)
}

func TestOthersReadAStudyOrCopyIt(t *testing.T) {
	app := newApp(t)
	ann, bo := app.browser(), newAppOn(t, app.dbFile).browser()
	own := ann.Open(resignedGame).Type("comment Mine").Press("Rename", "title", "Club <night>")
	before := sgfOf(ann, own)

	read := bo.Open(own.Address()).Shows("p.comment", "Mine")
	read.Press("Start").Play("c3").Says("Move 1 of 4.")
	for _, edit := range []string{"a1", "comment x", "delete", "undo", "title x", "sky a1"} {
		read.Type(edit).Answered(http.StatusForbidden).Says("Make a copy")
	}
	bo.Post(own.Address(), url.Values{"do": {"delete-study"}, "revision": {"2"}}).Answered(http.StatusForbidden)
	if played := read.Type("play on").Play("a1").Says("The computer played"); isSaved(played) {
		t.Error("a reader plays on in the address")
	}
	copied := read.Press("Make a copy").Says("This copy is yours").Type("comment and yours").Shows("h1", "Club <night>")
	if copied.Shows("#comment", "Mine and yours"); sgfOf(ann, own) != before {
		t.Error("the original has changed")
	}

	own.Press("Delete for good").Says("deleted").Shows("#moves", "c3 c2 d2 b4")
	bo.Open(own.Address()).Answered(http.StatusNotFound).Says("deleted")
	own.Press("Save comment", "comment", "Late").Answered(http.StatusNotFound).Says("Your comment was: Late")
	bo.Open(copied.Address()).Answered(http.StatusOK)
	bo.Open("/studies/%00").Answered(http.StatusNotFound)
}

func TestAStaleTabLosesNothing(t *testing.T) {
	stale := newApp(t).browser().Open(resignedGame).Press("Save as a study")
	stale.Play("a1")
	stale.Press("Back").Says("Move 3 of 4.")
	stale.Press("Delete").Answered(http.StatusConflict).Says("another tab").Shows("#moves", "c3 c2 d2 b4")
	refused := stale.Press("Save comment", "comment", "Hard work").Answered(http.StatusConflict)
	refused.Shows("#comment", "Hard work")
	refused.Press("Save comment", "comment", "Hard work").Says("Comment saved.").Shows("#branches", "a1")
}

func TestWithTheDatabaseAwayTheAddressStillWorks(t *testing.T) {
	app := newApp(t)
	browser := app.browser()
	saved := browser.Open(resignedGame).Press("Save as a study")
	app.db.Close()
	line := browser.Open(resignedGame).Play("a1").Says("In a variation")
	line.Press("Save comment", "comment", "Words").Answered(http.StatusServiceUnavailable).
		Says("could not be saved").Shows("#comment", "Words").Shows("#tried", "a1")
	saved.Press("Save comment", "comment", "Words").Answered(http.StatusServiceUnavailable).
		Says("Your comment was: Words")
	browser.Open(saved.Address()).Answered(http.StatusServiceUnavailable)
}

func TestADoubleClickSavesOneStudy(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open(resignedGame + "&try=a1")
	if first, second := page.Press("Keep").Address(), page.Press("Keep").Address(); first != second {
		t.Errorf("there are %s and %s", first, second)
	}
}

func TestExportsHoldTheGameUnlessAskedForTheLine(t *testing.T) {
	browser := newApp(t).browser()
	for _, page := range []*webtest.Page{
		browser.Open(resignedGame + "&ply=1&try=a1"), browser.Open(resignedGame + "&ply=1&try=a1").Press("Keep"),
	} {
		for link, want := range map[string][]string{
			"SGF": {"PB[Ann]", "W[b4]", "W[a1]"}, "Move list": {"c3 c2 d2 b4"}, "This line as a list": {"5x5\nc3 a1\n"},
		} {
			for _, part := range want {
				if file := browser.Open(page.Link(link)).HTML; !strings.Contains(file, part) {
					t.Errorf("%s is %q, without %q", link, file, part)
				}
			}
		}
		if !strings.Contains(page.Link("HexWorld link"), "c3c2d2b4") ||
			!strings.Contains(page.Read("#losses"), "variations") {
			t.Errorf("HexWorld gets %s, and the page says %q", page.Link("HexWorld link"), page.Read("#losses"))
		}
		address := strings.TrimPrefix(page.Find("meta[property='og:image']").AttrOr("content", ""), origin)
		response, err := browser.Do(http.MethodGet, address, nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(response.Body); err != nil {
			t.Errorf("the preview at %s: %v", address, err)
		}
		response.Body.Close()
	}
}

func TestATurnedBoardKeepsItsNames(t *testing.T) {
	page := newApp(t).browser().Open(resignedGame).Press("Turn the board").Press("Back")
	cells := page.Find("[name=cell]")
	if cells.First().AttrOr("value", "") != "e5" || cells.Eq(1).AttrOr("value", "") != "e4" {
		t.Error("the table must follow the screen, as the arrow keys follow the table")
	}
	wantLabel(t, page, "c2", "Row C, column 2, Rose")
	page.Type("neighbours c3").Says("Left: c4")
}

func TestPrivateLinesHaveNoEngine(t *testing.T) {
	page := newApp(t).browser().Open("/review?size=5&moves=c3&room=Ab_1&analyse=on&engine=on&computer=second").Play("a1")
	for _, page := range []*webtest.Page{page.Shows("#moves", "c3"), page.Press("Keep")} {
		if page.Link("Back to the game") != "/rooms/Ab_1" ||
			page.Offers("Analyse") || page.Offers("Engine") ||
			page.Offers("Best move") || page.Offers("Play the computer") || page.Offers("Computer") {
			t.Errorf("%s offers the engine, or no way back", page.Address())
		}
		for _, line := range []string{"best", "hint", "analyse", "engine", "play on"} {
			page.Type(line).Answered(http.StatusForbidden).Says("no engine")
		}
	}
}

func TestAlwaysConfirmingHoldsOnTheStudyBoard(t *testing.T) {
	browser := newApp(t).browser()
	browser.Post("/preferences", url.Values{"confirm": {"on"}})
	browser.Open("/review?size=5").Play("c3").Says("Selected").Shows("#moves", "").Play("c3").Shows("#moves", "c3")
}

func TestAReviewShowsAHandicapAndSpeaksToItsPlayer(t *testing.T) {
	page := newApp(t).browser().Open("/review?size=5&moves=c3,pass,b2,pass,d4,a1&side=second").Says("You played")
	page.Shows(".fact", "Handicap 2").Type("2").Says("You wait for the next handicap stone.")
	if link := page.Find("#link").AttrOr("value", ""); strings.Contains(link, "side") {
		t.Errorf("%s would call anybody you", link)
	}
}

func TestPlayingOnFromAResignationHasNoWinner(t *testing.T) {
	page := newApp(t).browser().Open(resignedGame).Press("Play the computer", "difficulty", "easy")
	if seats := page.Read("#seats"); strings.Contains(seats, "Winner") || !strings.Contains(seats, "Easy") {
		t.Errorf("the seats say %q", seats)
	}
}

func TestTheEnginesLineIsPlayedWholeOrNotAtAll(t *testing.T) {
	browser := newApp(t).browser()
	const address = resignedGame + "&tool=circle"
	browser.Post(address, url.Values{"line": {"a1,a2"}}).Shows("#tried", "a1 a2")
	for line, status := range map[string]int{"a1,a1": http.StatusConflict, "zz": http.StatusUnprocessableEntity} {
		browser.Post(address, url.Values{"line": {line}}).Answered(status).Shows("#tried", "")
	}
}

func TestTheStudyBoardComesFromTheCatalogue(t *testing.T) {
	_, newReader := newPseudoApp(t)
	saved := newReader().act("/review?size=5&moves=c3,pass,b2,c2",
		"go=back", "cell=a1", "go=back", "cell=e5", "do=promote", "do=undo", "go=tool:first", "cell=a5", "do=give-turn",
		"go=tool:triangle", "cell=a5", "go=turn-board", "do=comment&comment=1", "text=comment", "do=rename&title=2",
		"do=delete", "go=return")
	newReader().act(saved.Address(), "cell=a2", "do=copy", "do=delete-study")
	newReader().act("/review?size=5&moves=c3&room=1", "cell=a1", "text=best")
}
