package room

import (
	"time"

	"hex/hexgame"
)

// A MoveTime is the timing of one move.
type MoveTime struct {
	Spent time.Duration // since the mover got the turn
	Left  time.Duration // on the mover's clock afterwards; zero without a clock
}

// Running returns the side whose clock is running, or Nobody. Clocks start once
// both sides have moved; until then Deadline is the limit for a first move.
func (r Room) Running() hexgame.Side {
	if r.Settings.Clock.None() || r.Opening() {
		return hexgame.Nobody
	}
	return r.Turn()
}

// TimeLeft returns what the clock of side shows at the given time.
func (r Room) TimeLeft(side hexgame.Side, now time.Time) time.Duration {
	if side == hexgame.Nobody || side != r.Running() {
		return r.Clocks.Of(side)
	}
	// The upper bound is for a server whose time is behind that of the last one to write.
	return max(0, min(r.Deadline.Sub(now), r.Clocks.Of(side)))
}

func (r Room) overdue(now time.Time) bool {
	return !r.Deadline.IsZero() && !now.Before(r.Deadline)
}

// AtDeadline returns what will happen at r.Deadline unless somebody acts:
// [NobodyCame], [NeverMoved] or [TimedOut]. It is empty if there is no deadline.
func (r Room) AtDeadline() EventKind {
	switch {
	case r.Deadline.IsZero():
		return ""
	case r.State == Waiting:
		return NobodyCame
	case r.Running() == hexgame.Nobody:
		return NeverMoved
	}
	return TimedOut
}

// Judge returns the room as it stands at the given time: expired, cancelled or
// lost on time if its deadline has come, and otherwise unchanged.
func (r Room) Judge(now time.Time) Room {
	if !r.overdue(now) {
		return r
	}
	// The outcome is dated by the deadline, so it does not depend on who looks when.
	at, late := r.Deadline, r.Turn()
	switch r.AtDeadline() {
	case NobodyCame:
		return r.ended(Expired, r.Game, at).gameChanged(at, Event{Kind: NobodyCame})
	case NeverMoved:
		return r.ended(Cancelled, r.Game, at).gameChanged(at, Event{Kind: NeverMoved, Side: late})
	}
	lost, _ := r.Game.Lose(late, hexgame.ByTime) // a running clock means a game in progress
	return r.ended(Finished, lost, at).gameChanged(at, Event{Kind: TimedOut, Side: late})
}

// timeMove returns the timing of a move that the side to move makes now.
func (r Room) timeMove(now time.Time) MoveTime {
	clock := r.Settings.ClockOf(r.Turn())
	t := MoveTime{Spent: max(0, now.Sub(r.TurnBegan)), Left: clock.Initial()}
	if side := r.Running(); side != hexgame.Nobody && clock.Minutes > 0 {
		t.Left = r.TimeLeft(side, now) + time.Duration(clock.Increment)*time.Second
	}
	return t
}

// beginTurn sets the clocks from the moves' times and gives the side to move
// its deadline. After a takeback both clocks therefore show what they did when
// the position first arose: nobody pays for the slip, or keeps an increment.
func (r Room) beginTurn(now time.Time) Room {
	r.Clocks = r.Settings.fullClocks()
	for i := max(0, len(r.Times)-len(sides)); i < len(r.Times); i++ {
		*r.Clocks.at(r.Game.Mover(i + 1)) = r.Times[i].Left
	}
	r.TurnBegan, r.Deadline = now, time.Time{}
	if r.Opening() {
		r.Deadline = now.Add(r.firstMoveLimit())
	} else if side := r.Running(); side != hexgame.Nobody {
		r.Deadline = now.Add(r.Clocks.Of(side))
	}
	return r
}

// firstMoveLimit leaves a no-show at a club night to the organiser, and only clears away a game that was forgotten.
func (r Room) firstMoveLimit() time.Duration {
	if r.Tournament != "" {
		return max(day, r.Settings.Clock.FirstMoveLimit())
	}
	return r.Settings.Clock.FirstMoveLimit()
}
