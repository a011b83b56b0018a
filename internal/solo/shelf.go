package solo

import (
	"cmp"
	"slices"
	"time"
)

// keptGames is how many begun games a browser keeps.
const keptGames = 4

// A Saved is a table as a cookie keeps it.
type Saved struct {
	Table Table
	At    time.Time
}

// Evict returns those of the other saved games that must go when t is saved:
// finished games before unfinished ones, and older before newer. A game that
// nobody has moved in never pushes out one that somebody has, so that looking
// through the settings costs nothing.
func Evict(t Table, others []Saved) []Saved {
	var begun, evicted []Saved
	for _, other := range others {
		if other.Table.Begun() {
			begun = append(begun, other)
		} else {
			evicted = append(evicted, other)
		}
	}
	room := keptGames
	if t.Begun() {
		room--
	}
	slices.SortFunc(begun, func(a, b Saved) int { return cmp.Or(a.worth()-b.worth(), a.At.Compare(b.At)) })
	return append(evicted, begun[:max(0, len(begun)-room)]...)
}

func (s Saved) worth() int {
	if s.Table.Game.Over() {
		return 0
	}
	return 1
}
