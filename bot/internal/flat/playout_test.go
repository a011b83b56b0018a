package flat

import (
	"math"
	"math/rand/v2"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestAFillIsAGameThatCouldHaveBeenPlayed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		size := 2 + rng.IntN(18)
		pos := hextest.RandomGame(t, rng, size, rng.IntN(size*size/2)).Position()
		if pos.Size() > 2 && rng.IntN(4) == 0 {
			pos = hextest.Game(t, size, "a2 swap").Position() // First is a stone behind
		}
		empty, mover := pos.Owned(hexgame.Nobody), pos.Turn()
		move := empty[rng.IntN(len(empty))]
		var first bitboard
		f := newFiller(pos, rng.Uint64())
		f.fill(f.spot(move), &first)

		full := pos
		for c := range hexgame.Cells(size) {
			owner := hexgame.Second
			if s := f.spot(c); first[s.band]&s.bit != 0 {
				owner = hexgame.First
			}
			if pos.At(c) == hexgame.Nobody {
				full, _ = full.With(owner, c)
			} else if pos.At(c) != owner {
				t.Fatalf("the stone on %v changed colour", c)
			}
		}
		gained := len(full.Owned(mover)) - len(pos.Owned(mover))
		if want := (len(empty) + 1) / 2; gained != want || full.At(move) != mover {
			t.Fatalf("the mover got %d of %d cells, want %d including %v", gained, len(empty), want, move)
		}
		if got := f.joinsRows(&first); got != (full.Winner() == hexgame.First) {
			t.Fatalf("joinsRows = %v, but %v wins with First on %v", got, full.Winner(), full.Owned(hexgame.First))
		}
	}
}

func TestEveryShareOfTheCellsIsEquallyLikely(t *testing.T) {
	const fills, shares = 40000, 20 // three of the six cells left
	f := newFiller(hextest.Game(t, 3, "b2 a1").Position(), 1)
	move := f.spot(hextest.Cell(t, "c1"))
	seen := map[bitboard]float64{}
	for range fills {
		var first bitboard
		f.fill(move, &first)
		seen[first]++
	}
	if len(seen) != shares {
		t.Fatalf("saw %d different fills, want %d", len(seen), shares)
	}
	for _, n := range seen {
		if want := float64(fills / shares); math.Abs(n-want) > 4*math.Sqrt(want) {
			t.Errorf("one fill came %v times, want about %v", n, want)
		}
	}
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	f := newFiller(hextest.Game(t, 11, "f6").Position(), 1)
	move := f.spot(hextest.Cell(t, "e5"))
	if n := testing.AllocsPerRun(100, func() { f.wins(move) }); n != 0 {
		t.Errorf("%v allocations a playout", n)
	}
}

// plainPlayout is the obvious way: shuffle the empty cells, deal them out, and flood fill.
type plainPlayout struct {
	size  int
	empty []hexgame.Cell
	stack []hexgame.Cell
	rng   *rand.Rand
}

func (p *plainPlayout) firstWins() bool {
	p.rng.Shuffle(len(p.empty), func(i, j int) { p.empty[i], p.empty[j] = p.empty[j], p.empty[i] })
	var unvisited [hexgame.MaxSize + 1][hexgame.MaxSize + 1]bool
	p.stack = p.stack[:0]
	for i := 0; i < len(p.empty); i += 2 {
		if c := p.empty[i]; c.Number == 1 {
			p.stack = append(p.stack, c)
		} else {
			unvisited[c.Letter][c.Number] = true
		}
	}
	for len(p.stack) > 0 {
		c := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		if c.Number == p.size {
			return true
		}
		for next := range c.Neighbours(p.size) {
			if unvisited[next.Letter][next.Number] {
				unvisited[next.Letter][next.Number] = false
				p.stack = append(p.stack, next)
			}
		}
	}
	return false
}

func BenchmarkPlayout(b *testing.B) {
	pos := hextest.Game(b, 11, "").Position()
	b.Run("bitboard", func(b *testing.B) {
		f := newFiller(pos, 1)
		move := f.spot(hextest.Cell(b, "f6"))
		b.ReportAllocs()
		for b.Loop() {
			f.wins(move)
		}
	})
	b.Run("plain", func(b *testing.B) {
		p := plainPlayout{size: 11, empty: pos.Owned(hexgame.Nobody), rng: rand.New(rand.NewPCG(1, 1))}
		b.ReportAllocs()
		for b.Loop() {
			p.firstWins()
		}
	})
}
