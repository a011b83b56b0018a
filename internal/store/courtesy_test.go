package store_test

import (
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

func (s *server) say(id room.ID, p player.ID, phrase room.Phrase) error {
	_, err := s.Say(s.t.Context(), id, p, phrase, s.get(id).Revision)
	return err
}

func phrasesMakeNothingStale(t *testing.T, site *site) {
	s := site.server()
	r := s.gameOn(room.Clock{}, "a1 b2")
	chatter := func() {
		for _, phrase := range room.Phrases { // more than a room keeps events
			site.wait(time.Minute)
			must(t, s.say(r.ID, ann, phrase))
			must(t, s.say(r.ID, bob, phrase))
		}
	}
	chatter()
	before := r
	r = s.play(r, "c3")
	chatter()
	offer := room.Action{Kind: room.Propose, Offer: room.VoidGame, Revision: before.Revision}
	_, err := s.Act(t.Context(), r.ID, bob, offer)
	wantError(t, err, room.ErrStale) // Bob has missed a move
	s.act(r, bob, offer)
	chatter()
	r = s.act(r, ann, offer) // which crossed with Bob's
	equal(t, "state", r.State, room.Void)

	_, err = s.Mute(t.Context(), r.ID, ann, true)
	must(t, err)
	r = s.act(r, bob, room.Action{Kind: room.Propose, Offer: room.Rematch})
	chatter()
	next := s.get(s.act(r, ann, room.Action{Kind: room.Accept}).Rematch)
	talk := next.Seats.Of(next.SideOf(ann)).Talk
	equal(t, "Ann's talk in the rematch", []any{talk.Muted, talk.Phrase}, []any{true, room.Phrase("")})
	equal(t, "present at the start", next.Present(hexgame.First, s.Now()) && next.Present(hexgame.Second, s.Now()), true)
}

func phrasesAreLimitedInRate(t *testing.T, site *site) {
	here, there := site.server(), site.server()
	r := here.game("")
	for range 5 { // copies of one form
		_, err := here.Say(t.Context(), r.ID, ann, room.Hello, r.Revision)
		must(t, err)
	}
	must(t, there.say(r.ID, ann, room.Hello))
	must(t, here.say(r.ID, ann, room.GoodLuck))
	wantError(t, there.say(r.ID, ann, room.Thanks), room.ErrSaidEnough)
	must(t, there.say(r.ID, bob, room.Thanks))
	site.wait(30 * time.Second)
	must(t, here.say(r.ID, ann, room.Thanks))
	wantError(t, here.say(r.ID, ann, room.Thanks), room.ErrSaidEnough)

	wantError(t, here.say(r.ID, bob, "anything else"), room.ErrAction)
	wantError(t, here.say(r.ID, eve, room.Hello), room.ErrNotSeated)
	wantError(t, here.say(here.create(ann, blitz).ID, ann, room.Hello), room.ErrNobodyListens)
}
