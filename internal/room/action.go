package room

import (
	"math/rand/v2"
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// An ActionKind is a sort of thing that a seated player can do.
// The values are fit for a form.
type ActionKind string

// The kinds of action.
const (
	Play     ActionKind = "play"     // Action.Move: a stone or the swap
	Resign   ActionKind = "resign"   // in or out of turn
	Propose  ActionKind = "propose"  // Action.Offer
	Accept   ActionKind = "accept"   // the opponent's offer
	Decline  ActionKind = "decline"  // the opponent's offer
	Withdraw ActionKind = "withdraw" // one's own offer
	Close    ActionKind = "close"    // a waiting room
)

// An Action is what a seated player asks for.
type Action struct {
	Kind     ActionKind
	Revision int64        // the Room.Revision that the player was looking at
	Move     hexgame.Move // for Play
	Offer    OfferKind    // for Propose
}

// Act returns the room after p does a. If a is refused, it returns the room as
// judged at that time, and the reason.
func (r Room) Act(p player.ID, a Action, now time.Time, random rand.Source) (Room, error) {
	r = r.Judge(now)
	side := r.SideOf(p)
	switch {
	case side == hexgame.Nobody:
		return r, ErrNotSeated
	case a.Revision > r.Revision:
		return r, ErrStale
	}
	a.Revision = r.skipAsides(a.Revision)
	switch a.Kind {
	case Play:
		return r.play(side, a, now)
	case Resign:
		return r.resign(side, a, now)
	case Close:
		return r.close(side, now)
	case Propose:
		return r.propose(side, a, now, random)
	case Accept:
		return r.accept(side, a, now, random)
	case Decline:
		return r.decline(side, a, now)
	case Withdraw:
		return r.withdraw(side, a, now)
	}
	return r, ErrAction
}

// seenInPlay returns nil if the game is in progress and the sender of a saw it as it is.
func (r Room) seenInPlay(a Action) error {
	if err := r.inPlay(); err != nil {
		return err
	}
	if a.Revision < r.GameRevision {
		return ErrStale
	}
	return nil
}

func (r Room) play(side hexgame.Side, a Action, now time.Time) (Room, error) {
	if err := r.seenInPlay(a); err != nil {
		return r, err
	}
	if side != r.Turn() {
		return r, ErrNotYourTurn
	}
	if a.Move.IsPass() {
		return r, ErrAction
	}
	game, err := r.Game.PlayWithHandicap(a.Move, r.Settings.Handicap)
	if err != nil {
		return r, err
	}
	r.Times = append(slices.Clip(r.Times), r.timeMove(now))
	ply := len(r.Times)
	if game.Ply() > ply { // a handicap's pass
		r.Times = append(r.Times, MoveTime{Left: r.Clocks.Second})
	}
	r.Game = game
	r.Seats.at(side).Asked, r.Seats.at(side).Moved = Asked{}, now
	r = r.beginTurn(now)

	events := []Event{{Kind: Moved, Side: side, Moves: []hexgame.Move{a.Move}, Ply: ply}}
	switch {
	case game.Over():
		r = r.ended(Finished, game, now)
	case r.Offer.Kind == Takeback && r.Offer.By == side:
		// Playing on is a change of mind.
		events = slices.Insert(events, 0, r.Offer.event(Withdrew, side))
		r.Offer = Offer{}
	case r.Offer.Kind == Takeback:
		// The reply may have crossed with the request, so it is no answer.
		r.Offer.Moves = append(slices.Clip(r.Offer.Moves), a.Move)
	}
	return r.gameChanged(now, events...), nil
}

func (r Room) resign(side hexgame.Side, a Action, now time.Time) (Room, error) {
	if err := r.seenInPlay(a); err != nil {
		return r, err
	}
	game, err := r.Game.Resign(side)
	if err != nil {
		return r, err
	}
	return r.ended(Finished, game, now).gameChanged(now, Event{Kind: Resigned, Side: side}), nil
}

func (r Room) close(side hexgame.Side, now time.Time) (Room, error) {
	switch r.State {
	case Waiting:
		return r.ended(Closed, r.Game, now).gameChanged(now, Event{Kind: ClosedRoom, Side: side}), nil
	case Playing:
		return r, ErrStarted
	}
	return r, r.inPlay()
}
