package tournament

import (
	"context"
	"errors"
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/room"
)

// withResults returns t with the results of those rooms that are over.
func (t Tournament) withResults(rooms map[room.ID]room.Room, now time.Time) Tournament {
	if len(rooms) == 0 {
		return t
	}
	next, _ := t.changed(now, func(next *Tournament) error {
		for _, g := range next.undecided() {
			if r, found := rooms[g.Room]; found && r.Over() {
				g.Result, g.Opened, g.Pending = resultOf(r), true, false
				g.Version++
			}
		}
		return nil
	})
	return next
}

func resultOf(r room.Room) Result {
	if winner := r.Game.Winner(); winner != hexgame.Nobody {
		if r.Game.Ending() == hexgame.ByForfeit {
			return absence(winner.Other())
		}
		return room.BySide[Result]{First: FirstWon, Second: SecondWon}.Of(winner)
	}
	if r.State == room.Cancelled { // the side to move never made its first move
		return absence(r.Game.Turn())
	}
	return BothAbsent
}

// pairing returns what g's room should be.
func (t Tournament) pairing(g Game) room.Pairing {
	seats := t.seats(g)
	return room.Pairing{
		ID: g.Room, Tournament: string(t.ID), Title: t.Settings.Title, Round: g.Round,
		Settings: room.Settings{Rules: t.Settings.Rules, Clock: t.Settings.Clock, Handicap: g.Handicap},
		Seats: room.BySide[room.Entrant]{
			First:  room.Entrant{Player: seats.First, Name: t.Entrant(g.First).Name},
			Second: room.Entrant{Player: seats.Second, Name: t.Entrant(g.Second).Name},
		},
	}
}

// gameIn returns the game that has the given room, or nil.
func (t *Tournament) gameIn(id room.ID) *Game {
	for _, round := range slices.Backward(t.Rounds) {
		if i := slices.IndexFunc(round.Games, func(g Game) bool { return g.Room == id }); i >= 0 {
			return &round.Games[i]
		}
	}
	return nil
}

// settleRooms ends, opens and reseats rooms until they agree with the record, and returns the record that says so.
func (s *Service) settleRooms(ctx context.Context, t Tournament) (Tournament, error) {
	for len(t.unsettledRooms()) > 0 {
		stopped, err := s.stopRetired(ctx, t)
		if err != nil {
			return t, err
		}
		seated, err := s.seatPending(ctx, t)
		if err != nil {
			return t, err
		}
		t, err = s.update(ctx, t.ID, func(latest Tournament) (Tournament, error) {
			return latest.changed(s.Now(), func(next *Tournament) error {
				next.noteStopped(stopped)
				next.noteSeated(seated)
				return nil
			})
		})
		if err != nil {
			return t, err
		}
	}
	return t, nil
}

// stopRetired reports for each retired room whether it exists.
func (s *Service) stopRetired(ctx context.Context, t Tournament) (map[room.ID]bool, error) {
	exists := map[room.ID]bool{}
	for _, id := range t.Retired {
		winner := hexgame.Nobody
		if g := t.gameIn(id); g != nil {
			winner = g.Result.Winner()
		}
		_, err := s.rooms.Stop(ctx, id, winner)
		if err != nil && !errors.Is(err, room.ErrNotFound) {
			return nil, err
		}
		exists[id] = err == nil
	}
	return exists, nil
}

func (s *Service) seatPending(ctx context.Context, t Tournament) (seated []room.Pairing, err error) {
	var ids []room.ID
	for _, g := range t.undecided() {
		if g.Pending {
			ids, seated = append(ids, g.Room), append(seated, t.pairing(*g))
		}
	}
	if len(seated) == 0 {
		return nil, nil
	}
	if err := s.rooms.Arrange(ctx, seated...); err != nil {
		return nil, err
	}
	rooms, err := s.roomsByID(ctx, ids)
	for _, p := range seated {
		if seats := rooms[p.ID].Seats; err == nil && !(sits(p.Seats.First, seats.First) && sits(p.Seats.Second, seats.Second)) {
			_, err = s.rooms.Reseat(ctx, p.ID, p.Seats)
		}
	}
	return seated, err
}

func sits(e room.Entrant, seat room.Seat) bool { return e.Player == seat.Player && e.Name == seat.Name }

func (t *Tournament) noteStopped(exists map[room.ID]bool) {
	t.Retired = slices.DeleteFunc(t.Retired, func(id room.ID) bool {
		found, tried := exists[id]
		g := t.gameIn(id)
		if g != nil && found {
			g.Opened = true
		}
		// A room that was missing has been opened since, if its game says so.
		return tried && (found || g == nil || !g.Opened)
	})
}

// noteSeated allows for a record that changed while the rooms were seated: what is out of date is done again.
func (t *Tournament) noteSeated(seated []room.Pairing) {
	for _, p := range seated {
		g := t.gameIn(p.ID)
		if g != nil {
			g.Opened = true
		}
		switch {
		case g != nil && g.Result == NoResult:
			g.Pending = t.pairing(*g) != p
		case (g == nil || g.ByHand) && !slices.Contains(t.Retired, p.ID):
			t.Retired = append(t.Retired, p.ID)
		}
	}
}
