package room

import (
	"slices"
	"time"

	"hex/hexgame"
)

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
	// After a takeback or an outage the start would seem later than it was.
	fresh := len(r.Events) > 0 && r.Events[0].Revision == 1 && !slices.ContainsFunc(r.Events, shiftsTimes)
	if isHost := r.Previous == "" && side == r.Settings.Side; isHost || !fresh {
		return time.Time{}
	}
	began := r.TurnBegan
	for _, move := range r.Times {
		began = began.Add(-move.Spent)
	}
	return began.Add(presenceGrace)
}

func shiftsTimes(e Event) bool { return e.Kind == TookBack || e.Kind == TimeGivenBack }
