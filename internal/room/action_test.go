package room_test

import (
	"fmt"
	"testing"

	"hex/hexgame"
	"hex/internal/room"
)

func TestAChainEndsTheGameAndScores(t *testing.T) {
	g := playing(t, "5+3", "b1 a1 b2 c1 a3")
	equal(t, "state", g.State, room.Finished)
	equal(t, "score", g.Score, room.BySide[int]{First: 1})
	equal(t, "deadline is gone", g.Deadline.IsZero(), true)
	g.wantLast(room.Moved, hexgame.First)
	g.refuses(bob, g.form("play c3"), hexgame.ErrGameOver)
	g.refuses(bob, g.form("resign"), hexgame.ErrGameOver)
}

func TestIllegalActionsChangeNothing(t *testing.T) {
	g := playing(t, "none", "c2 swap")
	g.refuses(bob, g.form("play a1"), room.ErrNotYourTurn)
	g.refuses(ann, g.form("play b3"), hexgame.ErrOccupied)
	g.refuses(ann, g.form("play d4"), hexgame.ErrOffBoard)
	g.refuses(ann, g.form("play swap"), hexgame.ErrNoSwap)
	g.refuses(ann, g.form("close"), room.ErrStarted)
	g.refuses(ann, g.form("dance"), room.ErrAction)
	g.refuses(ann, g.form("propose draw"), room.ErrAction)
	g.refuses(ann, g.form("propose rematch"), room.ErrStarted)
	g.refuses(ann, g.form("accept"), room.ErrNoOffer)
	g.refuses(eve, g.form("play a1"), room.ErrNotSeated)
	g.refuses(ann, room.Action{Kind: room.Resign, Revision: g.Revision + 1}, room.ErrStale)

	w := waiting(t, "none")
	w.refuses(ann, w.form("play a1"), room.ErrNotStarted)
	w.refuses("", w.form("close"), room.ErrNotSeated) // the empty seat is not the empty player's
}

func TestAStalePostChangesNothing(t *testing.T) {
	g := playing(t, "none", "")
	move, oldTab, resignation := g.form("play a1"), g.form("play c3"), g.form("resign")
	g.post(ann, move)
	g.refuses(ann, move, room.ErrStale)
	g.play("b2")
	g.refuses(ann, oldTab, room.ErrStale)
	g.refuses(ann, resignation, room.ErrStale)

	g.do(ann, "propose takeback")
	g.do(bob, "accept")
	g.wantMoves("")
	g.refuses(ann, move, room.ErrStale) // though the board is the same again
}

func TestAStaleAnswerCannotMeetANewOffer(t *testing.T) {
	g := playing(t, "none", "a1 b2")
	offer := g.form("propose takeback")
	g.post(ann, offer)
	g.refuses(ann, offer, room.ErrOfferPending)
	yes, no := g.form("accept"), g.form("decline")
	g.do(ann, "withdraw")
	g.refuses(ann, offer, room.ErrStale)
	g.do(ann, "propose void")
	g.refuses(bob, yes, room.ErrStale)
	g.refuses(bob, no, room.ErrStale)
}

func TestAnOfferDoesNotSpoilAMoveOrResignation(t *testing.T) {
	for text, want := range map[string]room.EventKind{"play b2": room.Moved, "resign": room.Resigned} {
		g := playing(t, "none", "a1")
		sent := g.form(text)
		g.do(ann, "propose void")
		g.post(bob, sent)
		g.wantLast(want, hexgame.Second)
	}
}

func TestATakebackRemovesBothMovesAndNamesThem(t *testing.T) {
	g := playing(t, "none", "a1 b1 c3 b2")
	g.do(ann, "propose takeback")
	equal(t, "moves named", fmt.Sprint(g.Offer.Ply, g.Offer.Moves), "3 [c3 b2]")
	g.refuses(ann, g.form("accept"), room.ErrNoOffer)
	g.do(bob, "accept")
	g.wantMoves("a1 b1")
	g.wantLast(room.TookBack, hexgame.Second)
	equal(t, "moves announced", fmt.Sprint(g.Last().Moves), "[c3 b2]")
}

func TestTakingBackTheSwapOffersItAgain(t *testing.T) {
	g := playing(t, "none", "c2")
	g.refuses(bob, g.form("propose takeback"), hexgame.ErrNoMoves)
	g.play("swap")
	g.do(bob, "propose takeback")
	g.do(ann, "accept")
	g.wantMoves("c2")
	equal(t, "can swap", g.Game.CanSwap(), true)
}

func TestOffersStayUntilAnswered(t *testing.T) {
	g := playing(t, "none", "a1")
	g.do(ann, "propose takeback")
	yesToOne := g.form("accept")
	g.play("b2")
	equal(t, "moves named after the reply", fmt.Sprint(g.Offer.Moves), "[a1 b2]")
	g.refuses(bob, yesToOne, room.ErrStale)

	before := g.Revision
	g.play("c3")
	equal(t, "offer after the asker plays on", g.Offer, room.Offer{})
	events := g.Since(before)
	if len(events) != 2 || events[0].Kind != room.Withdrew || events[1].Kind != room.Moved {
		t.Errorf("events are %+v, want the withdrawal and then the move", events)
	}

	g.do(ann, "propose void")
	g.play("a2 c1")
	equal(t, "offer after two moves", g.Offer.Kind, room.VoidGame)
	g.do(bob, "resign")
	equal(t, "offer after the end", g.Offer, room.Offer{})
}

func TestADeclinedOfferWaitsForTheAskersNextMove(t *testing.T) {
	g := playing(t, "none", "a1")
	g.do(ann, "propose takeback")
	g.do(bob, "decline")
	g.wantLast(room.Declined, hexgame.Second)
	equal(t, "can ask for something else", g.CanPropose(hexgame.First, room.VoidGame), true)
	g.play("b2")
	g.refuses(ann, g.form("propose takeback"), room.ErrAskedEnough)
	g.play("c3")
	for range 3 {
		g.do(ann, "propose takeback")
		g.do(ann, "withdraw")
	}
	g.refuses(ann, g.form("propose takeback"), room.ErrAskedEnough)
}

func TestBothPlayersCanVoidAGame(t *testing.T) {
	g := playing(t, "5+3", "a1 b2")
	g.do(ann, "propose void")
	g.do(bob, "accept")
	g.wait(room.WaitLimit)
	equal(t, "state", g.State, room.Void)
	equal(t, "score", g.Score, room.BySide[int]{})
	equal(t, "turn", g.Turn(), hexgame.Nobody)
	g.refuses(ann, g.form("play c3"), hexgame.ErrGameOver)
}

func TestCrossedOffersAreAnAgreement(t *testing.T) {
	g := playing(t, "none", "a1")
	g.do(bob, "resign")
	again := g.form("propose rematch")
	g.post(ann, again)
	g.post(bob, again)
	g.wantLast(room.Rematched, hexgame.Second)
	g.refuses(bob, again, room.ErrRematched)
}

func TestSinceTellsEachEventOnce(t *testing.T) {
	g := playing(t, "none", "a1 b1 c1 a2")
	seen := g.Revision
	equal(t, "events already seen", len(g.Since(seen)), 0)
	g.play("c3")
	g.do(ann, "propose takeback")
	var kinds []room.EventKind
	for _, e := range g.Since(seen) {
		kinds = append(kinds, e.Kind)
	}
	equal(t, "new events", kinds, []room.EventKind{room.Moved, room.Offered})
	equal(t, "events kept", len(g.Since(0)), 6)
}
