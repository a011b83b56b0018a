package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hex/internal/testkit/webtest"
)

// firstWins joins 1 to 3 on the smallest board.
var firstWins = strings.Fields("b1 a1 b2 c1 a3")

// anotherDevice opens a tab that shares no cookies or connections with the others.
// It has no animations, which a dozen windows would take long to paint.
func (b *tab) anotherDevice() *tab {
	device := b.newTab(chromedp.WithNewBrowserContext())
	device.prefers("prefers-reduced-motion", "reduce")
	return device
}

func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.click(fmt.Sprintf("$(%q)", selector))
	b.keys(text)
}

// nextBoard waits for a page to reach a board with no moves, and returns its address.
func (b *tab) nextBoard() string {
	b.t.Helper()
	b.until("location.pathname.startsWith('/rooms/') && $('#moves') && !$('#moves li')")
	return eval[string](b, "location.pathname")
}

func TestAnEveningOfTwelvePlayersGoesThroughARestart(t *testing.T) {
	const players, rounds = 12, 3
	server := startServer(t)
	organiser := newBrowser(t, server.addr)
	organiser.open("/tournaments")
	organiser.choose("format", "swiss")
	organiser.choose("size", "3")
	organiser.press("Rounds and handicaps")
	organiser.fill("[name=rounds]", fmt.Sprint(rounds))
	organiser.press("Create tournament")
	organiser.says("Invite the players")
	address := eval[string](organiser, "new URL($('#invitation').value).pathname")
	projector := organiser.anotherDevice()
	projector.open(address + "/projector")

	var phones []*tab
	for i := range players {
		phone := organiser.anotherDevice()
		phone.resize(320, 568)
		phone.open(address)
		phone.fill("#name", fmt.Sprint("Player ", i+1, kb.Enter))
		phone.until("$('#pairing').textContent.includes('You are in')")
		phones = append(phones, phone)
	}
	projector.until("$$('#ranking li').length == %d", players)

	t.Log("everybody has joined")

	met := map[[2]*tab]bool{}
	for round, button := range []string{"Start", "Next round", "Next round"} {
		organiser.press(button)
		boards := map[string][2]*tab{}
		for _, phone := range phones {
			room := phone.nextBoard()
			seats, side := boards[room], 1
			if eval[bool](phone, "$('.seat-first').textContent.includes('You')") {
				side = 0
			}
			seats[side] = phone
			boards[room] = seats
		}
		for _, seats := range boards {
			if len(boards) != players/2 || met[seats] || met[[2]*tab{seats[1], seats[0]}] {
				t.Fatalf("round %d has %d boards, or repeats a pairing", round+1, len(boards))
			}
			met[seats] = true
		}
		t.Logf("round %d has begun", round+1)
		for ply, cell := range firstWins {
			if round == 1 && ply == 2 {
				projector.until("$$('#boards .second .stones').every((path) => path.getAttribute('d'))")
				server.kill()
				projector.says("connection is lost")
				server.start()
			}
			for _, seats := range boards {
				seats[ply%2].until("$$('#moves li').length == %d && !$('.offline')", ply)
				seats[ply%2].play(cell)
			}
		}
		projector.until("$$('#boards .winner').length == %d", players/2)
		// The second round is started at once, while players may still be looking at their result.
		if round > 0 {
			for _, phone := range phones {
				phone.until("location.pathname == %q", address)
			}
		}
	}

	projector.says("The tournament is over.")
	organiser.says("First place")
	organiser.holds(fmt.Sprintf("$$('#standings tbody th + td').reduce((sum, td) => sum + +td.textContent, 0) == %d",
		rounds*players/2), "every game counts once")
	for _, phone := range phones {
		phone.until("$('#pairing .headline').textContent.endsWith('of %d')", players)
	}
	organiser.press("Cross table")
	organiser.click("$('#cross-table .won')")
	organiser.until("location.pathname == '/review'")
}

func TestWithoutScriptAPlayerWaitsForTheBoardAndComesBack(t *testing.T) {
	server := startServer(t)
	organiser, opponent := server.client(), server.client()
	address := organiser.Open("/tournaments").Press("Create tournament", "size", "3").Address()
	opponent.Open(address).Press("Join tournament", "name", "Bo")

	b := newBrowser(t, server.addr)
	b.withoutScript()
	b.open(address)
	b.fill("#name", "Ann"+kb.Enter)
	b.until("named('Wait for my next game')")
	organiser.Open(address).Press("Start")
	room := b.nextBoard()
	organiser.Open(address+"/rounds/1/boards/1").Press("Save", "result", "+-")
	b.open(room)
	b.press("Back to the tournament")
	b.says("The tournament is over.")
}

// A class does everything at the same moment, from one address and with the default limits.
func TestAClassOfFortyIsNeverRefused(t *testing.T) {
	const pupils = 40
	server := startServer(t)
	teacher := server.client()
	address := teacher.Open("/tournaments").Press("Create tournament", "format", "swiss", "size", "3").Address()
	class := make([]*webtest.Client, pupils)
	together := func(do func(i int)) {
		var all sync.WaitGroup
		for i := range class {
			all.Go(func() { do(i) })
		}
		if all.Wait(); t.Failed() {
			t.FailNow()
		}
	}
	streams, rooms := make([]*webtest.Stream, pupils), make([]string, pupils)
	together(func(i int) {
		class[i] = server.client()
		streams[i] = class[i].Open(address).Press("Join tournament", "name", "Sam").Answered(http.StatusOK).Listen()
	})
	teacher.Open(address).Shows("#standings-heading", fmt.Sprint(pupils, " players")).Press("Start")
	together(func(i int) {
		rooms[i] = streams[i].Until("go", "/rooms/").HTML
		class[i].Open(rooms[i]).Answered(http.StatusOK).Listen()
	})
	for ply, cell := range firstWins {
		together(func(i int) {
			board := class[i].Open(rooms[i]).Answered(http.StatusOK)
			if movesFirst := strings.Contains(board.Read(".seat-first"), "You"); movesFirst == (ply%2 == 0) {
				board.Play(cell).Answered(http.StatusOK)
			}
		})
	}
	together(func(i int) { class[i].Open(address).Says("Round 1 of 6 is over.").Listen() })
}

func (v tour) tournament() {
	v.visit("/tournaments", "the form for a tournament")
	organiser := v.server.client()
	desk := organiser.Open("/tournaments").Press("Create tournament", "title", longName, "format", "swiss")
	address := desk.Address()
	for _, name := range []string{longName, "Bo", "Cy"} {
		v.server.client().Open(address).Press("Join tournament", "name", name)
	}
	organiser.Open(address).Press("Start")
	organiser.Open(address+"/rounds/1/boards/1").Press("Save", "result", "1-0")
	_, private, _ := strings.Cut(organiser.Open(address+"/settings").Find("#organiser-link").AttrOr("value", ""), address)
	v.open(address + private)
	v.after("Organise from here", "Round 1", "a tournament, for its organiser")
	for _, path := range []string{"/table", "/projector", "/rounds/1/boards/1"} {
		v.visit(address+path, "a tournament's "+path)
	}
}
