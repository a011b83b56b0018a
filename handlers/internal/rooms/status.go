package rooms

import (
	"cmp"
	"slices"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// status tells what came after the revision since or, to somebody who has just arrived, how things stand.
func (q *roomRequest) status(since int64) views.Status {
	events, phrases := q.room.Since(since), q.phrasesSince(since)
	if since <= 0 || since >= q.room.Revision {
		return views.Status{Text: q.summary()}
	}
	status := views.Status{News: q.room.Revision}
	var said []string
	for _, event := range events {
		said = append(said, q.event(event))
		status.Sound = cmp.Or(q.soundOf(event), status.Sound)
	}
	said = append(said, phrases...)
	if len(events) == 0 { // the status is where the turn and the result are read
		said = append(said, q.offerOrWhatNext())
	}
	if since < q.room.GameRevision {
		said = append(said, q.whatNext())
		if q.room.Over() {
			status.Sound = views.ResultSound
		}
		// A reply makes a request for a takeback grow, and it must name what it now removes.
		if offer := q.room.Offer; offer.Kind == room.Takeback && offer.Revision <= since {
			said = append(said, q.offer(offer))
		}
	}
	status.Text = cmp.Or(q.say.Join(slices.Compact(said)...), q.summary())
	return status
}

// soundOf returns no sound for the player's own offers and answers.
func (q *roomRequest) soundOf(e room.Event) string {
	switch e.Kind {
	case room.Moved, room.Joined, room.TookBack:
		return "move"
	case room.Offered, room.Declined:
		if e.Side.Other() == q.side {
			return views.OfferSound
		}
	}
	return ""
}

func (q *roomRequest) summary() string {
	r, say := q.room, q.say
	var said []string
	switch {
	case q.offeredSeat() != hexgame.Nobody:
		return say.SeatQuestion(q.offeredSeat())
	case r.State != room.Playing:
	case !q.seated():
		said = append(said, say.Text(words.Watching))
	case r.Previous != "" && r.Game.Ply() == 0:
		said = append(said, q.rematchAgreed(), say.Role())
	case r.Opening() && !r.OneScreen():
		said = append(said, say.Role())
	}
	if r.Game.Ply() > 0 {
		said = append(said, table.Played(q.r, say, r.Game))
	}
	if outage := r.GivenBack(); outage > 0 { // for a player who reloads after one
		said = append(said, say.TimeGivenBack(outage))
	}
	for _, side := range web.BothSides {
		if q.bubble(side) != "" && side != q.side {
			said = append(said, say.Said(side, phraseTexts[q.heard(side).Phrase]))
		}
	}
	said = append(said, q.whatNext())
	if r.Offer.Kind != "" {
		said = append(said, q.offer(r.Offer))
	}
	return say.Join(said...)
}

// event is empty for what whatNext says anyway.
func (q *roomRequest) event(e room.Event) string {
	switch game, say := q.room.Game, q.say; e.Kind {
	case room.Joined:
		return say.Join(say.Joined(e.Side), say.Role())
	case room.Moved:
		if e.Ply != game.Ply() {
			game = game.At(e.Ply)
		}
		if game.Ply() == e.Ply && slices.Contains(e.Moves, game.LastMove()) { // or it was taken back since
			return table.Played(q.r, say, game)
		}
	case room.Offered:
		return q.offer(room.Offer{Kind: e.Offer, By: e.Side, Moves: e.Moves})
	case room.Declined:
		return say.Declined(e.Side)
	case room.Withdrew:
		return say.Withdrew(e.Side)
	case room.TookBack:
		return say.TookBack(e.Moves)
	case room.Rematched:
		return q.rematchAgreed()
	case room.TimeGivenBack:
		return say.TimeGivenBack(e.Duration)
	case room.Stopped:
		if e.Side != hexgame.Nobody {
			return say.Text(words.OrganiserDecided)
		}
	case room.Transferred:
		if q.seated() && q.room.OneScreen() {
			return say.Text(words.OnOneScreen)
		}
		if !q.seated() {
			return say.Join(say.SeatMoved(e.Side), say.Text(words.Watching))
		}
		return say.SeatMoved(e.Side)
	}
	return ""
}

func (q *roomRequest) rematchAgreed() string {
	if q.room.Settings.Handicap > 0 {
		return q.say.Text(words.RematchSameSides)
	}
	return q.say.Text(words.RematchAgreed)
}

func (q *roomRequest) offer(offer room.Offer) string {
	switch offer.Kind {
	case room.Takeback:
		return q.say.AsksTakeback(offer.By, offer.Moves)
	case room.VoidGame:
		return q.say.OffersVoid(offer.By)
	}
	return q.say.OffersRematch(offer.By)
}

func (q *roomRequest) offerOrWhatNext() string {
	if q.room.Offer.Kind != "" {
		return q.offer(q.room.Offer)
	}
	return q.whatNext()
}

// whatNext says whose move it is, or why it is nobody's.
func (q *roomRequest) whatNext() string {
	r, say := q.room, q.say
	if r.Absent != hexgame.Nobody {
		return q.endedForAbsence()
	}
	switch r.State {
	case room.Waiting:
		if !q.seated() {
			return say.Invitation(host(r))
		}
		if r.Seek != "" {
			return say.Text(words.SeekingStatus)
		}
		return say.Join(say.Text(words.WaitingForFriend), q.deadline())
	case room.Expired:
		return say.Text(words.RoomExpired)
	case room.Closed:
		return say.Text(words.RoomClosed)
	case room.Cancelled:
		return say.NeverMoved(r.Game.Turn())
	case room.Void:
		if r.Tournament != "" {
			return say.Text(words.OrganiserStopped)
		}
		return say.Text(words.Voided)
	}
	if news := q.absenceNews(); news != "" {
		return say.Join(say.Next(r.Game), news)
	}
	if q.myTurn() {
		return say.Join(say.Next(r.Game), q.deadline())
	}
	return say.Next(r.Game)
}

// absences name the other players who have no page open on a game in progress.
func (q *roomRequest) absences() string {
	var said []string
	for _, side := range web.BothSides {
		if q.room.State == room.Playing && !q.present(side) && side != q.absence.Side {
			said = append(said, q.say.Absent(side))
		}
	}
	return q.say.Join(said...)
}

// tabTitle calls back a player who is looking at another tab.
func (q *roomRequest) tabTitle() string {
	if q.offerToAnswer() != "" && !q.myTurn() {
		return q.say.Text(words.OfferHeadline)
	}
	if q.absenceStage() == stayedAway {
		return q.absenceNews()
	}
	return q.headline()
}

func (q *roomRequest) headline() string {
	switch q.room.State {
	case room.Waiting:
		return q.say.Text(words.WaitingHeadline)
	case room.Playing, room.Finished:
		return q.say.Headline(q.room.Game)
	}
	return q.say.Text(endedHeadline(q.room))
}

// endedHeadline names the state of a room that ended without a winner.
func endedHeadline(r room.Room) words.Message {
	switch r.State {
	case room.Expired:
		return words.RowExpired
	case room.Closed:
		return words.RowClosed
	}
	return words.NoResult
}

// timeLeft answers the question of the time.
func (q *roomRequest) timeLeft() string {
	say, clocks := q.say, q.say.Text(words.NoClock)
	if !q.room.Settings.Clock.None() {
		left := func(side hexgame.Side) string { return say.TimeLeft(side, q.room.TimeLeft(side, q.now)) }
		me := cmp.Or(say.You, hexgame.First)
		clocks = say.Join(left(me), left(me.Other()))
	}
	return say.Join(clocks, q.deadline())
}

// deadline says what will happen by itself, and when, unless a running clock shows it.
func (q *roomRequest) deadline() string {
	switch r := q.room; r.AtDeadline() {
	case room.NobodyCame:
		return q.say.RoomExpires(r.Deadline.Sub(q.now))
	case room.NeverMoved:
		if r.Begun() && r.Turn() == hexgame.First {
			return q.say.HandicapStoneDue(r.Deadline.Sub(q.now))
		}
		return q.say.FirstMoveDue(r.Turn(), r.Deadline.Sub(q.now))
	}
	return ""
}
