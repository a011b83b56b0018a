package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	"hex/handlers"
	"hex/handlers/internal/web"
	"hex/internal/learn"
	"hex/internal/testkit/webtest"
	"hex/internal/testkit/wordstest"
)

// spokenAttributes hold text that a person reads or hears, or that the script says.
var spokenAttributes = []string{
	"aria-label", "alt", "title", "placeholder", "label",
	"data-offline", "data-lost", "data-back", "data-done", "data-failed", "data-warning", "data-standing",
}

// wordsOn returns all that a page can show or say, but for the words to type and the names of languages.
func wordsOn(page *webtest.Page) string {
	said := []string{page.Find("meta[name=description]").AttrOr("content", "")}
	page.Find("*").Not("code, textarea, style, noscript, button[lang]").Each(func(_ int, s *goquery.Selection) {
		for _, name := range spokenAttributes {
			said = append(said, s.AttrOr(name, ""))
		}
		for child := range s.Nodes[0].ChildNodes() {
			if child.Type == html.TextNode {
				said = append(said, child.Data)
			}
		}
	})
	return strings.Join(said, " ")
}

// A reader is a browser that asks for the pseudo-language, and fails the test at any plain English.
type reader struct {
	t *testing.T
	*webtest.Client
}

func newPseudoApp(t *testing.T) (*app, func() reader) {
	app := newApp(t, func(c *handlers.Config) { c.Catalogue = wordstest.Pseudo(t) })
	return app, func() reader {
		browser := app.browser()
		browser.Header.Set("Accept-Language", wordstest.Tag)
		return reader{t, browser}
	}
}

// check lets through only the given words, which are names or values in an address.
func (r reader) check(what string, page *webtest.Page, allowed ...string) *webtest.Page {
	r.t.Helper()
	english := slices.DeleteFunc(wordstest.PlainEnglish(wordsOn(page)), func(word string) bool {
		return slices.Contains(allowed, word)
	})
	if len(english) > 0 || !strings.ContainsAny(wordsOn(page), "éóá") {
		r.t.Errorf("%s has the plain English %q", what, english)
	}
	return page
}

func (r reader) open(address string, allowed ...string) *webtest.Page {
	r.t.Helper()
	return r.check(address, r.Open(address), allowed...)
}

// act posts each set of fields in turn, starting from an address, and returns the last page.
func (r reader) act(address string, actions ...string) (page *webtest.Page) {
	r.t.Helper()
	for _, fields := range actions {
		form, _ := url.ParseQuery(fields)
		page = r.Open(address)
		for _, name := range []string{"game", "revision"} {
			if !form.Has(name) {
				form.Set(name, page.Find("input[name="+name+"]").AttrOr("value", ""))
			}
		}
		page = r.check(address+" with "+fields, r.Post(address, form))
		address = page.Address()
	}
	return page
}

var everyQuestion = []string{
	"text=help", "text=last", "text=my last move", "text=moves", "text=turn", "text=time", "text=describe", "text=stones",
	"text=b2?", "text=neighbours a1", "text=row b", "text=column 2", "text=jump", "text=next stone",
	"text=nonsense", "text=z99",
}

func TestEveryPlainPageComesFromTheCatalogue(t *testing.T) {
	_, newReader := newPseudoApp(t)
	r := newReader()
	for _, address := range []string{
		"/", "/?look=classic&side=second", "/?opponent=human&look=tournament", "/rooms", "/rooms?page=9", "/rooms/export",
		"/rooms/none", "/review", "/import", "/learn", "/learn/none", "/learn/puzzles/1", "/learn/bridge/1?moves=z", "/rules",
		"/preferences", "/none", "/export?size=5&moves=c3&to=svg&numbers=on", "/export?moves=z", "/?" + strings.Repeat("x", 9000),
	} {
		r.open(address)
	}
	r.open("/?size=99&swap=maybe", "size", "swap", "on", "off")
	r.open("/export?to=pdf", "sgf", "moves", "svg", "png")
	r.act("/preferences", "theme=plaid")
	r.act("/preferences", "labels=short&back=/rules")
	r.act("/import", "text=", "text=1.c2 2.swap 3.f6 4.resign")
	r.act(
		"/import",
		"text=c2 c2",
		"text="+url.QueryEscape("(;SZ[5]DT[2020];B[a1];W[resign])(;SZ[5];B[a1];W[a1])(;SZ[99])"),
	)
	if got := r.Open("/rules?lang=en").Shows("h1", "How to play Hex").Find("html").AttrOr("lang", ""); got != "en" {
		t.Errorf("the address did not choose the language: %q", got)
	}
}

func TestEveryBoardSpeaksFromTheCatalogue(t *testing.T) {
	_, newReader := newPseudoApp(t)
	r := newReader()
	r.act("/preferences", "explain=on")
	r.act("/?size=5&swap=on", slices.Concat(
		[]string{"cell=c3", "cell=c3", "do=hint", "cell=a1&confirm=on", "cell=a1"},
		everyQuestion,
		[]string{"do=undo", "do=new", "do=undo", "text=resign", "do=cancel", "do=resign-now", "cell=e5"},
	)...)
	r.act(twoOnThree, "cell=b1", "cell=a1", "cell=b2", "cell=c1", "cell=a3", "do=reset-scores", "do=restore-scores")
	r.act(thrownGame, slices.Concat([]string{"do=analyse", "go=1", "do=best", "do=numbers", "cell=b3"}, everyQuestion,
		[]string{"go=back", "do=play-on", "cell=b2", "do=keep", "go=start", "go=back", "look=classic"})...)
	r.check("fragments", r.AsScript().Open("/?size=7"))

	for _, step := range learn.Steps() {
		address := "/learn/" + step.Lesson.Name + "/" + string(rune('0'+step.Number))
		for page := r.open(address); page.Find("[value=next]").Length() == 0; address = page.Address() {
			move := "do=swap"
			if cell, ok := r.act(address, "do=hint").Find("button[name=cell]").FilterFunction(isSuggested).Attr("value"); ok {
				move = "cell=" + cell
			}
			page = r.act(address, move).Answered(http.StatusOK)
		}
	}
	r.act("/learn/connecting/1", "cell=c4", "text=help", "do=retry", "do=new")
	r.act("/learn", "do=forget")
}

func isSuggested(_ int, cell *goquery.Selection) bool {
	return strings.HasSuffix(cell.AttrOr("aria-label", ""), "šúĝĝéšţéð")
}

func TestEachPlayerInARoomReadsTheirOwnLanguage(t *testing.T) {
	app, newReader := newPseudoApp(t)
	ann, watcher, bo := newReader(), newReader(), app.browser()
	room := ann.act("/rooms", "clock=soon", "size=5&swap=on&clock=5%2B3&listed=on").Address()
	watcher.open("/rooms")
	watcher.open(room)
	watcher.open(seatLinkOf(ann.Open(room)))
	stream := ann.Open(room).Listen()
	bo.Open(room).Press("Join game").Says("You joined the game.")
	ann.check("the stream", stream.Until("patch", `id="board"`))

	ann.act(
		room,
		slices.Concat([]string{"cell=c2", "cell=a1"}, everyQuestion, []string{"do=takeback", "do=withdraw"})...)
	bo.Open(room).Says("Sky played row C, column 2.").Press("Swap").Press("Ask to call off")
	ann.act(room, "do=decline", "cell=a1", "do=resign")
	app.advance(time.Hour)
	ann.act(room, "do=rematch")
	watcher.open(room)
	ann.open("/rooms")
	app.db.Close()
	ann.open(room).Answered(http.StatusServiceUnavailable)
}

func TestEveryRefusalAndProblemComesFromTheCatalogue(t *testing.T) {
	pseudo := wordstest.Pseudo(t).Match(wordstest.Tag)
	var sentences []string
	for _, refusals := range refusalsByPackage {
		for _, refusal := range refusals {
			sentences = append(sentences, refusal.Say(pseudo))
		}
	}
	for _, problem := range web.HTTPProblems {
		sentences = append(sentences, pseudo.Sentence(pseudo.Problem(problem)))
	}
	for _, sentence := range sentences {
		if sentence == "" || len(wordstest.PlainEnglish(sentence)) > 0 {
			t.Errorf("a refusal says %q", sentence)
		}
	}
}
