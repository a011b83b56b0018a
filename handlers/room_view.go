package handlers

import (
	"strconv"
	"time"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// tableView shows the room, with a status that tells what came after the revision since.
func (v *visit) tableView(since int64) views.Table {
	r, me := v.room, v.say.You
	table := views.Table{
		Say: v.say, Game: r.Game, Heading: english.RoomHeading(r.Settings.Rules.Size),
		Form:     views.Form{Action: roomAddress(v.id, v.look), Game: string(r.ID), Revision: strconv.FormatInt(r.Revision, 10)},
		Status:   v.status(since),
		Seats:    v.seats(),
		Board:    views.BoardOptions{CanMove: v.myTurn()},
		Standing: v.headline(),
		Confirm:  v.prefs.confirm(),
		Prompt:   v.prompt(),
	}
	if r.Over() && r.Game.Ply() > 0 && r.Offer.Kind == "" {
		table.Prompt.Links = append(table.Prompt.Links, reviewLink(roomRecord(r), v.say.Look))
	}
	if v.awaitsOthers() {
		address := v.subAddress("/wait") + "&revision=" + table.Form.Revision
		table.Prompt.Links = append(table.Prompt.Links, views.Link{Label: english.Text(words.WaitForMove), Address: address, WithoutScript: true})
	}
	switch {
	case me == hexgame.Nobody:
	case r.State == room.Waiting:
		table.Leave.Buttons = []views.Button{{Label: english.Text(words.CloseRoom), Do: doClose}}
	case host(r) == hexgame.Nobody:
		table.Actions = []views.Button{{Label: english.Text(words.TakeBack), Do: doTakeback, Disabled: !r.CanPropose(me, room.Takeback)}}
		table.Leave.Buttons = []views.Button{
			{Label: english.Text(words.Resign), Do: doResign, Disabled: r.Over()},
			{Label: english.Text(words.OfferVoid), Do: doVoid, Disabled: !r.CanPropose(me, room.VoidGame)},
		}
	}
	return table
}

func (v *visit) myTurn() bool { return v.say.You != hexgame.Nobody && v.room.Turn() == v.say.You }

// awaitsOthers reports whether the next thing to happen is up to somebody else.
func (v *visit) awaitsOthers() bool {
	switch r, me := v.room, v.say.You; {
	case me == hexgame.Nobody:
		return r.State == room.Playing
	case r.Offer.Kind != "":
		return r.Offer.By == me
	case r.Over():
		return host(r) == hexgame.Nobody && r.Rematch == ""
	}
	return !v.myTurn()
}

func (v *visit) prompt() views.Prompt {
	r, me := v.room, v.say.You
	claimed := r.SideWithSecret(v.secret)
	switch {
	case me == hexgame.Nobody && claimed != hexgame.Nobody:
		return views.Prompt{Text: v.say.SeatQuestion(claimed), Buttons: []views.Button{{Label: english.Text(words.TakeSeat), Do: doTakeSeat, Primary: true}}}
	case me != hexgame.Nobody && r.Offer.By == me:
		return views.Prompt{Text: v.offer(r.Offer.Kind, me, r.Offer.Moves), Buttons: []views.Button{{Label: english.Text(words.Withdraw), Do: doWithdraw}}}
	case me != hexgame.Nobody && r.Offer.Kind != "":
		return views.Prompt{Text: v.offer(r.Offer.Kind, r.Offer.By, r.Offer.Moves),
			Buttons: []views.Button{{Label: english.Text(words.Accept), Do: doAccept, Primary: true}, {Label: english.Text(words.Decline), Do: doDecline}}}
	case r.Rematch != "":
		return views.Prompt{Text: v.headline(), Links: []views.Link{{Label: english.Text(words.GoToRematch), Address: roomAddress(r.Rematch, v.look)}}}
	case r.CanPropose(me, room.Rematch):
		return views.Prompt{Text: v.headline(), Buttons: []views.Button{{Label: english.Text(words.Rematch), Do: doRematch, Primary: true}}}
	case r.Over():
		return views.Prompt{Text: v.headline(), Links: []views.Link{{Label: english.Text(words.BackToLobby), Address: "/rooms"}}}
	case v.myTurn() && r.Game.CanSwap():
		return swapPrompt(v.say, r.Game)
	}
	return views.Prompt{}
}

func (v *visit) seats() []views.Seat {
	r := v.room
	seats := seatViews(v.say, r.Game, r.Turn())
	for i := range seats {
		seat := &seats[i]
		seat.Presence = english.Text(words.Connected)
		switch {
		case r.Seats.Of(seat.Side).Player == "":
			seat.Name, seat.Goal = english.Text(words.EmptySeat), v.say.ColourAndGoal(seat.Side)
			seat.Presence, seat.Away = english.Text(words.SeatFree), true
		case seat.Side != v.say.You && !r.Online.Of(seat.Side):
			seat.Presence, seat.Away = english.Text(words.NotConnected), true
		}
		if !r.Settings.Clock.None() {
			seat.Clock = v.clock(seat.Side)
		}
	}
	return seats
}

func (v *visit) clock(side hexgame.Side) *views.Clock {
	left := v.room.TimeLeft(side, v.now)
	clock := &views.Clock{Text: english.ClockFace(left)}
	if v.room.Running() == side {
		low := lowTime(v.room.Settings.Clock)
		clock.Milliseconds, clock.WarnAt = left.Milliseconds(), low.Milliseconds()
		if side == v.say.You {
			clock.Warning = english.LowTime(low)
		}
	}
	return clock
}

func lowTime(clock room.Clock) time.Duration {
	if clock.Days > 0 {
		return time.Hour
	}
	return min(clock.Initial()/4, 30*time.Second)
}
