package room

import (
	"slices"
	"time"

	"hex/hexgame"
)

// An EventKind is a sort of thing that happens in a room.
type EventKind string

// The kinds of event, with what [Event.Side] means for each.
// Their values are stored, and must not change.
const (
	Created     EventKind = "created"     // the creator
	Joined      EventKind = "joined"      // the newcomer
	Moved       EventKind = "moved"       // the mover; the move may be the swap, or may win
	Resigned    EventKind = "resigned"    // the loser
	TimedOut    EventKind = "timed-out"   // the loser
	NeverMoved  EventKind = "never-moved" // the side whose absence cancelled the game
	Offered     EventKind = "offered"     // the side that asks
	Declined    EventKind = "declined"    // the side that says no
	Withdrew    EventKind = "withdrew"    // the side that had asked
	TookBack    EventKind = "took-back"   // the side that agreed
	Voided      EventKind = "voided"      // the side that agreed
	Rematched   EventKind = "rematched"   // the side that agreed; Nobody as the new room's first event
	Transferred EventKind = "transferred" // the seat that moved to another device
	ClosedRoom  EventKind = "closed"      // the creator
	NobodyCame  EventKind = "expired"     // Nobody
	Abandoned   EventKind = "abandoned"   // the side that had left when the other ended the game
	Paired      EventKind = "paired"      // Nobody; a tournament's room begins with it
	Renamed     EventKind = "renamed"     // Nobody
	Stopped     EventKind = "stopped"     // the side to which the organiser gave the game, or Nobody

	// TimeGivenBack follows an outage. Its side is the one to move, or Nobody in a waiting room.
	TimeGivenBack EventKind = "time-given-back"
)

// An Event is something that happened, for a page to announce.
type Event struct {
	Revision int64 // the one that it brought about
	Kind     EventKind
	Side     hexgame.Side
	Offer    OfferKind      // for an offer and whatever answers it
	Moves    []hexgame.Move // the move played, or those of a takeback in the order played
	Ply      int            // the number of Moves[0], counting from 1; see hexgame.Game.Mover
	Duration time.Duration  // the time given back
}

// keptEvents covers the bursts that one signal can stand for, such as a move
// and a request to take it back. A page that missed more is shown the board anyway.
const keptEvents = 6

// Last returns the latest event.
func (r Room) Last() Event {
	if len(r.Events) == 0 {
		return Event{}
	}
	return r.Events[len(r.Events)-1]
}

// Since returns the events that a page showing the given revision has yet to
// announce, oldest first. Only the latest few are kept.
func (r Room) Since(revision int64) []Event {
	for i, e := range r.Events {
		if e.Revision > revision {
			return slices.Clone(r.Events[i:])
		}
	}
	return nil
}

// changed returns r at its next revision, which the given events explain.
func (r Room) changed(now time.Time, events ...Event) Room {
	r.Revision++
	r.Updated = now
	r.Events = slices.Clone(r.Events[max(0, len(r.Events)+len(events)-keptEvents):])
	for _, e := range events {
		e.Revision = r.Revision
		r.Events = append(r.Events, e)
	}
	return r
}

// gameChanged is changed for whatever makes an earlier page's move stale.
func (r Room) gameChanged(now time.Time, events ...Event) Room {
	r = r.changed(now, events...)
	r.GameRevision = r.Revision
	return r
}

// skipAsides returns the latest revision that differs from the given one only by phrases and time given back.
func (r Room) skipAsides(revision int64) int64 {
	if len(r.Events) == keptEvents && r.Events[0].Revision > revision+1 {
		return revision // events that are forgotten may lie between
	}
	for _, e := range r.Events {
		if e.Revision > revision && e.Kind != TimeGivenBack {
			return e.Revision - 1
		}
	}
	return r.Revision
}
