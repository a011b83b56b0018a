package solo

import (
	"cmp"
	"slices"
	"time"
)

// keptGames is how many begun games a browser keeps, and how many untouched ones.
const keptGames = 4

// A Saved is a table as a cookie keeps it.
type Saved struct {
	Table Table
	At    time.Time
}

// Evict returns those of the other saved games that must go when t is saved:
// finished games before unfinished ones, and older before newer. Games that
// nobody has moved in have places of their own, so that looking through the
// settings pushes out no real game.
func Evict(t Table, others []Saved) []Saved {
	hasMoves := func(t Table) bool { return t.Begun() || t.Replaced != nil }
	rivals := slices.DeleteFunc(slices.Clone(others), func(s Saved) bool { return hasMoves(s.Table) != hasMoves(t) })
	slices.SortFunc(rivals, func(a, b Saved) int { return cmp.Or(a.worth()-b.worth(), a.At.Compare(b.At)) })
	return rivals[:max(0, len(rivals)+1-keptGames)]
}

func (s Saved) worth() int {
	if s.Table.Game.Over() {
		return 0
	}
	return 1
}
