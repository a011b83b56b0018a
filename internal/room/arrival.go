package room

import (
	"slices"
	"time"

	"hex/hexgame"
)

// returnGrace is how long a host who waited on another page has to reach the game.
const returnGrace = 30 * time.Second

// Present reports whether side's player is Online, or has just sat down and is still loading the page.
func (r Room) Present(side hexgame.Side, now time.Time) bool {
	return r.Online.Of(side) || now.Before(r.ExpectedUntil(side))
}

// ExpectedUntil returns until when side's player counts as present without a watch, or the zero time.
func (r Room) ExpectedUntil(side hexgame.Side) time.Time {
	if r.State != Playing || r.Tournament != "" { // its players are seated without being asked
		return time.Time{}
	}
	if last := r.Last(); last.Kind == Transferred && last.Side == side {
		return r.Updated.Add(presenceGrace)
	}
	began, known := r.began()
	isHost := r.Previous == "" && side == r.Settings.Side
	switch {
	case !known:
	case isHost && r.Seats.Of(side).Moved.IsZero() && r.Attendance.Of(side).Departed.After(began):
		return began.Add(returnGrace)
	case !isHost || r.Seek != "": // "Play now" may start a game in the room that it opens
		return began.Add(presenceGrace)
	}
	return time.Time{}
}

// began returns when the game did, for as long as its events go back that far.
func (r Room) began() (at time.Time, known bool) {
	// After a takeback or an outage the start would seem later than it was.
	if len(r.Events) == 0 || r.Events[0].Revision != 1 || slices.ContainsFunc(r.Events, shiftsTimes) {
		return time.Time{}, false
	}
	at = r.TurnBegan
	for _, move := range r.Times {
		at = at.Add(-move.Spent)
	}
	return at, true
}

func shiftsTimes(e Event) bool { return e.Kind == TookBack || e.Kind == TimeGivenBack }
