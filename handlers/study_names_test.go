package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestAStudyWithNoTitleIsNamedAfterItsBoard(t *testing.T) {
	browser := newApp(t).browser()
	for query, want := range map[string]string{
		"moves=c3,b2":             "Study of c3 b2",
		"moves=a1,a2,a3,a4,a5,b1": "Study of a1 a2 a3 a4 a5… (6 moves)",
		"stones1=a1,b2":           "Study of a position with 2 stones",
	} {
		page := browser.Open("/review?size=5&" + query).Press("Save as a study")
		browser.Open("/games").Shows(`#studies a[href="`+page.Response.Request.URL.Path+`"]`, want)
		if sgf := sgfOf(browser, page); !strings.Contains(sgf, "GN["+want+"]") {
			t.Errorf("the file is %s", sgf)
		}
	}
}

func TestEveryButtonOfTheStudyBoardCanBeTyped(t *testing.T) {
	browser := newApp(t).browser()
	const board = "/review?size=5&moves=c3,b2&ply=1&try=a1"
	for _, address := range []string{board, browser.Open(board).Press("Keep").Address()} {
		page := browser.Open(address)
		page.Find("#steps button, #actions button, .aside .button, .sequels .button:not(.without-script)").
			Each(func(_ int, button *goquery.Selection) {
				name := strings.TrimSpace(button.Text())
				if strings.Contains(page.Type(name).HTML, "not understood") {
					t.Errorf("%q is not understood", name)
				}
			})
	}
	page := browser.Open("/review?size=11&moves=c3")
	page.Type("look deeper").Says("Depth 1 of 3").Type("Look deeper.").Says("Depth 2 of 3")
	page.Type("new board").Shows("#moves", "")
	if got := page.Type("mark with circles").Address(); !strings.Contains(got, "tool=circle") {
		t.Errorf("the tool's name leads to %s", got)
	}
	browser.Post(page.Address(), url.Values{"do": {"follow:/games"}}).Answered(http.StatusUnprocessableEntity)
}
