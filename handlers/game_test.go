package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestAPlainMoveLandsOnAPageWithTheReply(t *testing.T) {
	page := newApp(t).browser().Open("/").Says("You are Sky, joining left to right.", "Your move.").Play("c5")
	page.Answered(http.StatusOK).Says("You played row C, column 5.", "The computer played", "Your move.")
	if got := page.Response.Request.Response.StatusCode; got != http.StatusSeeOther {
		t.Errorf("the post was answered %d, want 303", got)
	}
	if moves := strings.Fields(page.Moves()); len(moves) != 2 ||
		!strings.HasSuffix(page.Label(moves[1]), ", Rose, last move") {
		t.Errorf("the moves are %v", moves)
	}
	if page.Label("c5") != "Row C, column 5, Sky" || page.Find("[autofocus]").AttrOr("value", "") != "c5" {
		t.Errorf("c5 is %q, and should have the focus", page.Label("c5"))
	}
	if !strings.Contains(page.Read("title"), "The computer played") {
		t.Errorf("the title is %q", page.Read("title"))
	}
}

func TestTheScriptGetsFragmentsAndAsksForTheReply(t *testing.T) {
	browser := newApp(t).browser()
	moved := browser.AsScript().
		Post(browser.Open("/").MoveForm("c5")).
		Shows("#status", "You played row C, column 5.").
		Shows("#moves", "c5")
	if strings.Contains(moved.HTML, "<html") ||
		!strings.Contains(strings.Join(moved.Response.Header.Values("Vary"), ","), "HX-Request") {
		t.Error("want fragments that vary by HX-Request")
	}
	moved.Play("d5").Answered(http.StatusConflict).Says("not your turn").Shows("#moves", "c5")
	if status := moved.Press("Computer").Says("Your move.").Status(); !strings.HasPrefix(
		status,
		"The computer played",
	) {
		t.Errorf("the reply says %q, repeating what was said", status)
	}
}

func TestGetNeverMovesForTheComputer(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/?side=second").Shows("#moves", "").Says("You are Rose", "The computer to move.")
	if cookies := browser.Cookies(); len(cookies) != 1 || cookies["hex_place"] == "" {
		t.Errorf("a visit set %v, and should only remember its settings", cookies)
	}
	page.Press("Computer").Shows("#moves", "f6").Says("The computer played row F, column 6.", "Your move.")
}

func TestAChainWinsInEveryLook(t *testing.T) {
	for look, want := range map[string][3]string{
		"sky":        {"Sky wins by joining left to right.", "Row A, column 3, Sky, last move, winning chain", "Sky 1, Rose 0"},
		"classic":    {"White wins by joining top to bottom.", "Column A, row 3, White, last move, winning chain", "White 1, Black 0"},
		"tournament": {"Red wins by joining top to bottom.", "Column A, row 3, Red, last move, winning chain", "Red 1, Blue 0"},
	} {
		page := newApp(
			t,
		).browser().
			Open(twoOnThree+"&look="+look).
			Play(firstWins).
			Says(want[0]).
			Shows("#tally", want[2])
		if page.Label("a3") != want[1] || page.Offers("Undo") || page.Offers("Resign") {
			t.Errorf("%s: a3 is %q; Undo and Resign should be off", look, page.Label("a3"))
		}
		page.Play("c3").Answered(http.StatusConflict).Says("The game is over.", want[0])
		page.Press("Play again").Shows("#moves", "").Play("b1 a1 b2 c1 c3").Says("to move.")
	}
}

func TestTheSwapIsOfferedInWordsAndCanBeUndone(t *testing.T) {
	const offer = "Rose may swap: the stone becomes Rose’s, on row B, column 3."
	page := newApp(t).browser().Open(twoOnFive + "&swap=on").Play("c2").Says(offer).Press("Swap")
	page.Shows("#moves", "c2 swap").
		Says("Rose swapped", "row B, column 3", "Sky joins left to right, Rose top to bottom.", "Sky to move.")
	if page.Label("b3") != "Row B, column 3, Rose, last move" || page.Label("c2") != "Row C, column 2, empty" ||
		page.Offers("Swap") {
		t.Errorf("after the swap b3 is %q and c2 is %q", page.Label("b3"), page.Label("c2"))
	}

	page = page.Press("Undo").
		Shows("#moves", "c2").
		Says("Took back the swap.", "Rose to move.", offer).
		Shows(".seat.active .name", "Rose")
	if !strings.Contains(page.Read("title"), "Rose to move") {
		t.Errorf("the title is %q", page.Read("title"))
	}
	page.Press("Swap").Play("c2").Shows("#moves", "c2 swap c2")
}

func TestThePlayerMovesAtOnceAfterTheComputerSwaps(t *testing.T) {
	page := newApp(t).browser().Open("/?swap=on&size=7").Play("d4").Shows("#moves", "d4 swap")
	page.Says("The computer swapped", "You join left to right, the computer top to bottom.", "Your move.").
		Play("c3").
		Says("You played row C, column 3.")
}

func TestUndoTakesBackTheMoveAndItsReply(t *testing.T) {
	page := newApp(t).browser().Open("/?side=second&size=7").Press("Computer")
	if page.Offers("Undo") {
		t.Error("Undo is offered before the player has moved")
	}
	page.Play("a1").
		Press("Undo").
		Shows("#moves", "d4").
		Says("Took back a1 and", "Your move.").
		Type("undo").
		Says("no move to take back")
}

func TestResignAsksFirst(t *testing.T) {
	asked := newApp(
		t,
	).browser().
		Open("/").
		Play("a1").
		Press("Resign").
		Says("Resign this game?").
		Shows("#tally", "You 0, Computer 0")
	asked.Press("Keep playing").Says("Your move.")
	asked.Press("Resign now").Says("You resigned.", "The computer wins").Shows("#tally", "You 0, Computer 1")
}

func TestRefusalsChangeNothingAndSayWhy(t *testing.T) {
	browser := newApp(t).browser()
	old := browser.Open(twoOnFive)
	page := old.Play("c3")
	page.Play("c3").Answered(http.StatusConflict).Says("Row C, column 3 is already taken by Sky.")
	page.Type("f1").Answered(http.StatusUnprocessableEntity).Says("from a1 to e5")
	page.Type("z99").Says("from a1 to e5")
	page.Type("swap").Answered(http.StatusConflict).Says("swap is only allowed")
	old.Play("d3").Answered(http.StatusConflict).Says("nothing was changed").Shows("#moves", "c3")
	old.Press("New game").Answered(http.StatusConflict)
	for _, fields := range [][]string{{"do", "dance"}, {"revision", "x"}, {"game", ""}, {"cell", "\xff"}} {
		if got := page.Press("Undo", fields...).Response.StatusCode; got != http.StatusConflict &&
			got != http.StatusUnprocessableEntity {
			t.Errorf("%q was answered %d", fields, got)
		}
	}
	browser.Open(twoOnFive).Shows("#moves", "c3")
}

func TestUndoRaisesTheRevision(t *testing.T) {
	first := newApp(t).browser().Open(twoOnFive).Play("c3")
	first.Play("d3").Press("Undo").Shows("#moves", "c3")
	first.Play("a1").Says("nothing was changed").Shows("#moves", "c3")
}

func TestTypedMovesAndQuestionsWorkWithoutScript(t *testing.T) {
	page := newApp(t).browser().Open(twoOnFive).Type("3 C").Shows("#moves", "c3")
	if page.Find("#text[autofocus]").Length() != 1 {
		t.Error("the box lost the focus")
	}
	page.Type("row c").Shows("#status", "Row C: c3 Sky. The rest is empty.").Shows("#moves", "c3")
	refused := page.Type("<b>what?!").Answered(http.StatusUnprocessableEntity).Says("such as b2")
	if got := refused.Find("#text").AttrOr("value", ""); got != "<b>what?!" {
		t.Errorf("the box holds %q, not what was typed", got)
	}
	if got := page.Type("go to e5").Find("[autofocus]"); got.Length() != 1 || got.AttrOr("value", "") != "e5" {
		t.Error("the jump did not focus e5 alone")
	}
	page.Type("resign").Says("Resign for Rose?").Type("resign now").Says("Sky wins")
}

func TestATypedResignationIsAnsweredInTheBox(t *testing.T) {
	page := newApp(t).browser().Open(twoOnFive).Play("c3")
	page.Type("yes").Answered(http.StatusUnprocessableEntity)
	asked := page.Type("resign").Says("Resign for Rose?", "Type yes or no.")
	if focus := asked.Find("[autofocus]"); focus.Length() != 1 || !focus.Is("#text") {
		t.Error("the focus left the box")
	}
	asked.Type("no").Says("Rose to move.").Type("yes").Answered(http.StatusUnprocessableEntity)
	asked.Type("yes").Says("Sky wins").Type("last").Says("Sky played", "Sky wins").Type("play again").Says("New game.")
}

func TestThePlayLinkOfAnotherPageLeadsBackToTheGame(t *testing.T) {
	browser := newApp(t).browser()
	play := browser.Open("/rules").Link("Play")
	browser.Open(play).Shows("h1", "Hex against the computer: Medium, 11×11")
	browser.Open(twoOnFive + "&look=classic").Play("c3")
	browser.Open(play).Shows("#moves", "c3").Says("Black to move.")
}

func TestAChangeOfSettingsIsAnnounced(t *testing.T) {
	newApp(t).browser().AsScript().Open("/?size=7&difficulty=hard").Says("Hard, 7×7.", "Your move.")
}
