package handlers_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hex/hexgame/record"
	"hex/internal/testkit/webtest"
)

// upload posts the import form as a browser does, with some text left in the box.
func upload(t *testing.T, browser *webtest.Client, file string) (*http.Response, *goquery.Document) {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body) // writing to a buffer cannot fail
	_ = form.WriteField("text", "a1")
	part, _ := form.CreateFormFile("file", "game.sgf")
	_, _ = io.WriteString(part, file)
	_ = form.Close()
	response, err := browser.HTTP.Post(origin+"/import", form.FormDataContentType(), &body)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page, err := goquery.NewDocumentFromReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response, page
}

func TestAPastedListOpensInTheReviewWithItsNotes(t *testing.T) {
	browser := newApp(t).browser()
	form := browser.Open("/import")
	page := form.Press("Import", "text", "1.c2 2.swap 3.f6 4.resign").
		Shows("#moves", "c2 swap f6").
		Says("imported", "Sky wins")
	if !strings.Contains(page.Read("#notice"), "11×11 was assumed") ||
		page.Address() != "/review?size=11&moves=c2,swap,f6&winner=first&ending=resign" {
		t.Errorf("%s has the notice %q", page.Address(), page.Read("#notice"))
	}
	browser.Open(page.Address()).Shows("#notice", "")
	if page := form.Press("Import", "text", "c2", "size", "7").Shows("#notice", ""); page.Address() != "/review?size=7&moves=c2" {
		t.Errorf("the size is lost in %s", page.Address())
	}
}

func TestAFaultKeepsTheFormAndOffersTheGoodPart(t *testing.T) {
	browser := newApp(t).browser()
	const text = "c2 d3 c2 </textarea><b>"
	page := browser.Open("/import").Press("Import", "text", text, "size", "9").Answered(http.StatusUnprocessableEntity).
		Shows("#notice p:first-child", "Move 3, “c2”, is on a cell that is already taken.").
		Shows("textarea", text).Shows("#size [selected]", "9×9")
	browser.Open(page.Link("Open the game up to move 2")).Shows("#moves", "c2 d3")

	for _, c := range [][3]string{{" ", "", "Paste a record"}, {"hello", "", "No game"}, {"(;GM[1])", "", "of Go"}, {"a1", "99", "does not exist"}} {
		refused := page.Press("Import", "text", c[0], "size", c[1]).Answered(http.StatusUnprocessableEntity)
		if !strings.Contains(refused.Read("#notice"), c[2]) || refused.Find(".outcome a").Length() != 0 {
			t.Errorf("%q: %q", c[0], refused.Read(".outcome"))
		}
	}
}

func TestAFileOutranksTextAndMayHoldSeveralGames(t *testing.T) {
	browser := newApp(t).browser()
	if response, _ := upload(t, browser, "(;SZ[5]PB[Zo\xeb];B[c2])"); response.Request.URL.RawQuery != "size=5&moves=c2&first=Zo%C3%AB" {
		t.Errorf("one game leads to %s", response.Request.URL)
	}
	_, page := upload(t, browser, "(;SZ[5]PB[<i>];B[a1](;W[b2])(;W[c3]))(;GM[1])(;SZ[7];B[a1];W[pass])")
	rows := page.Find("#games li")
	for i, want := range []string{"<i> against the second player", "a game of Go", "Move 2 is a pass"} {
		if got := rows.Eq(i).Text(); !strings.Contains(got, want) || rows.Eq(i).Find("a").Length() != (i+1)%2 {
			t.Errorf("row %d is %q", i+1, got)
		}
	}
	browser.Open(rows.Find("a").AttrOr("href", "")).Shows("#moves", "a1 b2")
}

func TestAnImportHasALimitOfItsOwn(t *testing.T) {
	browser := newApp(t).browser()
	const game = "(;GM[11];B[a1])"
	for size, want := range map[int]int{
		record.MaxBytes: http.StatusOK, record.MaxBytes + 1: http.StatusRequestEntityTooLarge, record.MaxBytes + 32<<10: http.StatusRequestEntityTooLarge,
	} {
		response, page := upload(t, browser, game+strings.Repeat(" ", size-len(game)))
		if response.StatusCode != want ||
			strings.Contains(page.Find("#notice").Text(), "4 MB") != (want != http.StatusOK) {
			t.Errorf("%d bytes: %s, %q", size, response.Status, page.Find("#notice").Text())
		}
	}
	form := browser.Open("/import")
	browser.Header.Set("Sec-Fetch-Site", "cross-site")
	form.Press("Import", "text", game).Answered(http.StatusForbidden)
}
