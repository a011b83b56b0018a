package study

import (
	"errors"
	"fmt"
)

// The reasons for which the service refuses something.
var (
	ErrNotFound    = errors.New("no such study")
	ErrUnavailable = errors.New("the database of studies is unavailable")

	ErrStale            = errors.New("study has changed since")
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
