package handlers

import (
	"cmp"
	"slices"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// status tells what came after the revision since or, to somebody who has just arrived, how things stand.
func (v *visit) status(since int64) views.Status {
	events := v.room.Since(since)
	if since <= 0 || len(events) == 0 {
		return views.Status{Text: v.summary()}
	}
	status := views.Status{News: v.room.Revision}
	var said []string
	for _, event := range events {
		said = append(said, v.event(event))
		if event.Kind == room.Moved || event.Kind == room.Joined {
			status.Sound = "move"
		}
	}
	if since < v.room.GameRevision {
		said = append(said, v.standing())
		// A reply makes a request for a takeback grow, and it must name what it now removes.
		if offer := v.room.Offer; offer.Kind == room.Takeback && offer.Revision <= since {
			said = append(said, v.offer(offer.Kind, offer.By, offer.Moves))
		}
	}
	status.Text = english.Join(said...)
	return status
}

func (v *visit) summary() string {
	r := v.room
	var said []string
	switch claimed := r.SideWithSecret(v.secret); {
	case v.say.You == hexgame.Nobody && claimed != hexgame.Nobody:
		return v.say.SeatQuestion(claimed)
	case r.State == room.Playing && v.say.You == hexgame.Nobody:
		said = append(said, english.Text(words.Watching))
	case r.State == room.Playing && r.Previous != "" && r.Game.Ply() == 0:
		said = append(said, english.Text(words.RematchAgreed), v.say.Role())
	case r.State == room.Playing && r.Game.Ply() < 2:
		said = append(said, v.say.Role())
	}
	if r.Game.Ply() > 0 {
		said = append(said, v.prefs.played(v.say, r.Game))
	}
	said = append(said, v.standing())
	if r.Offer.Kind != "" {
		said = append(said, v.offer(r.Offer.Kind, r.Offer.By, r.Offer.Moves))
	}
	return english.Join(said...)
}

// event is empty for what standing says anyway.
func (v *visit) event(e room.Event) string {
	switch game := v.room.Game; e.Kind {
	case room.Joined:
		return english.Join(v.say.Joined(e.Side), v.say.Role())
	case room.Moved:
		if e.Ply != game.Ply() {
			game = game.At(e.Ply)
		}
		if game.Ply() == e.Ply && slices.Contains(e.Moves, game.LastMove()) { // or it was taken back since
			return v.prefs.played(v.say, game)
		}
	case room.Offered:
		return v.offer(e.Offer, e.Side, e.Moves)
	case room.Declined:
		return v.say.Declined(e.Side)
	case room.Withdrew:
		return v.say.Withdrew(e.Side)
	case room.TookBack:
		return v.say.TookBack(e.Moves)
	case room.Rematched:
		return english.Text(words.RematchAgreed)
	case room.Transferred:
		if v.say.You == hexgame.Nobody {
			return english.Join(v.say.SeatMoved(e.Side), english.Text(words.Watching))
		}
		return v.say.SeatMoved(e.Side)
	}
	return ""
}

func (v *visit) offer(kind room.OfferKind, by hexgame.Side, moves []hexgame.Move) string {
	switch kind {
	case room.Takeback:
		return v.say.AsksTakeback(by, moves)
	case room.VoidGame:
		return v.say.OffersVoid(by)
	}
	return v.say.OffersRematch(by)
}

// standing says whose move it is, or why it is nobody's.
func (v *visit) standing() string {
	switch r := v.room; r.State {
	case room.Waiting:
		if v.say.You == hexgame.Nobody {
			return v.say.Invitation(host(r))
		}
		return english.Text(words.WaitingForFriend)
	case room.Expired:
		return english.Text(words.RoomExpired)
	case room.Closed:
		return english.Text(words.RoomClosed)
	case room.Cancelled:
		return v.say.NeverMoved(r.Game.Turn())
	case room.Void:
		return english.Text(words.Voided)
	}
	if v.myTurn() && v.room.Settings.Clock.Minutes > 0 { // where the limit is short
		return english.Join(v.say.Next(v.room.Game), v.firstMoveDue())
	}
	return v.say.Next(v.room.Game)
}

// absences name the other players who have no page open on a game in progress.
func (v *visit) absences() string {
	var said []string
	for _, side := range bothSides {
		if v.room.State == room.Playing && !v.room.Online.Of(side) {
			said = append(said, v.say.Absent(side))
		}
	}
	return english.Join(said...)
}

// tabTitle calls back a player who is looking at another tab.
func (v *visit) tabTitle() string {
	if offer := v.room.Offer; offer.Kind != "" && offer.By.Other() == v.say.You && !v.myTurn() {
		return english.Text(words.OfferHeadline)
	}
	return v.headline()
}

func (v *visit) headline() string {
	switch v.room.State {
	case room.Waiting:
		return english.Text(words.WaitingHeadline)
	case room.Playing, room.Finished:
		return v.say.Headline(v.room.Game)
	}
	return endedHeadline(v.room)
}

// endedHeadline names the state of a room that ended without a winner.
func endedHeadline(r room.Room) string {
	switch r.State {
	case room.Expired:
		return english.Text(words.RowExpired)
	case room.Closed:
		return english.Text(words.RowClosed)
	}
	return english.Text(words.NoResult)
}

// timeLeft answers the question of the time.
func (v *visit) timeLeft() string {
	r, said := v.room, []string{english.Text(words.NoClock)}
	if !r.Settings.Clock.None() {
		me := cmp.Or(v.say.You, hexgame.First)
		said = []string{v.say.TimeLeft(me, r.TimeLeft(me, v.now)), v.say.TimeLeft(me.Other(), r.TimeLeft(me.Other(), v.now))}
	}
	return english.Join(append(said, v.firstMoveDue())...)
}

// firstMoveDue is empty once both sides have moved.
func (v *visit) firstMoveDue() string {
	if r := v.room; r.State == room.Playing && r.Running() == hexgame.Nobody && !r.Deadline.IsZero() {
		return v.say.FirstMoveDue(r.Turn(), r.Deadline.Sub(v.now))
	}
	return ""
}
