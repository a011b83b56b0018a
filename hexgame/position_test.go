package hexgame_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// A grid is a board for the slow, obvious code, indexed [number-1][letter-1].
type grid [][]hexgame.Side

func newGrid(size int, owner func() hexgame.Side) grid {
	g := make(grid, size)
	for y := range g {
		for range size {
			g[y] = append(g[y], owner())
		}
	}
	return g
}

func randomGrid(rng *rand.Rand, maxSize int, empty float64) grid {
	return newGrid(2+rng.IntN(maxSize-1), func() hexgame.Side {
		if rng.Float64() < empty {
			return hexgame.Nobody
		}
		return hexgame.First + hexgame.Side(rng.IntN(2))
	})
}

// shortest floods from the side's near edge a step at a time. It returns the
// number of stones in a shortest chain, or 0 if there is none.
func (g grid) shortest(s hexgame.Side) int {
	n := len(g)
	var front [][2]int
	for i := range n {
		if s == hexgame.First {
			front = append(front, [2]int{i, 0})
		} else {
			front = append(front, [2]int{0, i})
		}
	}
	seen := map[[2]int]bool{}
	for length := 1; len(front) > 0; length++ {
		var next [][2]int
		for _, p := range front {
			x, y := p[0], p[1]
			if x < 0 || y < 0 || x >= n || y >= n || seen[p] || g[y][x] != s {
				continue
			}
			if s == hexgame.First && y == n-1 || s == hexgame.Second && x == n-1 {
				return length
			}
			seen[p] = true
			next = append(next, [2]int{x + 1, y}, [2]int{x - 1, y}, [2]int{x, y + 1}, [2]int{x, y - 1})
			next = append(next, [2]int{x + 1, y - 1}, [2]int{x - 1, y + 1})
		}
		front = next
	}
	return 0
}

func (g grid) winner() hexgame.Side {
	for _, s := range []hexgame.Side{hexgame.First, hexgame.Second} {
		if g.shortest(s) > 0 {
			return s
		}
	}
	return hexgame.Nobody
}

func (g grid) position(t *testing.T) hexgame.Position {
	t.Helper()
	pos := hextest.Game(t, len(g), "").Position()
	for c := range hexgame.Cells(len(g)) {
		if s := g[c.Number-1][c.Letter-1]; s != hexgame.Nobody {
			var err error
			if pos, err = pos.With(s, c); err != nil {
				t.Fatal(err)
			}
		}
	}
	return pos
}

func checkWinner(t *testing.T, g grid) {
	t.Helper()
	if got, want := g.position(t).Winner(), g.winner(); got != want {
		t.Fatalf("%v: the winner is %v, and flood fill says %v", g, got, want)
	}
}

func TestWinnerAgreesWithFloodFillOnEveryTinyBoard(t *testing.T) {
	for size, boards := range map[int]int{2: 81, 3: 19683} {
		for code := range boards {
			checkWinner(t, newGrid(size, func() hexgame.Side {
				digit := code % 3
				code /= 3
				return hexgame.Side(digit)
			}))
		}
	}
}

func TestWinnerAgreesWithFloodFillOnRandomBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		checkWinner(t, randomGrid(rng, 19, rng.Float64()*0.3))
	}
}

func TestAFullBoardHasExactlyOneWinner(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		g := randomGrid(rng, 19, 0)
		winner := g.position(t).Winner()
		if winner == hexgame.Nobody || g.shortest(winner) == 0 || g.shortest(winner.Other()) != 0 {
			t.Fatalf("%v: the winner is %v", g, winner)
		}
	}
}

func TestChainIsAShortestRunOfTheWinnersStones(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 1000 {
		g := randomGrid(rng, 19, 0.05)
		pos := g.position(t)
		winner, chain := pos.Winner(), pos.Chain()
		if winner == hexgame.Nobody {
			if chain != nil {
				t.Fatalf("%v: a chain %v with no winner", g, chain)
			}
			continue
		}
		if len(chain) != g.shortest(winner) || winner.Depth(chain[0]) != 1 ||
			winner.Depth(chain[len(chain)-1]) != len(g) {
			t.Fatalf("%v: %v is not a shortest chain from edge to edge", g, chain)
		}
		for i, c := range chain {
			if pos.At(c) != winner || i > 0 && cubeDistance(c, chain[i-1]) != 1 {
				t.Fatalf("%v: %v breaks at %v", g, chain, c)
			}
		}
	}
}

func TestMirroringWithColoursExchangedKeepsTheWinner(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		g := randomGrid(rng, 19, 0.1)
		mirror := newGrid(len(g), func() hexgame.Side { return hexgame.Nobody })
		for y := range g {
			for x, s := range g[y] {
				mirror[x][y] = s.Other()
			}
		}
		if got, want := mirror.position(t).Winner(), g.position(t).Winner().Other(); got != want {
			t.Fatalf("%v: the mirror is won by %v, want %v", g, got, want)
		}
	}
}

// fewestStones tries every set of empty cells.
func fewestStones(g grid, empty []hexgame.Cell, s hexgame.Side) (fewest int, used []hexgame.Cell) {
	fewest = -1
	for set := range 1 << len(empty) {
		var cells []hexgame.Cell
		for i, c := range empty {
			g[c.Number-1][c.Letter-1] = hexgame.Nobody
			if set>>i&1 == 1 {
				g[c.Number-1][c.Letter-1], cells = s, append(cells, c)
			}
		}
		switch {
		case g.shortest(s) == 0:
		case fewest < 0 || len(cells) < fewest:
			fewest, used = len(cells), cells
		case len(cells) == fewest:
			used = append(used, cells...)
		}
	}
	unused := func(c hexgame.Cell) bool { return !slices.Contains(used, c) }
	return fewest, slices.DeleteFunc(slices.Clone(empty), unused)
}

func TestRemainingAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for checked := 0; checked < 300; {
		g := randomGrid(rng, 5, 0.4)
		pos := g.position(t)
		empty := pos.Owned(hexgame.Nobody)
		if len(empty) > 9 {
			continue
		}
		checked++
		for _, s := range []hexgame.Side{hexgame.First, hexgame.Second} {
			want, wantCells := fewestStones(g, empty, s)
			if got, cells := pos.Remaining(s); got != want || !slices.Equal(cells, wantCells) {
				t.Fatalf("%v needs %d of %v, want %d of %v", s, got, cells, want, wantCells)
			}
		}
	}
}
