package handlers_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"hex/handlers"
	"hex/internal/testkit/webtest"
)

// Presence comes by real time, so the checksums that cover it are left out too.
var presence = regexp.MustCompile(`<span class="presence[^/]*/span>|data-shown="[^"]*"`)

var betweenTags = regexp.MustCompile(`>\s+<`)

// markupOf leaves out the status, which tells of the way there, and what only a page load sets.
func markupOf(page *webtest.Page) string {
	main := page.Find("main").Clone()
	main.Find("#status, .answer, #connection").Remove()
	main.Find("[autofocus]").RemoveAttr("autofocus")
	markup, _ := goquery.OuterHtml(main)
	markup = page.Read("#title") + markup
	return betweenTags.ReplaceAllString(presence.ReplaceAllString(markup, ""), "><")
}

func mustEqualFresh(t *testing.T, patched, fresh *webtest.Page, steps []string) {
	t.Helper()
	got, want := markupOf(patched), markupOf(fresh)
	if got == want {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	around := func(s string) string { return s[max(0, at-150):min(len(s), at+150)] }
	t.Fatalf("after %q\nthe patched page has %s\n    a fresh one has %s", steps, around(got), around(want))
}

// randomFields are mostly moves, some of them illegal.
func randomFields(rng *rand.Rand, others ...string) string {
	if rng.IntN(2) == 0 {
		return fmt.Sprintf("cell=%c%d", 'a'+rng.IntN(4), 1+rng.IntN(4))
	}
	return others[rng.IntN(len(others))]
}

func TestAPatchedGameEqualsAFreshOne(t *testing.T) {
	app := newApp(t)
	for seed := range uint64(12) {
		rng, browser := rand.New(rand.NewPCG(seed, 0)), app.browser()
		address := []string{"/?size=4&swap=on&opponent=human", "/?size=4&swap=on&look=classic", "/?side=second"}[seed%3]
		browser.Open(address).Press("New game") // or each fresh page would have another id
		page, otherTab := browser.Open(address), browser.AsScript()
		address = page.Find("#board form").AttrOr("action", "")
		var steps []string
		for range 40 {
			fields := randomFields(rng, "do=swap", "do=computer", "do=computer", "do=undo", "do=new", "text=describe",
				"do=resign-now", "cell=a1&confirm=on", "do=resign", "do=reset-scores", "do=restore-scores", "text=go to b2")
			if steps = append(steps, fields); rng.IntN(8) == 0 {
				steps = append(steps, "in another tab")
				otherTab.Open(address).PostForChanges(fields)
				continue
			}
			if !page.Patch(page.PostForChanges(fields).HTML) {
				t.Fatalf("after %q the answer did not fit", steps)
			}
			if answer := page.Read(".answer"); answer != "" && answer != page.Status() {
				t.Fatalf("after %q an old answer still stands: %s", steps, answer)
			}
			if page.Find("[name=selected], [name=asked]").Length() == 0 {
				mustEqualFresh(t, page, browser.Open(address), steps)
			}
		}
	}
}

// A livePage is a room's page with its stream, used as the script uses them.
type livePage struct {
	*webtest.Page
	browser *webtest.Client
	stream  *webtest.Stream
}

func (p *livePage) reconnect() {
	if p.stream != nil {
		p.stream.Close()
	}
	p.stream = p.ListenForChanges()
}

func revisionOf(page *webtest.Page) string { return page.Find("#board").AttrOr("data-revision", "") }

// catchUp applies events until the page has the given revision.
func (p *livePage) catchUp(revision string) {
	for revisionOf(p.Page) != revision {
		if !p.Patch(p.stream.Until("patch", "").HTML) {
			p.reconnect()
		}
	}
}

func TestAPatchedRoomEqualsAFreshOne(t *testing.T) {
	app := newApp(t)
	for seed := range uint64(8) {
		rng := rand.New(rand.NewPCG(seed, 0))
		ann, bo, watcher := app.browser(), app.browser(), app.browser()
		clock := []string{"none", "5+3"}[seed%2]
		address := ann.Open("/rooms").Press("Create room", "size", "4", "swap", "on", "clock", clock).Address()
		pages := []*livePage{{Page: ann.Open(address), browser: ann}, {Page: watcher.Open(address), browser: watcher}}
		bo.Open(address).Press("Join game")
		pages = slices.Insert(pages, 1, &livePage{Page: bo.Open(address), browser: bo})
		for _, page := range pages {
			page.reconnect()
		}
		var steps []string
		for range 60 {
			who := rng.IntN(2)
			fields := randomFields(rng, "do=swap", "do=swap", "do=takeback", "do=takeback", "do=accept", "do=decline",
				"do=withdraw", "text=describe", "cell=d4&confirm=on", "do=resign", "do=cancel")
			if len(steps) == 55 {
				fields = []string{"do=void", "do=resign-now"}[seed/2%2]
			}
			steps = append(steps, fmt.Sprint(who, " ", fields))
			if !pages[who].Patch(pages[who].PostForChanges(fields).HTML) {
				t.Fatalf("after %q the answer did not fit", steps)
			}

			page := pages[rng.IntN(len(pages))] // the others fall behind
			if rng.IntN(3) == 0 {
				page.reconnect() // and what was on its way is missed
			}
			fresh := page.browser.Open(address)
			page.catchUp(revisionOf(fresh))
			if page.Find("[name=selected], [name=asked]").Length() == 0 {
				mustEqualFresh(t, page.Page, fresh, steps)
			}
		}
		for _, page := range pages {
			page.stream.Close()
		}
	}
}

// bytesOfAMove plays the given number of moves, and measures the last as both browsers receive it.
func bytesOfAMove(t *testing.T, size, moves int) (own, opponents int) {
	m := newMatch(t, "size", fmt.Sprint(size), "clock", "5+3")
	var cells []string
	for i := range moves {
		cells = append(cells, fmt.Sprintf("%c%d", 'a'+i%size, 1+i/size))
	}
	m.play(strings.Join(cells[:moves-1], " "))
	ann, bo := &livePage{Page: m.annSees()}, &livePage{Page: m.boSees()}
	ann.reconnect()
	bo.reconnect()
	for _, page := range []*livePage{ann, bo} {
		for page.Find(".presence.away").Length() > 0 {
			page.Patch(page.stream.Until("patch", "").HTML)
		}
	}
	mover, opponent := bo, ann
	if moves%2 == 1 {
		mover, opponent = ann, bo
	}
	answer := mover.PostForChanges("cell=" + cells[moves-1]).Answered(http.StatusOK)
	mover.Patch(answer.HTML)
	echo := mover.stream.Until("patch", mover.Shown())
	return len(answer.HTML) + len(echo.HTML), len(opponent.stream.Until("patch", "played").HTML)
}

func TestAMoveOnlineIsSmallOnEveryBoard(t *testing.T) {
	for _, size := range []int{11, 19} {
		own, opponents := bytesOfAMove(t, size, 60)
		t.Logf("%dx%[1]d, uncompressed: %d bytes for the opponent's move, %d for one's own", size, opponents, own)
		if opponents > 1450 || own > 2400 { // the rest of 1.5 and 3 KB is for headers and framing
			t.Error("a move is too large")
		}
	}
}

// They also change the buttons, the deadline and the download link.
func TestTheFirstMovesOnlineAreTooSmallToCompress(t *testing.T) {
	for move := 1; move <= 3; move++ {
		if own, opponents := bytesOfAMove(t, 11, move); max(own, opponents) >= 2400 {
			t.Errorf("move %d takes %d bytes for the opponent, and %d for the mover", move, opponents, own)
		}
	}
}

func TestTheFirstReleasesScriptStillGetsWholeFragments(t *testing.T) {
	m := newMatch(t)
	stream := m.annSees().Listen()
	answer := m.ann.AsScript().Post(m.annSees().MoveForm("c3"))
	first := stream.Until("patch", "You played")
	m.boSees().Play("d2")
	for _, page := range []*webtest.Page{answer, first, stream.Until("patch", "Bo played")} {
		if !strings.HasPrefix(page.HTML, "<title") || page.Find("#board button[name=cell]").Length() != 25 {
			t.Errorf("it gets %.100s", page.HTML)
		}
	}
}

func TestAMoveThatArrivesTwiceCountsOnceAndIsNotRefused(t *testing.T) {
	m := newMatch(t, "size", "3")
	m.play("b1 a1")
	for _, step := range []struct {
		page   func() *webtest.Page
		fields string
	}{
		{m.annSees, "do=takeback"}, {m.boSees, "do=decline"}, {m.annSees, "cell=b2"}, {m.boSees, "cell=c1"},
		{m.annSees, "cell=a3"},
	} {
		page := step.page()
		first := page.PostForChanges(step.fields).Answered(http.StatusOK)
		page.PostForChanges(step.fields).Answered(http.StatusOK).Says(first.Status())
		if strings.HasPrefix(step.fields, "cell") { // another move from the same page is no copy
			page.PostForChanges("cell=c3").Answered(http.StatusConflict)
		}
	}
	m.annSees().Shows("#moves", firstWins).Shows("#tally", "You 1, Bo 0")
}

func TestAnOfferLeavesTheSelectedCell(t *testing.T) {
	m := newMatch(t)
	ann := &livePage{Page: m.annSees()}
	ann.reconnect()
	ann.Patch(ann.PostForChanges("cell=c3&confirm=on").HTML)
	ann.catchUp(revisionOf(m.boSees().Press("Ask to call off")))
	if !strings.HasSuffix(ann.Label("c3"), "selected") || !ann.Offers("Accept") {
		t.Errorf("c3 is %q, with the prompt %q", ann.Label("c3"), ann.Read("#prompt"))
	}
	ann.PostForChanges("cell=c3&confirm=on").Says("You played")
}

func TestATakebackNeitherWipesNorBringsBackTheQuestionOfResigning(t *testing.T) {
	for _, asks := range []bool{true, false} {
		m := newMatch(t)
		m.play("c3 d2")
		ann := &livePage{Page: m.annSees().Press("Take back")}
		if ann.reconnect(); !asks {
			ann.Patch(ann.PostForChanges("do=resign").HTML)
			ann.reconnect()
		}
		ann.Patch(ann.PostForChanges(map[bool]string{true: "do=resign", false: "do=cancel"}[asks]).HTML)
		ann.catchUp(revisionOf(m.boSees().Press("Accept")))
		if ann.Shows("#moves", "").Offers("Resign now") != asks {
			t.Errorf("with the question open: %v, the page has %q", asks, ann.Read("#leave"))
		}
	}
}

func TestOnlyAGameOnAShortClockPingsOften(t *testing.T) {
	m := newMatch(t, "clock", "5+3")
	stream := m.annSees().ListenForChanges()
	stream.Until("ping", "5500")
	m.boSees().Type("resign now")
	stream.Until("ping", "35000")
}

func TestAMoveAfterTheFlagFellMentionsTime(t *testing.T) {
	m := newMatch(t, "clock", "5+3")
	m.play("c3 d2")
	late := m.annSees()
	m.advance(time.Hour)
	late.Play("a1").Answered(http.StatusConflict).Says("You ran out of time.")
	late.Type("a1").Answered(http.StatusConflict).Says("You ran out of time.")
}

func TestARestartDuringAWaitEndsOnAPage(t *testing.T) {
	closing := make(chan struct{})
	app := newApp(t, func(c *handlers.Config) { c.Closing = closing })
	host := app.browser().Open("/rooms").Press("Create room")
	close(closing)
	wait, _ := url.Parse(host.Link("Wait for the move"))
	page := app.browser().Open(wait.String()).Answered(http.StatusOK).Says("restarting")
	if page.Response.Request.URL.Path != wait.Path {
		t.Errorf("it led on to %s, where no server would answer", page.Address())
	}
}
