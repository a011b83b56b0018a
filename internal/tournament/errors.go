package tournament

import (
	"errors"
	"fmt"
)

// The reasons for which something is refused. Test for them with [errors.Is]. Others come from
// below: room.ErrSize, ErrClock, ErrNoPlayer and ErrUnavailable, and player.ErrNameTooLong and ErrNameNotText.
var (
	ErrNotFound = errors.New("no such tournament")

	ErrFormat = errors.New("format must be round-robin, double-round-robin or swiss")
	ErrTitle  = errors.New("title is not plain text of up to 80 characters")
	ErrRounds = errors.New("rounds must be at most 20, and no fewer than have begun")
	ErrGrade  = errors.New("grade must be from 1 to 30")
	ErrNoName = errors.New("a name is needed")

	ErrTooMany = errors.New("too many tournaments")
	// ErrTooManyAtAddress is also an ErrTooMany, so test for it first.
	ErrTooManyAtAddress = fmt.Errorf("%w at this address", ErrTooMany)

	ErrNotOrganiser = errors.New("only the organiser may do that")
	ErrSecret       = errors.New("link or code is wrong or used")
	ErrEntered      = errors.New("this device already plays as somebody else")
	ErrFull         = errors.New("tournament is full")
	ErrLocked       = errors.New("the organiser has closed entries")
	ErrTooFew       = errors.New("too few players for a round")
	ErrUnfinished   = errors.New("a game of this round has no result")
	ErrOver         = errors.New("tournament is over")

	// ErrStale is for any action that names a player, round or game which is absent or has changed since.
	ErrStale = errors.New("tournament has changed since")
)
