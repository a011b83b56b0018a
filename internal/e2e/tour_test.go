package e2e

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"hex/internal/testkit/webtest"
)

var (
	longName       = strings.Repeat("W", 40)
	longRecordName = strings.Repeat("W", 100)
)

// A tour leads a browser through pages and states, and calls look at each.
type tour struct {
	*tab
	server *server
	look   func(state string)
}

func (v tour) everywhere() {
	v.games()
	v.ownRoom()
	v.joinedRoom()
	v.reviews()
	v.imports()
	v.exercises()
	v.myGames()
	v.tournament()
	for _, address := range []string{"/rooms", "/rules", "/preferences", "/swap-map", "/learn/mistakes", "/nowhere"} {
		v.visit(address, address)
	}
}

func (v tour) visit(address, state string) { v.t.Helper(); v.open(address); v.look(state) }

// after presses a button, and looks once the status has the phrase.
func (v tour) after(button, phrase, state string) {
	v.t.Helper()
	v.press(button)
	v.says(phrase)
	v.look(state)
}

func (v tour) enter(line, phrase string) {
	v.t.Helper()
	eval[bool](v.tab, fmt.Sprintf("$('#text').value = %q; $('#text').focus(); true", line))
	v.keys(kb.Enter)
	v.says(phrase)
}

func (v tour) games() {
	v.visit("/", "a first visit")
	v.open("/?difficulty=10&size=19&side=second&handicap=9&lesson=bridge")
	v.press("Game settings")
	v.look("the settings, a handicap and a lesson's tip")
	v.visit("/?difficulty=master&size=19&swap=maybe", "a large board and a notice")
	v.open("/?difficulty=easy&side=second&size=3")
	v.until("$('#moves li') || !$('.script')")
	v.look("the computer opens")
	v.open("/?size=5")
	v.enter("c3", "computer played")
	v.after("Resign", "Resign", "the question before resigning")
	v.after("Resign now", "computer wins", "a lost game")
	for range 2 {
		v.press("Play again")
		v.says("New game")
		v.loseQuickly()
	}
	v.look("the third loss")

	v.open("/?opponent=human&swap=on&look=tournament")
	v.enter("c2", "played")
	v.look("the swap")
	for _, cell := range strings.Fields("f6 h3 d9 j8 b5") {
		v.enter(cell, "")
		v.until("%s.matches('.taken')", cellNamed(cell))
	}
	v.describe()
	v.says("needs at least")
	v.look("a long answer")
	v.visit("/", "an unfinished game on offer")
	v.open("/?opponent=human&size=3&look=sky")
	v.play("a1 b2 c1 a3 b1 c2")
	v.look("a won game")
	v.press("Reset")
	v.until("named('Restore scores')")
	v.look("scores to restore")

	v.open("/preferences?back=" + url.QueryEscape(twoOnTheBoard))
	v.click("$('[name=confirm][value=on]')")
	v.press("Save")
	v.click(cellNamed("f6"))
	v.says("Selected")
	v.look("a selection")
	v.open("/preferences")
	v.click("$('[name=confirm][value=off]')")
	v.press("Save")
	v.until("$('#board')")
}

// loseQuickly resigns after two moves of each side.
func (b *tab) loseQuickly() {
	b.t.Helper()
	for moves := 2; moves <= 4; moves += 2 {
		b.play(eval[string](b, "$('[aria-label$=empty]').value"))
		b.until("$$('#moves li').length == %d", moves)
	}
	b.press("Resign")
	b.press("Resign now")
	b.says("computer wins")
}

func (v tour) ownRoom() {
	v.open("/rooms")
	v.choose("clock", "custom")
	eval[string](v.tab, fmt.Sprintf("$('#name').value = %q; $('#minutes').value = '0'", longName))
	v.press("Create room")
	v.until("$('#status').textContent")
	v.look("a refused clock")
	eval[string](v.tab, "$('#minutes').value = '180'")
	v.after("Create room", "Waiting", "a waiting room")
	v.holds("$('#deadline').checkVisibility()", "a waiting room says when it closes")
	v.after("Close room", "closed", "a closed room")
}

func (v tour) joinedRoom() {
	friend := v.server.client()
	create := func() string {
		return friend.Open("/rooms").Press("Create room", "name", longName, "side", "first", "swap", "on",
			"listed", "on", "clock", "custom", "minutes", "180", "increment", "30").Address()
	}
	create() // for the lobby's list
	address := create()
	opponent := func() *webtest.Page { return friend.Open(address) }
	// sees looks at what the opponent has done, which only the script brings by itself.
	sees := func(phrase, state string) {
		v.t.Helper()
		if !eval[bool](v.tab, "Boolean($('.script'))") {
			v.open(address)
		}
		v.says(phrase)
		v.look(state)
	}

	v.visit(address, "an invitation")
	eval[string](v.tab, fmt.Sprintf("$('#name').value = %q", strings.Repeat("M", 40)))
	v.after("Join game", "You joined", "waiting for a move")
	opponent().Play("c2")
	sees("played", "the swap, with clocks")
	v.play("f6")
	v.after("Take back", "You asked", "my own request")
	opponent().Press("Decline").Play("e7").Press("Take back")
	sees("asks to take back", "a request to take back")
	opponent().Press("Withdraw").Press("Ask to call off")
	sees("asks to call the game off", "an offer to void")
	v.press("Decline")
	v.says("You declined")
	eval[bool](v.tab, "$$('#about details').every((details) => details.open = true)")
	v.look("my seat's link")
	v.press("Resign")
	v.after("Resign now", "resigned", "a finished room")
	opponent().Press("Rematch")
	sees("offers a rematch", "an offer of a rematch")

	seatLink, err := url.Parse(friend.Open(create()).Find("#seat-link").AttrOr("value", ""))
	v.must(seatLink, err)
	v.open(seatLink.RequestURI())
	v.says("on this device?")
	v.look("another's seat link")
	v.visit(address+"?look=plaid", "a notice in a room")
}

func (v tour) reviews() {
	const game = "/review?size=5&moves=a1,c3,b3,d2,e1,b4"
	v.visit("/review?size=19&moves=c2,swap&first=Ann&second=Computer+(Master)", "a review of the computer")
	v.open(game + "&first=" + longRecordName + "&second=" + longRecordName + "&analyse=on&ply=2")
	eval[bool](v.tab, "$('#analysis details').open = true")
	v.holds(fmt.Sprintf("$('#analysis table').textContent.includes(%q)", longRecordName), "the table has the name")
	v.look("an analysis")
	v.play("e5")
	v.says("In a variation")
	v.look("a variation")
	v.visit("/review", "an empty study board")
	v.open("/review?size=7&moves=d4,c5&engine=on")
	v.until("$('#engine li')")
	v.look("the engine's view")
}

func (v tour) myGames() {
	v.visit("/games", "my games")
	v.press("Create a private link")
	v.until("$('input[readonly]')")
	v.look("the private link")
	v.open("/games")
	v.press("Delete all games")
	v.until("$('h1').textContent.startsWith('Delete')")
	v.look("the question before deleting")
}

func (v tour) imports() {
	v.visit("/import", "the form for importing")
	v.paste("c2 d3 " + longRecordName)
	v.until("$('#notice')")
	v.look("an import with a fault")
	v.paste(fmt.Sprintf("(;SZ[5]PB[%s]PW[%[1]s];B[a1](;W[b2])(;W[c3]))(;GM[1])", longRecordName))
	v.until("$('#games')")
	v.look("a choice of imported games")
}

func (v tour) exercises() {
	v.visit("/learn/bridge/1", "a lesson")
	v.play("c4")
	v.says("c4 loses.")
	v.look("a refutation")
	v.open("/learn/bridge/2")
	v.play("d4")
	v.says("Solved!")
	v.look("a solved step")
	v.open("/learn/puzzles/1")
	v.after("Hint", "Hint:", "a puzzle")
	v.open("/learn")
	v.press("Forget my progress")
	v.look("the lessons and puzzles")
}
