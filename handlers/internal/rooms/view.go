package rooms

import (
	"strconv"
	"time"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

func (q *roomRequest) tableView(status views.Status) views.Table {
	r, say := q.room, q.say
	view := views.Table{
		Say: say, Game: r.Game, Heading: say.RoomHeading(r.Settings.Rules.Size),
		Form: views.Form{
			Action: q.address(), Game: string(r.ID), Revision: strconv.FormatInt(r.Revision, 10),
			Offer: q.offerToAnswer(),
		},
		Status:   status,
		Seats:    q.seats(),
		Board:    views.BoardOptions{CanMove: q.myTurn()},
		Standing: q.whatNext(),
		Confirm:  q.r.Preferences.Confirm(),
		Prompt:   q.prompt(),
	}
	if r.Over() && r.Begun() {
		review := q.r.ReviewLinkFor(device.RoomRecord(say.Language, r), say.Look, say.You)
		view.Prompt.Links = append(view.Prompt.Links, review)
	}
	if q.seated() && r.State == room.Playing && r.Settings.Clock.Days > 0 {
		tryLines := q.r.PrivateLinesLink(device.RoomRecord(say.Language, r), say.Look, string(r.ID))
		view.Prompt.Links = append(view.Prompt.Links, tryLines)
	}
	if q.awaitsOthers() {
		view.Prompt.Links = append(view.Prompt.Links, views.Link{
			Label: say.Text(words.WaitForMove), Address: q.addressOf("/wait") + "&revision=" + view.Form.Revision,
			WithoutScript: true,
		})
	}
	switch {
	case !q.seated():
	case r.State == room.Waiting:
		view.Leave.Buttons = []views.Button{table.Button(say, words.CloseRoom, closeRoom)}
	case host(r) == hexgame.Nobody:
		view.Actions = []views.Button{
			table.ButtonIf(r.CanPropose(q.side, room.Takeback), say, words.TakeBack, takeback),
		}
		view.Leave.Buttons = []views.Button{table.ButtonIf(!r.Over(), say, words.Resign, command.Resign)}
		if r.Tournament == "" {
			view.Leave.Buttons = append(view.Leave.Buttons,
				table.ButtonIf(r.CanPropose(q.side, room.VoidGame), say, words.OfferVoid, command.Void))
		}
	}
	return view
}

// awaitsOthers reports whether the next thing to happen is up to somebody else.
func (q *roomRequest) awaitsOthers() bool {
	switch r := q.room; {
	case !q.seated():
		return r.State == room.Playing
	case r.Offer.Kind != "":
		return r.Offer.By == q.say.You
	case r.Over():
		return host(r) == hexgame.Nobody && r.Rematch == "" && r.Tournament == ""
	}
	return !q.myTurn()
}

func (q *roomRequest) prompt() views.Prompt {
	r, say := q.room, q.say
	ask := func(text string, buttons ...views.Button) views.Prompt {
		return views.Prompt{Text: text, Buttons: buttons}
	}
	lead := func(label words.Message, address string) views.Prompt {
		return views.Prompt{Links: []views.Link{{Label: say.Text(label), Address: address}}}
	}
	switch {
	case q.offeredSeat() != hexgame.Nobody:
		return ask(say.SeatQuestion(q.offeredSeat()), table.PrimaryButton(say, words.TakeSeat, takeSeat))
	case !q.absence.Until.IsZero() && q.offerToAnswer() == "":
		return q.absencePrompt()
	case q.seated() && r.Offer.By == q.side:
		return ask(q.offer(r.Offer), table.Button(say, words.Withdraw, command.Withdraw))
	case q.seated() && r.Offer.Kind != "":
		return ask(q.offerQuestion(),
			table.PrimaryButton(say, words.Accept, command.Accept), table.Button(say, words.Decline, command.Decline))
	case r.Tournament != "" && r.Over():
		back := views.Link{Label: say.Text(words.BackToTournament), Address: q.tournamentAddress(), Primary: true}
		return views.Prompt{Links: []views.Link{back}}
	case r.Rematch != "":
		return lead(words.GoToRematch, roomAddress(r.Rematch, say.Look))
	case r.CanPropose(say.You, room.Rematch):
		return ask("", table.PrimaryButton(say, words.Rematch, command.Rematch))
	case r.Over():
		return lead(words.BackToLobby, lobbyPath)
	case q.myTurn() && r.Game.CanSwap():
		return table.SwapPrompt(say, r.Game)
	}
	return views.Prompt{}
}

// offerQuestion names nobody, so that it fits beside its answers on a phone. The status says who asks.
func (q *roomRequest) offerQuestion() string {
	switch offer := q.room.Offer; offer.Kind {
	case room.Takeback:
		return q.say.TakebackQuestion(offer.Moves)
	case room.VoidGame:
		return q.say.Text(words.VoidQuestion)
	}
	return q.say.Text(words.RematchQuestion)
}

func (q *roomRequest) seats() []views.Seat {
	r, say := q.room, q.say
	seats := table.Seats(say, r.Game, r.Turn())
	for i := range seats {
		seat := &seats[i]
		seat.Presence, seat.Says = say.Text(words.Connected), q.bubble(seat.Side)
		switch {
		case r.Seats.Of(seat.Side).Player == "":
			seat.Name, seat.Goal = say.Text(words.EmptySeat), say.ColourAndGoal(seat.Side)
			seat.Presence, seat.Away = say.Text(words.SeatFree), true
			continue // its name leaves no room for a clock on a phone
		case !q.present(seat.Side):
			seat.Presence, seat.Away = say.Text(words.NotConnected), true
		}
		if !r.Settings.Clock.None() {
			seat.Clock = q.clock(seat.Side)
		}
	}
	return seats
}

func (q *roomRequest) clock(side hexgame.Side) *views.Clock {
	left := q.room.TimeLeft(side, q.now)
	clock := &views.Clock{Text: q.say.ClockFace(left)}
	if q.room.Running() == side {
		low := lowTime(q.room.Settings.ClockOf(side))
		clock.Milliseconds, clock.WarnAt = left.Milliseconds(), low.Milliseconds()
		if side == q.side {
			clock.Warning = q.say.LowTime(low)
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
