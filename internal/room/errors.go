package room

import (
	"errors"
	"fmt"
)

// The reasons for which something is refused. Test for them with [errors.Is].
// The rules add their own: hexgame.ErrOccupied, ErrOffBoard and ErrNoSwap for a
// move, ErrNoMoves for a takeback, and ErrGameOver once a game has ended in any way.
var (
	ErrNotFound    = errors.New("no such room")
	ErrUnavailable = errors.New("the database is unavailable")

	ErrSize            = errors.New("board size must be from 3 to 19")
	ErrClock           = errors.New("not a clock such as none, 5+3 or 3d")
	ErrHandicap        = errors.New("handicap does not fit the board")
	ErrOpponentMinutes = errors.New("opponent's minutes do not fit the clock")
	ErrNoPlayer        = errors.New("no player id")
	ErrTooManyRooms    = errors.New("too many rooms are waiting")
	// ErrTooManyRoomsAtAddress is also an ErrTooManyRooms, so test for it first.
	ErrTooManyRoomsAtAddress = fmt.Errorf("%w at this address", ErrTooManyRooms)

	ErrExpired = errors.New("room has expired")
	ErrClosed  = errors.New("room was closed")
	ErrFull    = errors.New("room is full")
	ErrSeated  = errors.New("player already has a seat here")
	ErrSecret  = errors.New("seat link is wrong or used")

	ErrNotSeated   = errors.New("player has no seat here")
	ErrStale       = errors.New("room has changed since")
	ErrNotStarted  = errors.New("game has not started")
	ErrStarted     = errors.New("game is in progress")
	ErrNotYourTurn = errors.New("it is the other side's turn")
	ErrAction      = errors.New("no such action")

	ErrOfferPending = errors.New("an offer awaits its answer")
	ErrNoOffer      = errors.New("no such offer is pending")
	ErrAskedEnough  = errors.New("offer was declined or made too often")
	ErrOrganiser    = errors.New("only the tournament's organiser can do that")
	ErrRematched    = errors.New("rematch has already begun")

	ErrNotAbsent     = errors.New("the opponent has not been away for long enough")
	ErrTooEarlyToWin = errors.New("a win can be claimed only once both sides have moved")
	ErrSaidEnough    = errors.New("too many phrases in a short time")
	ErrNobodyListens = errors.New("no opponent is there to hear a phrase")
)

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }
