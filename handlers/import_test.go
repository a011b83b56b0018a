package handlers_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hex/hexgame/record"
	"hex/internal/testkit/webtest"
)

// upload posts the import form as a browser does.
func upload(t *testing.T, browser *webtest.Client, file, text string) (*http.Response, *goquery.Document) {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body) // writing to a buffer cannot fail
	_ = form.WriteField("text", text)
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
	page = form.Press("Import", "text", "c2", "size", "7").Shows("#notice", "")
	if page.Address() != "/review?size=7&moves=c2" {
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

	for _, c := range [][3]string{
		{" ", "", "Paste a record"}, {"hello", "", "No game"}, {"(;GM[1])", "", "of Go"},
		{"a1", "99", "does not exist"},
	} {
		refused := page.Press("Import", "text", c[0], "size", c[1]).Answered(http.StatusUnprocessableEntity)
		if !strings.Contains(refused.Read("#notice"), c[2]) || refused.Find(".outcome a").Length() != 0 {
			t.Errorf("%q: %q", c[0], refused.Read(".outcome"))
		}
	}
}

func TestALineOrAPositionOpensInAnAddress(t *testing.T) {
	form := newApp(t).browser().Open("/import")
	for _, c := range [][2]string{
		{"(;GM[11]SZ[5];AB[d2]AW[c3]PL[W];W[c2])", "size=5&stones1=d2&stones2=c3&turn=second&moves=c2"},
		{"(;GM[11]SZ[5]HA[1];B[c3];W[pass];B[b2])", "size=5&moves=c3,pass,b2"},
		{"(;GM[11]SZ[5]RU[swap];B[c3];W[b2])", "size=5&moves=c3,b2&swap=on"},
		{"https://hexworld.org/board/#5c1,a1b2,c3", "size=5&moves=a1,b2,c3&ply=2"},
		{"/review?size=5&moves=a1,b2&ply=1&try=c3,d4", "size=5&moves=a1,b2&ply=1&try=c3,d4"},
	} {
		if page := form.Press("Import", "text", c[0]).Shows("#notice", ""); page.Address() != "/review?"+c[1] {
			t.Errorf("%s leads to %s", c[0], page.Address())
		}
	}
}

const annotated = "SZ[7]PB[Ann]XY[1]\n;B[b5]C[A <quiet> start.]TR[c5]\n(;W[d4]WL[30])\n(;AB[a1];W[pass])"

// exported returns the SGF of the study at a page, after the header.
func exported(t *testing.T, browser *webtest.Client, page *webtest.Page) string {
	t.Helper()
	response, err := browser.Do(http.MethodGet, page.Response.Request.URL.Path+"/export?to=sgf", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	sgf, _ := io.ReadAll(response.Body) // a short read fails the comparison
	_, nodes, _ := strings.Cut(string(sgf), "AP[Hex:1]")
	return strings.TrimSuffix(nodes, ")\n")
}

func TestAnythingMoreIsSavedAsAStudyAndComesOutWhole(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/import").Press("Import", "text", "(;GM[11]"+annotated+")").Says("saved as a study")
	if got := exported(t, browser, page); got != annotated {
		t.Errorf("%s exports\n%s", page.Address(), got)
	}
}

// deafJar keeps no new cookie, as a browser keeps none from the first half of a double click.
type deafJar struct{ http.CookieJar }

func (deafJar) SetCookies(*url.URL, []*http.Cookie) {}

func TestAVisitorsDoubleClickImportsOneStudy(t *testing.T) {
	browser := newApp(t).browser()
	browser.Open("/import")
	browser.HTTP.Jar = deafJar{browser.HTTP.Jar}
	first, _ := upload(t, browser, "(;GM[11]"+annotated+")", "")
	second, _ := upload(t, browser, "(;GM[11]"+annotated+")", "")
	if first, second := first.Request.URL.Path, second.Request.URL.Path; first != second {
		t.Errorf("there are %s and %s", first, second)
	}
}

func TestAnImportedStudyIsNamedAfterItsGame(t *testing.T) {
	browser := newApp(t).browser()
	form := browser.Open("/import")
	for facts, want := range map[string]string{
		"PB[Ann]PW[Bo]EV[Club\nnight]DT[2024-01-02]":  "Ann against Bo · Club night · 2024-01-02",
		"PW[<Bo>]EV[null]":                            "<Bo>",
		"GN[" + strings.Repeat("é", 101) + "]EV[Cup]": strings.Repeat("é", 99) + "…",
	} {
		form.Press("Import", "text", "(;GM[11]"+facts+";B[a1])").Says("saved as a study").Shows("h1", want)
	}
}

func TestWithoutADatabaseTheMainLineOpensAndSaysWhatIsLeftOut(t *testing.T) {
	a := newApp(t)
	a.db.Close()
	page := a.browser().Open("/import").Press("Import", "text", "(;GM[11]"+annotated+")")
	const want = "Only the main line was opened. Left out: variations, comments, marks on cells, clock times"
	if page.Address() != "/review?size=7&moves=b5,d4&first=Ann" || !strings.Contains(page.Read("#notice"), want) {
		t.Errorf("%s has the notice %q", page.Address(), page.Read("#notice"))
	}
}

func TestTextBesideAFileIsOfferedOrExplained(t *testing.T) {
	browser := newApp(t).browser()
	const file = "(;SZ[5]PB[Zo\xeb];B[c2])"
	_, page := upload(t, browser, file, "7x7 a1")
	if rows := page.Find("#games li"); rows.Length() != 2 || !strings.Contains(rows.Last().Text(), "pasted text") {
		t.Errorf("the list is %q", rows.Text())
	}
	response, page := upload(t, browser, file, "hello")
	query, notice := response.Request.URL.RawQuery, page.Find("#notice").Text()
	if query != "size=5&moves=c2&first=Zo%C3%AB" || !strings.Contains(notice, "not the pasted text. No game") {
		t.Errorf("%s has the notice %q", query, notice)
	}
}

func TestEachOfSeveralGamesCanBeOpenedOrKeptWhole(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/import").
		Press("Import", "text", "(;GM[11]"+annotated+")(;GM[1])(;SZ[7]PB[<i>];B[a1];W[a1])")
	rows := page.Find("#games li")
	for i, want := range []string{"Left out: variations", "a game of Go", "<i> against the second player"} {
		if got := rows.Eq(i).Text(); !strings.Contains(got, want) || rows.Eq(i).Find("a").Length() != (i+1)%2 {
			t.Errorf("row %d is %q", i+1, got)
		}
	}
	browser.Open(rows.Find("a").AttrOr("href", "")).Says("Move 2 of 2")
	if got := exported(t, browser, page.Press("Keep it all")); got != annotated {
		t.Errorf("the study exports\n%s", got)
	}
}

func TestAnImportHasALimitOfItsOwn(t *testing.T) {
	browser := newApp(t).browser()
	const game = "(;GM[11];B[a1])"
	for size, want := range map[int]int{
		record.MaxBytes: http.StatusOK, record.MaxBytes + 1: http.StatusRequestEntityTooLarge,
		record.MaxBytes + 32<<10: http.StatusRequestEntityTooLarge,
	} {
		response, page := upload(t, browser, game+strings.Repeat(" ", size-len(game)), "")
		if response.StatusCode != want ||
			strings.Contains(page.Find("#notice").Text(), "4 MB") != (want != http.StatusOK) {
			t.Errorf("%d bytes: %s, %q", size, response.Status, page.Find("#notice").Text())
		}
	}
	form := browser.Open("/import")
	browser.Header.Set("Sec-Fetch-Site", "cross-site")
	form.Press("Import", "text", game).Answered(http.StatusForbidden)
}
