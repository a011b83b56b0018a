package room

import (
	"math/rand/v2"
	"slices"
	"time"

	"hex/hexgame"
)

// An OfferKind is something that needs both players' consent.
type OfferKind string

// The kinds of offer. Their values are fit for a form, are stored, and must not change.
const (
	Takeback OfferKind = "takeback" // of the asker's latest move, and any reply to it
	VoidGame OfferKind = "void"     // ends the game with no result
	Rematch  OfferKind = "rematch"  // once the game has ended, in any way
)

// An Offer stands until it is answered or withdrawn, or the game ends. A room
// has one at a time. When the opponent moves instead of answering a takeback,
// the request grows to include that move; when the asker moves, it is withdrawn.
type Offer struct {
	Kind     OfferKind // empty when nothing is on offer
	By       hexgame.Side
	Revision int64          // at which it was made
	Moves    []hexgame.Move // that a takeback removes, in the order played
	Ply      int            // the number of Moves[0], counting from 1
}

func (o Offer) event(kind EventKind, side hexgame.Side) Event {
	return Event{Kind: kind, Side: side, Offer: o.Kind, Moves: o.Moves, Ply: o.Ply}
}

// AwaitsAnswer reports whether the opponent of side has made an offer.
func (r Room) AwaitsAnswer(side hexgame.Side) bool {
	return r.Offer.Kind != "" && r.Offer.By.Other() == side
}

// maxAsks stops a player from pestering by offering and withdrawing.
const maxAsks = 3

// Asked counts the offers of each kind that a seat has made since its last
// move. A refusal uses up all that were left.
type Asked struct {
	Takeback, Void, Rematch int
}

func (a *Asked) of(kind OfferKind) *int {
	switch kind {
	case Takeback:
		return &a.Takeback
	case VoidGame:
		return &a.Void
	}
	return &a.Rematch
}

// CanPropose reports whether side may make an offer of the given kind now.
func (r Room) CanPropose(side hexgame.Side, kind OfferKind) bool {
	if r.OneScreen() && kind == Takeback {
		return side != hexgame.Nobody && r.State == Playing && r.Begun()
	}
	return r.mayPropose(side, kind) == nil
}

func (r Room) mayPropose(side hexgame.Side, kind OfferKind) error {
	var err error
	switch kind {
	case Takeback, VoidGame:
		err = r.inPlay()
	case Rematch:
		err = r.mayRematch()
	default:
		err = ErrAction
	}
	switch {
	case err != nil:
		return err
	case side == hexgame.Nobody:
		return ErrNotSeated
	case r.Tournament != "" && kind != Takeback:
		return ErrOrganiser
	case r.Offer.Kind != "":
		return ErrOfferPending
	case kind == Takeback && (r.Game.LastPlyBy(side) == 0 || side == hexgame.Second && r.Opening()):
		return hexgame.ErrNoMoves
	case *r.Seats.at(side).Asked.of(kind) >= maxAsks:
		return ErrAskedEnough
	}
	return nil
}

func (r Room) propose(side hexgame.Side, a Action, now time.Time, random rand.Source) (Room, error) {
	if r.OneScreen() && a.Offer == Takeback {
		return r.undo(a, now)
	}
	// Two players who ask for the same thing at the same moment have agreed.
	same := r.Offer.Kind == a.Offer && r.Offer.By == side.Other() && a.Offer != Takeback
	if same && a.Revision >= r.Offer.Revision-1 {
		a.Revision = max(a.Revision, r.Offer.Revision)
		return r.accept(side, a, now, random)
	}
	if err := r.mayPropose(side, a.Offer); err != nil {
		return r, err
	}
	if a.Revision != r.Revision {
		return r, ErrStale
	}
	r.Offer = Offer{Kind: a.Offer, By: side, Revision: r.Revision + 1}
	if a.Offer == Takeback {
		r.Offer.Ply, r.Offer.Moves = r.movesFromLatest(side)
	}
	*r.Seats.at(side).Asked.of(a.Offer)++
	return r.changed(now, r.Offer.event(Offered, side)), nil
}

// seenOffer returns nil if an offer by the given side is pending and the sender of a saw it.
func (r Room) seenOffer(by hexgame.Side, a Action) error {
	switch {
	case r.Offer.By != by:
		return ErrNoOffer
	case a.Revision < r.Offer.Revision:
		return ErrStale
	}
	return nil
}

func (r Room) accept(side hexgame.Side, a Action, now time.Time, random rand.Source) (Room, error) {
	if err := r.seenOffer(side.Other(), a); err != nil {
		return r, err
	}
	if a.Revision < r.GameRevision {
		return r, ErrStale
	}
	offer := r.Offer
	r.Offer = Offer{}
	*r.Seats.at(offer.By).Asked.of(offer.Kind) = 0
	switch offer.Kind {
	case Takeback:
		return r.takenBack(offer, side, now), nil
	case VoidGame:
		return r.ended(Void, r.Game, now).gameChanged(now, offer.event(Voided, side)), nil
	}
	r.Rematch = ID(newToken(random))
	return r.changed(now, offer.event(Rematched, side)), nil
}

func (r Room) decline(side hexgame.Side, a Action, now time.Time) (Room, error) {
	if err := r.seenOffer(side.Other(), a); err != nil {
		return r, err
	}
	offer := r.Offer
	r.Offer = Offer{}
	*r.Seats.at(offer.By).Asked.of(offer.Kind) = maxAsks
	return r.changed(now, offer.event(Declined, side)), nil
}

func (r Room) withdraw(side hexgame.Side, a Action, now time.Time) (Room, error) {
	if err := r.seenOffer(side, a); err != nil {
		return r, err
	}
	offer := r.Offer
	r.Offer = Offer{}
	return r.changed(now, offer.event(Withdrew, side)), nil
}

// movesFromLatest returns the number of side's latest move, and that move with any reply.
func (r Room) movesFromLatest(side hexgame.Side) (ply int, moves []hexgame.Move) {
	ply = r.Game.LastPlyBy(side)
	return ply, slices.DeleteFunc(r.Game.Moves()[ply-1:], hexgame.Move.IsPass)
}

func (r Room) takenBack(offer Offer, agreed hexgame.Side, now time.Time) Room {
	kept := offer.Ply - 1
	r.Game, r.Times = r.Game.At(kept), r.Times[:kept]
	return r.beginTurn(now).gameChanged(now, offer.event(TookBack, agreed))
}

// undo takes the latest move back at once, since players at one screen agree by word of mouth.
func (r Room) undo(a Action, now time.Time) (Room, error) {
	if err := r.seenInPlay(a); err != nil {
		return r, err
	}
	if !r.Begun() {
		return r, hexgame.ErrNoMoves
	}
	mover := r.Game.LastMover()
	if r.Opening() { // Second has at most passed for a handicap
		mover = hexgame.First
	}
	offer := Offer{Kind: Takeback}
	offer.Ply, offer.Moves = r.movesFromLatest(mover)
	return r.takenBack(offer, mover.Other(), now), nil
}
