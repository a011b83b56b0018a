package search

import (
	"maps"
	"math"
	"slices"
	"testing"
)

// searched returns a node whose moves have these values, and so many visits each.
func searched(visits int32, values ...float32) *node {
	n := &node{tried: int16(len(values))}
	for _, value := range values {
		n.edges = append(n.edges, edge{child: &node{value: -value}, visits: visits})
	}
	return n
}

func TestAKeenValueLeansToTheBestMoveAsVisitsGrow(t *testing.T) {
	var last float32
	for _, visits := range []int32{1, 10, 100, 1_000_000} {
		n := searched(visits, 0.25, -0.25)
		if n.update(&Calibrated); n.value != 0 {
			t.Errorf("%d visits: the calibrated value is %v, want the mean", visits, n.value)
		}
		if n.update(&Keen); !(last < n.value && n.value <= 0.25) {
			t.Errorf("%d visits: the keen value is %v, want above %v and at most 0.25", visits, n.value, last)
		}
		last = n.value
	}
}

func TestWhatASearchFindsCorrectsOnlyTheSamePattern(t *testing.T) {
	s := ignorantSearch()
	after := func(n *node, moves string) *node {
		b := position(t, 7, moves+" d4")
		s.shareBias(n, &b, 3*7+3)
		n.update(&Keen)
		return n
	}
	found := after(searched(50, 0.5), "d3 a1")
	alike := after(&node{edges: make([]edge, 1)}, "d3 g7")
	if !(0 < alike.value && alike.value < found.value) {
		t.Errorf("the same pattern is valued at %v, want between the net's 0 and %v", alike.value, found.value)
	}
	for _, moves := range []string{"a1 d3", "d5 a1", "d3 c4", "d3 a1 g7"} {
		if other := after(&node{edges: make([]edge, 1)}, moves); other.value != 0 {
			t.Errorf("d4 after %s is valued at %v, want the net's 0", moves, other.value)
		}
	}

	found.edges[0].child.value = 0
	found.update(&Keen)
	if alike.update(&Keen); !(math.Abs(float64(alike.value)) < 1e-6) {
		t.Errorf("a finding that was withdrawn still counts for %v", alike.value)
	}
}

func TestAKeenSearchProvesTheSameOnAnyThreads(t *testing.T) {
	for _, threads := range []int{1, 4} {
		s := ignorantSearch()
		s.Tuning = Keen
		s.SetThreads(threads)
		proveOpenings(t, s, 4)
		if !slices.ContainsFunc(slices.Collect(maps.Values(s.biases)), func(b *bias) bool { return b.sum != 0 }) {
			t.Error("the search recorded no bias")
		}
		if s.Forget(); len(s.biases) != 0 {
			t.Error("biases outlive the graph")
		}
	}
}
