package handlers

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"hex/internal/command"
	"hex/internal/room"
)

// Values of the form field "do" in a room.
const (
	doJoin     = "join"
	doTakeSeat = "take-seat"
	doClose    = "close"
	doTakeback = "takeback"
	doVoid     = "void"
	doRematch  = "rematch"
	doAccept   = "accept"
	doDecline  = "decline"
	doWithdraw = "withdraw"
)

var roomActions = map[string]room.Action{
	doPlace: {Kind: room.Play}, doSwap: {Kind: room.Play},
	doResign: {Kind: room.Resign}, doResignNow: {Kind: room.Resign},
	doUndo:     {Kind: room.Propose, Offer: room.Takeback},
	doNewGame:  {Kind: room.Propose, Offer: room.Rematch},
	doTakeback: {Kind: room.Propose, Offer: room.Takeback},
	doVoid:     {Kind: room.Propose, Offer: room.VoidGame},
	doRematch:  {Kind: room.Propose, Offer: room.Rematch},
	doAccept:   {Kind: room.Accept}, doDecline: {Kind: room.Decline}, doWithdraw: {Kind: room.Withdraw},
	doClose: {Kind: room.Close},
}

// roomAction gives an unknown intent no kind, which the room refuses.
func (in intent) roomAction() room.Action {
	action := roomActions[in.do]
	action.Revision, action.Move = in.revision, in.move()
	return action
}

func (s *server) actInRoom(c echo.Context) error {
	v := s.newVisit(c, s.player(c))
	in, unreadable := readIntent(c, v.look, v.prefs)
	onlyLooks := unreadable != nil || in.selects || in.do == doAsk || in.do == doResign || in.do == doCancel

	var r room.Room
	var err error
	if onlyLooks {
		r, err = s.Rooms.Get(c.Request().Context(), v.id)
	} else {
		r, err = s.changeRoom(c, v, in)
	}
	if r.ID == "" {
		return err
	}
	v.see(r, s.Rooms.Now())

	o := in.outcome(c)
	switch err = errors.Join(err, unreadable); {
	case err != nil:
	case onlyLooks:
		o, err = v.consider(c, in)
	default:
		return s.concludeInRoom(c, v, in)
	}
	if err != nil {
		if o, err = in.refused(c, err, v.say, r.Game); err != nil {
			return err
		}
	}
	return v.show(c, o)
}

func (s *server) changeRoom(c echo.Context, v *visit, in intent) (room.Room, error) {
	// Once asked for, a change goes through even if the browser stops listening.
	ctx := context.WithoutCancel(c.Request().Context())
	switch in.do {
	case doTakeSeat:
		return s.Rooms.Transfer(ctx, v.id, v.secret, v.player.id)
	case doJoin:
		v.player.name = c.FormValue("name")
		r, err := s.Rooms.Join(ctx, v.id, v.player.id, v.player.name)
		if err == nil {
			v.player.name = r.Seats.Of(r.SideOf(v.player.id)).Name
			err = s.savePlayer(c, v.player)
		}
		return r, err
	}
	return s.Rooms.Act(ctx, v.id, v.player.id, in.roomAction())
}

// consider answers an intent that changes nothing, or nothing yet.
func (v *visit) consider(c echo.Context, in intent) (outcome, error) {
	switch in.do {
	case doAsk:
		return in.answer(c, command.Scene{Say: v.say, Game: v.room.Game, Turn: english.Join(v.standing(), v.absences()), Time: v.timeLeft()})
	case doCancel:
		o := in.outcome(c)
		o.sentence = v.standing()
		return o, nil
	}
	// Only ask about what would be allowed. Neither action draws lots, so it needs no random source.
	_, err := v.room.Act(v.player.id, in.roomAction(), v.now, nil)
	if in.do == doResign {
		return in.resignQuestion(c, v.say, v.say.You), err
	}
	return in.selection(c, v.say), err
}

// concludeInRoom answers a request that changed the room.
func (s *server) concludeInRoom(c echo.Context, v *visit, in intent) error {
	o := in.outcome(c)
	o.since = in.revision
	switch {
	case v.room.Last().Kind == room.Rematched:
		return redirect(c, roomAddress(v.room.Rematch, v.look))
	case !wantsFragments(c), in.do == doTakeSeat: // which leads away from the spent link
		return s.seeOther(c, roomAddress(v.id, v.look), o)
	}
	return v.show(c, o)
}
