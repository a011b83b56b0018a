package room

import (
	"context"
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// How long the side to move may be away before the other can end the game.
const (
	waitOnClock      = time.Minute
	waitWithoutClock = 2 * time.Minute
	waitInTournament = 5 * time.Minute // the organiser may be moving the seat to another device

	// CutOffGrace is added for the players of a server that vanished, who did not choose to leave.
	CutOffGrace = 3 * time.Minute
)

// Attendance is when a player's event stream last came and went, on any server. It is zero for
// a player without script, who is not connected while they think and so can never be called absent.
type Attendance struct {
	Arrived, Departed time.Time
}

// An Absence is the wait for a player who has left a game. The zero Absence is none.
type Absence struct {
	Side hexgame.Side
	// Until is when the opponent may end the game. It is zero while the opponent has yet to move.
	Until time.Time
	// CanClaim and CanCancel are the ways in which they may.
	CanClaim, CanCancel bool
}

// Lapsed reports whether the wait is over.
func (a Absence) Lapsed(now time.Time) bool { return !a.Until.IsZero() && !now.Before(a.Until) }

// Absence returns the wait of a side for its opponent. Only the time for
// which this server has been able to take moves without a break counts.
func (s *Service) Absence(r Room, waiting hexgame.Side) Absence {
	if !r.hasLeft(waiting.Other(), s.Now()) {
		return Absence{}
	}
	return r.absence(waiting, s.heartbeat.steadySince())
}

// hasLeft reports whether side had a stream open on a game that allows claims, and has not been heard of since.
func (r Room) hasLeft(side hexgame.Side, now time.Time) bool {
	departed := r.Attendance.Of(side).Departed
	if !r.AllowsClaims() || departed.IsZero() || r.Present(side, now) {
		return false
	}
	// A later move or phrase was sent without a stream: the script is off now, or a proxy blocks streams.
	seat := r.Seats.Of(side)
	return !latest(seat.Moved, seat.Talk.At).After(departed)
}

// AllowsClaims reports whether r is a game in progress whose players are expected to stay.
func (r Room) AllowsClaims() bool {
	return r.State == Playing && r.Settings.Clock.Days == 0 && !r.OneScreen()
}

func (r Room) absence(waiting hexgame.Side, steadySince time.Time) Absence {
	// Nobody wins a game that has hardly begun, and only its organiser cancels a tournament's.
	a := Absence{Side: waiting.Other(), CanClaim: !r.Opening(), CanCancel: r.Tournament == ""}
	// If the network failed for both, the first one back has not been waiting.
	arrived := r.Attendance.Of(waiting).Arrived
	if !a.CanClaim && !a.CanCancel || !arrived.IsZero() && !r.Online.Of(waiting) {
		return Absence{}
	}
	if r.Turn() == a.Side {
		a.Until = latest(r.Attendance.Of(a.Side).Departed, r.TurnBegan, arrived, steadySince).Add(r.absenceLimit())
	}
	return a
}

func (r Room) absenceLimit() time.Duration {
	switch {
	case r.Tournament != "":
		return waitInTournament
	case r.Settings.Clock.None():
		return waitWithoutClock
	}
	return waitOnClock
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// Claim wins p the game by forfeit, once the wait for an absent opponent is over. It refuses with [ErrNotAbsent].
func (s *Service) Claim(ctx context.Context, id ID, p player.ID) (Room, error) {
	return s.endForAbsence(ctx, id, p, true)
}

// Cancel is [Service.Claim] for ending the game with no result.
func (s *Service) Cancel(ctx context.Context, id ID, p player.ID) (Room, error) {
	return s.endForAbsence(ctx, id, p, false)
}

func (s *Service) endForAbsence(ctx context.Context, id ID, p player.ID, wins bool) (Room, error) {
	// The revision check does not cover presence, so a cached room will not do.
	s.cache.invalidate(Notice{Rooms: []ID{id}})
	return s.changeOnce(ctx, id, func(r Room, now time.Time) (Room, error) {
		side := r.SideOf(p)
		switch a := s.Absence(r, side); {
		case side == hexgame.Nobody:
			return r, ErrNotSeated
		case r.Absent == side.Other() && wins == (r.State == Finished):
			return r, errNoChange
		case r.State != Playing:
			return r, r.inPlay()
		case !wins && r.Tournament != "":
			return r, ErrOrganiser
		case !a.Lapsed(now):
			return r, ErrNotAbsent
		case wins && !a.CanClaim:
			return r, ErrTooEarlyToWin
		}
		return r.abandoned(side.Other(), wins, now), nil
	})
}

func (r Room) abandoned(by hexgame.Side, loses bool, now time.Time) Room {
	state, game := Void, r.Game
	if loses {
		state = Finished
		game, _ = game.Lose(by, hexgame.ByForfeit) // the game is in progress
	} else if r.Opening() {
		state = Cancelled
	}
	r.Absent = by
	return r.ended(state, game, now).gameChanged(now, Event{Kind: Abandoned, Side: by})
}
