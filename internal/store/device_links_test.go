package store_test

import (
	"fmt"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/archive"
	"hex/internal/player"
	"hex/internal/room"
)

func (a shelf) link(p player.ID) (secret string, link archive.Link) {
	a.t.Helper()
	secret, err := a.CreateLink(a.t.Context(), p, "Zoë & co")
	must(a.t, err)
	link, err = a.Link(a.t.Context(), strings.ToLower(secret))
	must(a.t, err)
	return secret, link
}

func (a shelf) merge(link archive.Link, p player.ID) error {
	return a.Merge(a.t.Context(), link, p, func(progress string) string { return progress + "+" })
}

func (a shelf) identity(p player.ID) archive.Identity {
	a.t.Helper()
	identity, err := a.Identity(a.t.Context(), p)
	must(a.t, err)
	return identity
}

func linkMergesTwoPlayers(t *testing.T, site *site) {
	s := site.server()
	a := site.archive(s, archive.Limits{})
	a.save(eve, site.local(1, won), site.local(2, begun))
	a.save(bob, site.local(2, won), site.local(3, lost), site.local(4, won))
	hidden := s.resigned("c3")
	must(t, a.Delete(t.Context(), bob, "4"))
	must(t, a.Delete(t.Context(), bob, archive.ID(hidden.ID)))

	secret, link := a.link(eve)
	equal(t, "the link's player", fmt.Sprint(link.ID, " ", link.Name), "eve Zoë & co")
	must(t, a.merge(link, bob))
	_, err := s.MoveSeats(t.Context(), bob, eve)
	must(t, err)
	a.lists(eve, "3:6 2:5 1:5")
	a.lists(bob, "")
	equal(t, "Eve's side in the deleted game", s.get(hidden.ID).SideOf(eve), hexgame.Second)

	// A third device has not heard yet.
	a.save(bob, site.local(4, won), site.local(5, won))
	a.lists(eve, "5:5 3:6 2:5 1:5")
	wantError(t, a.merge(link, ann), archive.ErrNotFound)
	link, err = a.Link(t.Context(), secret)
	must(t, err)
	equal(t, "used", link.Used(), true)

	_, link = a.link(ann)
	must(t, a.merge(link, eve))
	equal(t, "Bob", a.identity(bob), archive.Identity{ID: ann, Former: []player.ID{bob, eve}, Progress: "+"})
}

func linkWorksOnceAndForADay(t *testing.T, site *site) {
	a := site.archive(site.server(), archive.Limits{})
	replaced, _ := a.link(ann)
	_, link := a.link(ann)
	merged := together(t, 6, archive.ErrNotFound, func(i int) error { return a.merge(link, player.ID(fmt.Sprint(i))) })
	equal(t, "merges, and progress", fmt.Sprint(merged, a.identity(ann).Progress), "1+")

	links := [2]archive.Link{}
	_, links[0] = a.link(bob)
	_, links[1] = a.link(eve)
	crossed := together(t, 2, archive.ErrNotFound, func(i int) error { return a.merge(links[i], links[1-i].ID) })
	equal(t, "merges into each other", crossed, 1)
	equal(t, "Bob", a.identity(bob).ID, a.identity(eve).ID)

	expired, _ := a.link(ann)
	site.wait(archive.LinkLasts)
	for _, secret := range []string{replaced, expired, "", "\x00"} {
		_, err := a.Link(t.Context(), secret)
		wantError(t, err, archive.ErrNotFound)
	}
}

func noIDOrLinkIsStored(t *testing.T, site *site) {
	a := site.archive(site.server(), archive.Limits{})
	first, second := player.NewID(), player.NewID()
	_, link := a.link(first)
	must(t, a.merge(link, second))
	secret, _ := a.link(first)

	var stored [5]string
	row := site.sql().QueryRow(`
		SELECT l.player, secret_hash, sealed, p.player, sealed_successor
		FROM device_links AS l JOIN players AS p ON p.successor = l.player`)
	must(t, row.Scan(&stored[0], &stored[1], &stored[2], &stored[3], &stored[4]))
	for _, value := range stored {
		for _, private := range []string{string(first), string(second), secret} {
			equal(t, "a secret is stored", strings.Contains(value, private), false)
		}
		_, err := a.Link(t.Context(), value)
		wantError(t, err, archive.ErrNotFound)
		for _, sealed := range []string{stored[2], stored[4]} {
			_, opened := player.ID(value).Unseal(sealed)
			equal(t, "a stored value opens another", opened, false)
		}
	}
}

func seatsMoveExceptOppositeEachOther(t *testing.T, site *site) {
	s := site.server()
	ended := s.act(s.resigned("c3"), ann, room.Action{Kind: room.Propose, Offer: room.Rematch})
	ended = s.act(ended, bob, room.Action{Kind: room.Accept})
	waiting, againstEve := s.create(ann, blitz), s.join(s.create(ann, blitz), eve)
	oldSecret := ended.SeatSecret(ann)

	for range 2 {
		kept, err := s.MoveSeats(t.Context(), ann, eve)
		must(t, err)
		equal(t, "a seat was kept", kept, true)
	}
	ended, rematch, waiting := s.get(ended.ID), s.get(ended.Rematch), s.get(waiting.ID)
	sides := []hexgame.Side{
		ended.SideOf(eve), rematch.SideOf(eve), waiting.SideOf(eve), s.get(againstEve.ID).SideOf(ann),
	}
	equal(t, "sides", fmt.Sprint(sides), "[first second first first]")
	secret := ended.SeatSecret(eve)
	sides = []hexgame.Side{
		rematch.SideWithSecret(secret), waiting.SideWithSecret(secret), ended.SideWithSecret(oldSecret),
	}
	equal(t, "sides that the links move", sides, []hexgame.Side{hexgame.Second, hexgame.Nobody, hexgame.Nobody})
}
