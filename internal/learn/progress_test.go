package learn

import (
	"bytes"
	"errors"
	"testing"
)

func TestProgressKeepsItsFirstFormat(t *testing.T) {
	stored := []byte{1, 0xde, 0xad, 0xbe, 0xef, 0, 0, 0, 7}
	var p Progress
	if err := p.UnmarshalBinary(stored); err != nil || !p.Has(0xdeadbeef) || !p.Has(7) || p.Has(8) {
		t.Fatalf("read %v, %v", p, err)
	}
	if got := must(p.With(7).With(8).MarshalBinary()); !bytes.Equal(got, append(stored, 0, 0, 0, 8)) {
		t.Errorf("wrote %v", got)
	}
	for _, bad := range [][]byte{nil, {2}, {2, 0, 0, 0, 7}, {1, 0, 0}} {
		if err := p.UnmarshalBinary(bad); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%v: got %v", bad, err)
		}
	}
}

func TestFullProgressForgetsTheOldestThatIsNotBuiltIn(t *testing.T) {
	if total := len(Steps()) + len(Puzzles()); total > mostSolved {
		t.Errorf("progress has no room for %d exercises", total)
	}
	step, puzzle := Steps()[0].ID, Puzzles()[0].ID
	p := Progress{}.With(step).With(puzzle)
	for id := range ID(mostSolved - 1) {
		p = p.With(id)
	}
	if p.Has(0) || !p.Has(1) || !p.Has(mostSolved-2) || !p.Has(step) || !p.Has(puzzle) {
		t.Error("the wrong one was forgotten")
	}
}
