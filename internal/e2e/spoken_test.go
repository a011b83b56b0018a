//go:build linux

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// One test visits all four pages, because Orca is slow to start. On a busy machine, Orca may read the status
// only after the computer's reply has replaced it, so each reply is held until the move has been heard.
func TestOrcaSpeaksEverythingOnceAndInOrder(t *testing.T) {
	p := startProxy(t, startServer(t))
	d := newListener(t, siteAt(p.addr)+"/?size=3&difficulty=hard")
	hearAGame(d, p)
	hearAReview(d, p)
	hearAPuzzle(d, p)
	hearAnOffer(d, p)
}

func hearAGame(d *listener, p *proxy) {
	d.press("Tab Return", "Row B, column 2, empty", "Focus mode")
	start := d.heard

	// From the centre, either of two cells reaches each edge, so the computer cannot stop us.
	p.holdComputer(func() { d.press("Return", "You played row B, column 2.") })
	d.hear("The computer played")
	d.press("Return", "is already taken")
	d.press("t", "You are Sky")
	d.press("t", "You are Sky")
	free := func(cells ...string) string {
		said := strings.Join(d.speech()[start:], " ")
		return cells[slices.IndexFunc(cells, func(c string) bool {
			return !strings.Contains(said, fmt.Sprintf("played row %s, column %s.", strings.ToUpper(c[:1]), c[1:]))
		})]
	}
	near, far := []string{"b1", "c1"}, []string{"a3", "b3"}
	if free(far...) != far[0] || free(far[1], far[0]) != far[1] {
		near, far = far, near // answer the intrusion first
	}
	d.press("i", "Type a move or a question entry")
	p.holdComputer(func() { d.typeLine(free(near...), "You played") })
	d.hear("The computer played")
	d.typeLine(free(far...), "You win!")
	d.press("Escape", "Row B, column 2, Sky, winning chain")

	d.saidOnlyOnce(start, "You played", "The computer played", "already taken", "You are Sky", "You are Sky",
		"You played", "The computer played", "You played", "You win!")
}

func hearAReview(d *listener, p *proxy) {
	d.visit(siteAt(p.addr) + "/review?size=3&moves=a1,b2,c1,a3&ply=4")
	d.press("Tab Return", "Row ")
	start := d.heard
	d.press("b", "Move 3 of 4.")
	d.press("b", "Move 2 of 4.")
	d.press("f", "Move 3 of 4.")
	d.press("Right", "Row B, column 3, empty")
	d.press("Return", "In a variation")
	d.press("g", "Move 3 of 4.")
	d.saidOnlyOnce(start, "Move 3 of 4.", "Move 2 of 4.", "Move 3 of 4.", "In a variation", "Move 3 of 4.")
}

func hearAPuzzle(d *listener, p *proxy) {
	const puzzle = "/learn/puzzles/1"
	winning := p.server.client().Open(puzzle).Press("Hint").Find("[aria-label$=suggested]").AttrOr("value", "")
	d.visit(siteAt(p.addr) + puzzle)
	d.press("Tab Return", "Row ")
	start := d.heard
	d.press("i", "Type a move or a question entry")
	p.holdComputer(func() { d.typeLine("a1", "You played row A, column 1.") })
	d.hear("a1 loses.")
	d.typeLine("undo", "Took back a1")
	p.holdComputer(func() { d.typeLine(winning, "You played") })
	d.hear("is the winning move.")
	d.saidOnlyOnce(start, "You played", "a1 loses.", "Took back a1", "You played", "is the winning move.")
}

func hearAnOffer(d *listener, p *proxy) {
	friend := p.server.client()
	room := friend.Open("/rooms").Press("Create room", "size", "3", "name", "Ann").Address()
	d.visit(siteAt(p.addr) + room)
	d.press("e", "Your name") // Orca's key for the next text box
	joining := d.heard
	d.press("Return", "You joined")
	d.visit(siteAt(p.addr) + room) // as joining leaves Orca in either of its modes
	if said := strings.Join(d.speech()[joining:], " "); strings.Contains(said, "Look combo box") {
		d.t.Errorf("joining took Orca to a menu: %s", said)
	}
	d.press("Tab Return", "Row ")
	d.press("i", "Type a move or a question entry")
	start := d.heard
	friend.Open(room).Play("b2")
	d.hear("Ann played row B, column 2.")
	friend.Open(room).Press("Take back")
	d.hear("Ann asks to take back")
	d.typeLine("yes", "Took back b2")
	friend.Open(room).Shows("#moves", "")
	d.saidOnlyOnce(start, "Ann played", "Ann asks to take back", "Took back b2")
}
