package web

import (
	"net/http"
	"sync"

	"hex/internal/player"
	"hex/internal/words"
)

const (
	streamsPerPlayer  = 20
	streamsPerAddress = 1000 // a school behind one address
	streamsInAll      = 30_000
)

var (
	errTooManyStreams = Problem{Status: http.StatusTooManyRequests, Text: words.TooManyTabs}
	errServerFull     = Problem{Status: http.StatusServiceUnavailable, Text: words.ServerFull}
)

// A StreamLimiter counts the streams and long polls that each visitor holds open.
type StreamLimiter struct {
	report func(open int)
	mu     sync.Mutex
	open   map[visitor]int
	total  int
}

// A visitor has one field set.
type visitor struct {
	player  player.ID
	address string
}

// NewStreamLimiter returns a limiter that reports the number of open streams whenever it changes.
func NewStreamLimiter(report func(open int)) *StreamLimiter {
	return &StreamLimiter{report: report, open: map[visitor]int{}}
}

// admit counts a stream until release is called. An empty player or address is not capped.
func (l *StreamLimiter) admit(p player.ID, address string) (release func(), err error) {
	byPlayer, byAddress := visitor{player: p}, visitor{address: address}
	add := func(n int) {
		l.total += n
		l.report(l.total)
		for _, v := range []visitor{byPlayer, byAddress} {
			l.open[v] += n
			if l.open[v] == 0 {
				delete(l.open, v)
			}
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case p != "" && l.open[byPlayer] >= streamsPerPlayer, address != "" && l.open[byAddress] >= streamsPerAddress:
		return nil, errTooManyStreams
	case l.total >= streamsInAll:
		return nil, errServerFull
	}
	add(1)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		add(-1)
	}, nil
}
