package handlers_test

import (
	"encoding/xml"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

func downloadedAs(t *testing.T, page *webtest.Page) string {
	t.Helper()
	kind, parameters, err := mime.ParseMediaType(
		page.Answered(http.StatusOK).Response.Header.Get("Content-Disposition"),
	)
	if err != nil || kind != "attachment" {
		t.Fatalf("%s is %q: %v", page.Address(), kind, err)
	}
	return parameters["filename"]
}

func TestAReviewsExportsImportAgain(t *testing.T) {
	browser := newApp(t).browser()
	review := browser.Open("/review?size=7&moves=c2,swap,f6&ply=1")
	for label, name := range map[string]string{"SGF": "hex-7x7.sgf", "Move list": "hex-7x7.txt"} {
		file := browser.Open(review.Link(label))
		again := browser.Open("/import").Press("Import", "text", file.HTML)
		if got := downloadedAs(t, file); got != name || again.Address() != "/review?size=7&moves=c2,swap,f6" {
			t.Errorf("%s imports as %s", got, again.Address())
		}
	}
	browser.Open("/import").Press("Import", "text", review.Link("HexWorld link")).Shows("#moves", "c2 swap f6")
	browser.Open("/export?moves=a1,a1").Answered(http.StatusUnprocessableEntity).Says("Move 2")
	browser.Open("/export?moves=a1&to=gif").Answered(http.StatusUnprocessableEntity).Says("sgf, moves, svg or png")
}

func TestThePictureFollowsTheReviewAndNamesStayText(t *testing.T) {
	const name = `../Zoë"]</text><script>&`
	file := newApp(
		t,
	).browser().
		Open("/export?size=5&moves=a1,b2,c3&ply=2&look=classic&to=SVG&second=%0D%0A%EF%BF%BF&first=" + url.QueryEscape(name))
	var picture struct {
		XMLName  xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Desc     string   `xml:"desc"`
		Captions []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(file.HTML), &picture); err != nil {
		t.Fatal(err)
	}
	if picture.Desc != "2 moves: a1 and b2." || picture.Captions[0] != name+" (White, top to bottom)" {
		t.Errorf("%+v", picture)
	}
	if got := downloadedAs(t, file); got != "hex-5x5-Zoë-text-script.svg" {
		t.Errorf("the file is named %q", got)
	}
}

func TestOnlineGamesDownloadWithTheirTimes(t *testing.T) {
	m := newMatch(t, "clock", "5+3")
	if m.annSees().Link("Download SGF") != "" || m.ann.Open("/rooms").Link("Download all your games") != "" {
		t.Error("a game without moves is offered")
	}
	m.play("a1 b2")
	m.advance(10 * time.Second)
	m.annSees().Play("c3")
	m.advance(time.Hour)

	watcher := m.browser()
	one := watcher.Open(watcher.Open(m.address).Link("Download SGF"))
	if want := "PB[Ann]PW[Bo]DT[2026-01-01]TM[300]OT[fischer 3]RE[B+Time]\n;B[a1]BL[300];W[b2]WL[300];B[c3]BL[29"; !strings.Contains(
		one.HTML,
		want,
	) ||
		downloadedAs(t, one) != "hex-5x5-2026-01-01-Ann-Bo.sgf" {
		t.Errorf("%s is %q", downloadedAs(t, one), one.HTML)
	}

	second := m.ann.Open("/rooms").Press("Create room", "size", "7").Address()
	watcher.Open(second).Press("Join game")
	m.ann.Open(second).Play("d4")
	m.ann.Open("/rooms").Press("Create room")
	for browser, want := range map[*webtest.Client]int{m.ann: 2, m.bo: 1} {
		all := browser.Open(browser.Open("/rooms").Link("Download all your games")).HTML
		if strings.Count(all, "(;") != want || !strings.Contains(all, one.HTML) {
			t.Errorf("want %d games in %q", want, all)
		}
	}
	m.browser().Open("/rooms/export").Answered(http.StatusNotFound).Says("Online games")
}
