package room

import "time"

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

// rematchRoom returns the room that r.Rematch names: the same players, links
// and settings, with sides exchanged and the game under way.
func (r Room) rematchRoom(now time.Time) Room {
	settings := r.Settings
	settings.Side = settings.Side.Other()
	next := blank(r.Rematch, settings, now)
	next.State, next.Previous = Playing, r.ID
	next.Downtime = r.Downtime
	for _, side := range sides {
		seat := r.Seats.Of(side)
		*next.Seats.at(side.Other()) = Seat{Player: seat.Player, Name: seat.Name, Link: seat.Link}
		*next.Score.at(side.Other()) = r.Score.Of(side)
	}
	return next.beginTurn(now).gameChanged(now, Event{Kind: Rematched, Offer: Rematch})
}
