package room

import (
	"math/rand/v2"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// A Seat is who plays a side. An empty seat is zero.
type Seat struct {
	Player player.Key
	Name   string // may be empty
	Link   SeatLink
	Asked  Asked
	Talk   Talk
	Moved  time.Time // when the player last made a move, also if it was taken back
}

func newSeat(p player.ID, name string, random rand.Source) (Seat, error) {
	if p == "" {
		return Seat{}, ErrNoPlayer
	}
	name, err := player.CleanName(name)
	if err != nil {
		return Seat{}, err
	}
	return Seat{Player: p.Key(), Name: name, Link: newSeatLink(random)}, nil
}

// SideOf returns the side that p plays, or Nobody if p only watches. On one screen it is the side to move.
func (r Room) SideOf(p player.ID) hexgame.Side { return r.sideOf(p.Key()) }

func (r Room) sideOf(key player.Key) hexgame.Side {
	if r.Turn() == hexgame.Second && key == r.Seats.Second.Player {
		return hexgame.Second
	}
	for _, side := range sides {
		if key != "" && r.Seats.Of(side).Player == key {
			return side
		}
	}
	return hexgame.Nobody
}

func (r Room) players() [2]player.Key {
	return [2]player.Key{r.Seats.First.Player, r.Seats.Second.Player}
}

// Join returns the room after p takes the empty seat, which starts the game.
func (r Room) Join(p player.ID, name string, now time.Time, random rand.Source) (Room, error) {
	r = r.Judge(now)
	switch {
	case r.State == Expired, r.State == Closed:
		return r, r.inPlay()
	case r.SideOf(p) != hexgame.Nobody:
		return r, ErrSeated
	case r.State != Waiting:
		return r, ErrFull
	}
	seat, err := newSeat(p, name, random)
	if err != nil {
		return r, err
	}
	side := r.Settings.Side.Other()
	*r.Seats.at(side), r.State = seat, Playing
	return r.beginTurn(now).gameChanged(now, Event{Kind: Joined, Side: side}), nil
}
