package games

import (
	"slices"
	"time"

	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/words"
)

func offerNews(r room.Room, say words.Voice) string {
	switch r.Offer.Kind {
	case room.Takeback:
		return say.AsksAnyTakeback()
	case room.VoidGame:
		return say.OffersVoid(r.Offer.By)
	}
	return say.OffersRematch(r.Offer.By)
}

// gameEvent returns what last changed the game, or zero if the room no longer keeps that.
func gameEvent(r room.Room) room.Event {
	if events := r.Since(r.GameRevision - 1); len(events) > 0 && events[0].Revision == r.GameRevision {
		return events[0]
	}
	return room.Event{}
}

// gameNews says how an open room stands. The revision is 0 unless it needs the listener's attention.
func gameNews(r room.Room, say words.Voice) (text string, revision int64) {
	switch event, turn := gameEvent(r), say.Turn(r.Game); {
	case r.State == room.Waiting:
		return say.Text(words.AlertWaiting), 0
	case event.Kind == room.Joined && event.Side != say.You:
		return say.Join(say.Joined(event.Side), turn), r.GameRevision
	case event.Kind == room.Joined, event.Kind == room.Paired, event.Kind == room.Rematched:
		// Play now may have seated the listener in another host's room.
		return say.Join(say.NewGameAgainst(), turn), r.GameRevision
	case r.Turn() != say.You:
		return turn, 0
	case event.Kind == room.Moved && event.Side != say.You:
		return say.Join(say.OpponentMoved(), turn), r.GameRevision
	}
	return say.YourMoveAgainst(), r.GameRevision
}

// deliberateEnds are those that the event's side chose, and so knows of.
var deliberateEnds = []room.EventKind{room.Moved, room.Resigned, room.Voided, room.ClosedRoom}

// hasResult reports whether a room ended after since, in a way that may be news to p.
// After an offer or a moved seat, Updated is no longer the time of the end.
func hasResult(r room.Room, p player.ID, since time.Time) bool {
	last := r.Last()
	justEnded := r.Over() && last.Revision == r.GameRevision && r.Updated.After(since)
	isOwnChoice := last.Side == r.SideOf(p) && slices.Contains(deliberateEnds, last.Kind)
	return justEnded && !isOwnChoice
}

func resultNews(r room.Room, say words.Voice) string {
	switch r.State {
	case room.Finished:
		return say.Result(r.Game)
	case room.Expired:
		return say.Text(words.AlertExpired)
	}
	return say.NoResultAgainst()
}
