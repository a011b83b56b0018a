package solo

import "maps"

// WithCountsOf returns s with the counters of other. The zero Scores with the
// counters of s is the part of s that two devices can share.
func (s Scores) WithCountsOf(other Scores) Scores {
	s.counts = other.counts
	return s
}

// Merge returns s with each counter combined with that of other.
func (s Scores) Merge(other Scores, combine func(own, other int) int) Scores {
	counts := map[Counter]int{}
	maps.Copy(counts, s.counts)
	for counter, n := range other.counts {
		counts[counter] = combine(counts[counter], n)
	}
	s.counts = counts
	return s
}
