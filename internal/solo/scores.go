package solo

import (
	"maps"
	"slices"

	"hex/hexgame"
)

// rememberedGames is how many counted games a Scores knows by id. It need only
// outlast the games that a browser can still hold, and so could post again.
const rememberedGames = 8

// A Counter is one number in a Scores. Its value is stored in cookies.
type Counter uint16

// The counters of the session's tally.
const (
	PersonWins Counter = iota
	ComputerWins
	FirstWins // between two people
	SecondWins
	winsAgainstLevel // and one more for each level
)

// Scores is a set of counters that counts each game at most once.
// The zero Scores is ready to use.
type Scores struct {
	counts  map[Counter]int
	counted []uint64 // game ids, the oldest first
	// cleared are the counts that the latest Reset removed.
	cleared map[Counter]int
	losses  losingRun
}

// Get returns one counter.
func (s Scores) Get(c Counter) int { return s.counts[c] }

// Empty reports whether every counter is zero.
func (s Scores) Empty() bool { return len(s.counts) == 0 }

// Reset returns every counter to zero. Games that were counted stay counted.
func (s Scores) Reset() Scores { return Scores{counted: s.counted, cleared: s.counts} }

// CanRestore reports whether there is a Reset to undo.
func (s Scores) CanRestore() bool { return len(s.cleared) > 0 }

// Restore undoes the latest Reset, and keeps what was counted since.
func (s Scores) Restore() Scores {
	counts := map[Counter]int{}
	maps.Copy(counts, s.counts)
	for counter, n := range s.cleared {
		counts[counter] += n
	}
	return Scores{counts: counts, counted: s.counted, losses: s.losses}
}

// WithResult returns a session's tally after the game at t.
func (s Scores) WithResult(t Table) Scores {
	if !t.Counts() {
		return s
	}
	return s.add(t.ID, t.Settings.Counter(t.Game.Winner()))
}

// WithWinOrLoss returns the wins at each level, and the run of losses, after the game at t.
func (s Scores) WithWinOrLoss(t Table) Scores {
	s.losses = s.losses.after(t)
	if !t.Counts() || t.Game.Winner() != t.Settings.Person() {
		return s
	}
	return s.add(t.ID, t.Settings.Odds().WinsAgainst(t.Settings.Level))
}

// Counter returns where the tally keeps a side's wins under these settings.
func (s Settings) Counter(side hexgame.Side) Counter {
	counter := SecondWins
	switch side {
	case s.Person():
		counter = PersonWins
	case s.Computer():
		counter = ComputerWins
	case hexgame.First:
		counter = FirstWins
	}
	return Counter(s.Odds()) + counter
}

func (s Scores) add(game uint64, c Counter) Scores {
	if slices.Contains(s.counted, game) {
		return s
	}
	counts := map[Counter]int{}
	maps.Copy(counts, s.counts)
	counts[c]++
	counted := append(slices.Clone(s.counted), game)
	s.counts, s.counted = counts, counted[max(0, len(counted)-rememberedGames):]
	return s
}
