package web

import (
	"errors"
	"time"

	"hex/internal/player"
)

// longestPoll stays under the minute after which proxies commonly give up.
const longestPoll = 50 * time.Second

// ErrClosing ends a long poll.
var ErrClosing = errors.New("the server is about to stop")

// LongPoll is Stream for a browser without script. It calls isOver whenever changed
// yields, until that returns true. It returns false if the wait ends first.
func (r *Request) LongPoll(p player.ID, changed <-chan struct{}, isOver func() bool) (bool, error) {
	release, err := r.site.Streams.admit(p, r.LimitedNetwork())
	if err != nil {
		return false, err
	}
	defer release()
	r.extendDeadline(longestPoll + eventTimeout)
	timeout := time.After(longestPoll)
	for {
		select {
		case <-r.Context().Done():
			return false, r.Context().Err()
		case <-r.site.Closing.Done():
			return false, ErrClosing
		case <-timeout:
			return false, nil
		case <-changed:
			if isOver() {
				return true, nil
			}
		}
	}
}
