package look_test

import (
	"testing"

	"hex/internal/look"
	"hex/internal/testkit/hextest"
)

func TestRowsAreLettersOnlyInTheSkyLook(t *testing.T) {
	c5 := hextest.Cell(t, "c5")
	for l, want := range map[look.Look][2]int{look.Sky: {3, 5}, look.Classic: {5, 3}, look.Tournament: {5, 3}} {
		if row, column := l.Place(c5); [2]int{row, column} != want {
			t.Errorf("%v shows c5 in row %d, column %d, want %v", l, row, column, want)
		}
		if got := l.CellAt(want[0], want[1]); got != c5 {
			t.Errorf("%v has %v at %v, want c5", l, got, want)
		}
		if got := l.ReadingOrder(7)[7*(want[0]-1)+want[1]-1]; got != c5 {
			t.Errorf("%v reads %v in the place of c5", l, got)
		}
	}
}
