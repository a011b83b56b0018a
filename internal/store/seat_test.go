package store_test

import (
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
)

const phone, tablet player.ID = "ann's phone", "ann's tablet"

// rematch ends r, and returns the room of its rematch.
func (s *server) rematch(r room.Room) room.Room {
	s.t.Helper()
	r = s.act(r, ann, room.Action{Kind: room.Resign})
	r = s.act(r, ann, room.Action{Kind: room.Propose, Offer: room.Rematch})
	return s.get(s.act(r, bob, room.Action{Kind: room.Accept}).Rematch)
}

func seatLinkBringsTheWholeSeries(t *testing.T, site *site) {
	s := site.server()
	first, unrelated := s.game("a1"), s.game("")
	link := first.SeatSecret(ann)
	second := s.rematch(first)
	third := s.rematch(second)
	sidesOf := func(p player.ID) (sides []hexgame.Side) {
		for _, r := range []room.Room{first, second, third, unrelated} {
			sides = append(sides, s.get(r.ID).SideOf(p))
		}
		return sides
	}
	moved := []hexgame.Side{hexgame.First, hexgame.Second, hexgame.First, hexgame.Nobody}

	r, err := s.Transfer(t.Context(), first.ID, link, phone)
	must(t, err)
	equal(t, "room returned", r, s.get(first.ID))
	equal(t, "the phone's sides", sidesOf(phone), moved)
	equal(t, "Ann's sides", sidesOf(ann), []hexgame.Side{3: hexgame.First})
	for _, id := range ids(first, second, third, unrelated) {
		_, err = s.Transfer(t.Context(), id, link, eve)
		wantError(t, err, room.ErrSecret)
	}

	// A page that moves on to the rematch keeps the secret of the first room.
	link = r.SeatSecret(phone)
	used := together(t, 3, room.ErrSeated, func(int) error {
		_, err := s.Transfer(t.Context(), third.ID, link, tablet)
		return err
	})
	equal(t, "times the link worked", used, 1)
	equal(t, "the tablet's sides", sidesOf(tablet), moved)
}

func updateOfSeveralRoomsIsAllOrNothing(t *testing.T, site *site) {
	s := site.server()
	current, stale := s.game(""), s.game("")
	s.play(stale, "a1")
	current.Revision++
	stale.Revision++
	wantError(t, s.store.Update(t.Context(), []room.Room{current, stale}, nil), room.ErrStale)
	equal(t, "revision", s.get(current.ID).Revision, current.Revision-1)
}

// dump returns every value that the rooms and the settings hold.
func (s *site) dump() string {
	s.t.Helper()
	rows, err := s.sql().Query(`
		SELECT first_player || second_player || record FROM rooms UNION SELECT value FROM settings`)
	must(s.t, err)
	var all []string
	for rows.Next() {
		var text string
		must(s.t, rows.Scan(&text))
		all = append(all, text)
	}
	must(s.t, rows.Err())
	return strings.Join(all, "\n")
}

func noSecretIsStored(t *testing.T, site *site) {
	s, p := site.server(), player.ID("JBSWY3DPEHPK3PXPJBSWY3DPEH")
	r := s.create(p, blitz)
	link, dump := r.Seats.First.Link, site.dump()
	equal(t, "the dump holds the mask", strings.Contains(dump, link.Mask), true)
	for _, secret := range []string{string(p), r.SeatSecret(p)[1:]} {
		equal(t, "the dump holds "+secret, strings.Contains(dump, secret), false)
	}
	for _, stored := range []string{link.Mask, "2" + link.Mask, string(p.Key()), "2" + string(p.Key()), "2"} {
		equal(t, "side of the stored value "+stored, r.SideWithSecret(stored), hexgame.Nobody)
	}
}

func cookieKeyIsRecognised(t *testing.T, site *site) {
	for _, start := range []struct {
		why, secret string
		old         []string
		want        error
	}{
		{"the first start", "the first key", nil, nil},
		{"a wrong key", "a wrong key", []string{"another wrong key"}, store.ErrOtherSecret},
		{"the wrong key again", "a wrong key", nil, store.ErrOtherSecret},
		{"the right key after a wrong one", "the first key", nil, nil},
		{"a rotation", "the second key", []string{"unused", "the first key"}, nil},
		{"the new key alone", "the second key", nil, nil},
		{"the retired key", "the first key", nil, store.ErrOtherSecret},
	} {
		equal(t, start.why, site.server().store.CheckSecret(t.Context(), start.secret, start.old), start.want)
	}
	equal(t, "the dump holds the key", strings.Contains(site.dump(), "second key"), false)
}
