package handlers

import (
	"errors"
	"sync"

	players "hex/internal/player"
)

const (
	streamsPerPlayer  = 20
	streamsPerAddress = 1000 // a school behind one address
	streamsInAll      = 10_000
)

var (
	errTooManyStreams = errors.New("the visitor has too many open streams")
	errServerFull     = errors.New("the server has too many open streams")
)

// A streamLimiter counts the streams and long polls that each visitor holds open.
type streamLimiter struct {
	monitor Monitor
	mu      sync.Mutex
	open    map[visitor]int
	total   int
}

// A visitor has one field set.
type visitor struct {
	player  players.ID
	address string
}

func newStreamLimiter(monitor Monitor) *streamLimiter {
	return &streamLimiter{monitor: monitor, open: map[visitor]int{}}
}

// admit counts a stream until release is called. An empty player or address is not capped.
func (l *streamLimiter) admit(p players.ID, address string) (release func(), err error) {
	byPlayer, byAddress := visitor{player: p}, visitor{address: address}
	add := func(n int) {
		l.total += n
		l.monitor.Streaming(l.total)
		for _, v := range []visitor{byPlayer, byAddress} {
			if l.open[v] += n; l.open[v] == 0 {
				delete(l.open, v)
			}
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if p != "" && l.open[byPlayer] >= streamsPerPlayer || address != "" && l.open[byAddress] >= streamsPerAddress {
		return nil, errTooManyStreams
	}
	if l.total >= streamsInAll {
		return nil, errServerFull
	}
	add(1)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		add(-1)
	}, nil
}
