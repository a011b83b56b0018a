package room

import (
	"time"

	"hex/hexgame"
)

func (r Room) mayRematch() error {
	switch {
	case r.State == Playing:
		return ErrStarted
	case r.State == Waiting, r.State == Expired, r.State == Closed:
		return r.inPlay()
	case r.Rematch != "":
		return ErrRematched
	}
	return nil
}

// rematchRoom returns the room that r.Rematch names: the same players, links and settings,
// with the game under way. Sides are exchanged, unless that would give a handicap to the other player.
func (r Room) rematchRoom(now time.Time) Room {
	newSide := hexgame.Side.Other
	if r.Settings.Handicap > 0 {
		newSide = func(s hexgame.Side) hexgame.Side { return s }
	}
	settings := r.Settings
	settings.Side = newSide(settings.Side)
	next := blank(r.Rematch, settings, now)
	next.State, next.Previous = Playing, r.ID
	next.Downtime = r.Downtime
	for _, side := range sides {
		seat := r.Seats.Of(side)
		talk := Talk{Rested: seat.Talk.Rested, Muted: seat.Talk.Muted}
		*next.Seats.at(newSide(side)) = Seat{Player: seat.Player, Name: seat.Name, Link: seat.Link, Talk: talk}
		*next.Score.at(newSide(side)) = r.Score.Of(side)
	}
	return next.beginTurn(now).gameChanged(now, Event{Kind: Rematched, Offer: Rematch})
}
