package study

import (
	"errors"
	"fmt"
)

// The reasons for which a cursor refuses something, beside those of the rules.
var (
	ErrAtStart     = errors.New("no move comes before this position")
	ErrAtEnd       = errors.New("no move comes after this position")
	ErrNoSuchPly   = errors.New("the game has no move of that number")
	ErrNoSuchPlace = errors.New("the tree has no such node")
	ErrNoVariation = errors.New("no variation branches off here")
	ErrMainLine    = errors.New("this is the main line already")
	ErrLongComment = errors.New("comment is too long")
	ErrLongLabel   = errors.New("label is too long")
)

// The reasons for which the service refuses something.
var (
	ErrNotFound    = errors.New("no such study")
	ErrUnavailable = errors.New("the database of studies is unavailable")

	ErrNotOwner         = errors.New("study is another player's")
	ErrStale            = errors.New("study has changed since")
	ErrNothingToUndo    = errors.New("no edit to undo")
	ErrLongTitle        = errors.New("title is too long")
	ErrTooLarge         = errors.New("study is too large")
	ErrTooMany          = errors.New("the player has too many studies")
	ErrTooManyAtAddress = errors.New("too many studies were made at this address")
)

// fromStore passes a store's refusals on, and marks anything else as an outage.
func fromStore(err error) error {
	for _, refusal := range []error{nil, ErrNotFound, ErrStale, ErrTooMany, ErrTooManyAtAddress} {
		if errors.Is(err, refusal) {
			return err
		}
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
