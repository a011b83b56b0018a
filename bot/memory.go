package bot

import (
	"math/rand/v2"

	"hex/bot/internal/kernel"
	"hex/bot/internal/search"
)

// A Memory carries Master's search from one move of a game to the next, so that
// the line which was played need not be read again. It holds up to 64 MB.
// The zero Memory is empty. It is for one goroutine at a time.
type Memory struct {
	net    *Net
	search *search.Search
}

// resume returns the search to go on with, which is a new one if m is nil.
func (m *Memory) resume(net *Net, rng *rand.Rand) *search.Search {
	if m == nil {
		return search.New(net.fixed, kernel.Best(), rng)
	}
	if m.net != net {
		*m = Memory{net, search.New(net.fixed, kernel.Best(), rng)}
	}
	m.search.Resume(rng)
	return m.search
}
