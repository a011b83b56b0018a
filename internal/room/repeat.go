package room

import (
	"slices"

	"hex/hexgame"
	"hex/internal/player"
)

// eventsOf are the events that each kind of action can bring about.
var eventsOf = map[ActionKind][]EventKind{
	Play:     {Moved},
	Resign:   {Resigned},
	Close:    {ClosedRoom},
	Propose:  {Offered, Voided, Rematched}, // an offer may meet the same one from the opponent
	Accept:   {TookBack, Voided, Rematched},
	Decline:  {Declined},
	Withdraw: {Withdrew},
}

// HasDone reports whether p has done a since the revision that it was made
// against, so that a second copy of it needs no refusal. Only the latest events are known.
func (r Room) HasDone(p player.ID, a Action) bool {
	side := r.SideOf(p)
	return side != hexgame.Nobody && slices.ContainsFunc(r.Since(a.Revision), func(e Event) bool {
		switch {
		case r.OneScreen() && e.Kind == TookBack:
			return a.Offer == Takeback
		case e.Side != side && !r.OneScreen() || !slices.Contains(eventsOf[a.Kind], e.Kind):
			return false
		case a.Kind == Play:
			stillStands := r.Game.Move(e.Ply) == a.Move
			return stillStands && slices.Contains(e.Moves, a.Move)
		case a.Kind == Propose:
			return e.Offer == a.Offer
		}
		return true
	})
}
