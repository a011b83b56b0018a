package store_test

import (
	"encoding/base64"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/testkit/hextest"
)

func boardID(board string) room.ID {
	return room.ID(base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, "%16s", board)))
}

func seatsOf(first, second player.ID) room.BySide[room.Entrant] {
	return room.BySide[room.Entrant]{
		First:  room.Entrant{Player: first.Key(), Name: "One"},
		Second: room.Entrant{Player: second.Key(), Name: "Two"},
	}
}

func pairing(board string, first, second player.ID) room.Pairing {
	return room.Pairing{
		ID: boardID(board), Tournament: "club", Title: "Club night", Round: 2,
		Settings: blitz, Seats: seatsOf(first, second),
	}
}

func (s *server) arrange(p room.Pairing) room.Room {
	s.t.Helper()
	must(s.t, s.Arrange(s.t.Context(), p))
	return s.get(p.ID)
}

func arrangingAgainChangesNothing(t *testing.T, site *site) {
	servers := []*server{site.server(), site.server()}
	round := []room.Pairing{pairing("1", ann, bob), pairing("2", eve, "")}
	together(t, 2, nil, func(i int) error { return servers[i].Arrange(t.Context(), round[i], round[1-i]) })
	s := servers[0]
	played := s.play(s.get(round[0].ID), "a1 b2")
	equal(t, "tournament", []any{played.Tournament, played.Title, played.Round}, []any{"club", "Club night", 2})
	equal(t, "room", s.arrange(round[0]), played)
	equal(t, "side of a visitor with no id", s.get(round[1].ID).SideOf(""), hexgame.Nobody)

	bad := pairing("4", ann, bob)
	bad.Settings.Rules.Size = 2
	wantError(t, s.Arrange(t.Context(), pairing("3", ann, bob), bad), room.ErrSize)
	found, err := s.GetMany(t.Context(), []room.ID{round[0].ID, round[1].ID, boardID("3")})
	must(t, err)
	equal(t, "rooms", len(found), 2)

	site.wait(time.Hour)
	equal(t, "state after a no-show", s.get(round[1].ID).State, room.Playing)
}

func anOrganiserMovesSeats(t *testing.T, site *site) {
	s := site.server()
	r := s.play(s.arrange(pairing("1", ann, bob)), "a1 b2")
	reseat := func(first, second player.ID) room.Room {
		moved, err := s.Reseat(t.Context(), r.ID, seatsOf(first, second))
		must(t, err)
		return moved
	}
	moved := reseat(eve, bob)
	equal(t, "revision after a repeat", reseat(eve, bob).Revision, moved.Revision)
	equal(t, "deadline", moved.Deadline, r.Deadline)
	move := room.Action{Kind: room.Play, Revision: moved.Revision, Move: hextest.Moves(t, "c3")[0]}
	_, err := s.Act(t.Context(), r.ID, ann, move)
	wantError(t, err, room.ErrNotSeated)
	takeback := room.Action{Kind: room.Propose, Offer: room.Takeback}
	s.act(s.act(moved, eve, move), eve, takeback)

	shared := reseat(bob, bob)
	equal(t, "offer on one screen", shared.Offer, room.Offer{})
	shared = s.act(s.play(shared, "d4 e5"), bob, takeback)
	equal(t, "moves", shared.Game.Moves(), hextest.Moves(t, "a1 b2 c3 d4"))
}

func aTournamentIsToldOfEachEndingOnce(t *testing.T, site *site) {
	s := site.server()
	var told atomic.Int64
	s.OnEnd(func(room.Room) { told.Add(1) })
	stop := func(r room.Room, winner hexgame.Side) room.Room {
		r, err := s.Stop(t.Context(), r.ID, winner)
		must(t, err)
		return r
	}
	resign := room.Action{Kind: room.Resign}
	s.act(s.game("a1"), ann, resign)
	equal(t, "endings told of an ordinary room", told.Load(), 0)

	forfeited := stop(s.arrange(pairing("forfeit", ann, bob)), hexgame.Second)
	equal(t, "ending", forfeited.Game.Ending(), hexgame.ByForfeit)
	equal(t, "winner after a second stop", stop(forfeited, hexgame.First).Game.Winner(), hexgame.Second)
	equal(t, "state", stop(s.arrange(pairing("void", ann, bob)), hexgame.Nobody).State, room.Void)
	resigned := s.act(s.arrange(pairing("resign", ann, bob)), ann, resign)
	late := s.play(s.arrange(pairing("time", ann, bob)), "a1 b2")
	site.wait(time.Hour)
	equal(t, "ending", s.get(late.ID).Game.Ending(), hexgame.ByTime)
	_, err := s.Reseat(t.Context(), late.ID, seatsOf(eve, bob))
	must(t, err)
	equal(t, "endings told", told.Load(), 4)

	rematch := room.Action{Kind: room.Propose, Offer: room.Rematch, Revision: resigned.Revision}
	_, err = s.Act(t.Context(), resigned.ID, ann, rematch)
	wantError(t, err, room.ErrOrganiser)
}
