package hexgame_test

import (
	"errors"
	"slices"
	"testing"

	"hex/hexgame"
)

// cubeDistance measures in cube coordinates, whose three axes sum to zero.
func cubeDistance(a, b hexgame.Cell) int {
	abs := func(n int) int { return max(n, -n) }
	ax, ay, bx, by := a.Letter, a.Number, b.Letter, b.Number
	return (abs(ax-bx) + abs(ay-by) + abs((-ax-ay)-(-bx-by))) / 2
}

func TestNeighboursAgreeWithCubeCoordinates(t *testing.T) {
	for size := hexgame.MinSize; size <= hexgame.MaxSize; size++ {
		touching := 0
		for a := range hexgame.Cells(size) {
			neighbours := slices.Collect(a.Neighbours(size))
			touching += len(neighbours)
			for b := range hexgame.Cells(size) {
				want := cubeDistance(a, b)
				if a.Distance(b) != want || slices.Contains(neighbours, b) != (want == 1) {
					t.Fatalf("size %d: %v and %v are %d apart; got %d, neighbours %v",
						size, a, b, want, a.Distance(b), neighbours)
				}
			}
		}
		if want := (size - 1) * (3*size - 1); touching != 2*want {
			t.Errorf("size %d has %d touching pairs, want %d", size, touching/2, want)
		}
	}
}

func TestEveryCellNameReadsBack(t *testing.T) {
	for c := range hexgame.Cells(hexgame.MaxSize) {
		if got, err := hexgame.ParseCell(c.String()); got != c || err != nil {
			t.Errorf("%v reads back as %v, %v", c, got, err)
		}
	}
}

func TestParseCellRefusesWhatIsNoCell(t *testing.T) {
	for _, name := range []string{
		"", "a", "5", "a0", "a01", "a20", "t1", "a+1", "a-1", "1a", "é1", "a1 ", "a257", "!1",
	} {
		if c, err := hexgame.ParseCell(name); !errors.Is(err, hexgame.ErrNotation) {
			t.Errorf("ParseCell(%q) = %v, %v", name, c, err)
		}
	}
}

func FuzzMovesRoundTrip(f *testing.F) {
	for _, seed := range []string{"c2", "SWAP", "S19", "a0", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := hexgame.ParseMove(text)
		if err != nil {
			return
		}
		if again, err := hexgame.ParseMove(m.String()); again != m || err != nil {
			t.Errorf("%q is %v, which reads back as %v, %v", text, m, again, err)
		}
	})
}
