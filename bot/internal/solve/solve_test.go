package solve

import (
	"math/rand/v2"
	"os"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"hex/bot/internal/board"
	"hex/bot/internal/boardtest"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/internal/testkit/hextest"
)

func TestMain(m *testing.M) {
	hextest.SeedRapid()
	os.Exit(m.Run())
}

// misled returns a solver whose net is noise, since no result may depend on it.
// A strong bias for the side to move, or against it, hides the other's connections.
func misled(bytes int, bias float32) *Solver {
	model, rng := nn.NewModel(nn.Shape{Blocks: 1, Channels: 16}), rand.New(rand.NewPCG(1, 1))
	for i := range model.Params {
		model.Params[i] = float32(rng.NormFloat64()) / 6
	}
	model.Layers[len(model.Layers)-1].Bias.Data[0] = bias
	return New(nn.NewEvaluator(model.Quantise(), kernel.Best()), bytes)
}

func never() bool { return false }

func TestProofsAgreeWithBruteForce(t *testing.T) {
	solvers, searched := []*Solver{misled(1<<20, 100), misled(1<<20, -100), misled(1<<20, 0)}, 0
	rapid.Check(t, func(t *rapid.T) {
		start, oracle := boardtest.Position(t), boardtest.Oracle{}
		empty := start.Empty()
		for c := range empty.All() {
			s := solvers[int(c)%len(solvers)]
			b, before := start.Play(c), s.Examined()
			proof := s.Solve(b, never)
			if s.Examined() > before+1 {
				searched++
			}
			side := oracle.Winner(b)
			carried := boardtest.Confined(b, side, proof.Carrier)
			switch {
			case proof.Outcome == board.Unknown || winner(b, proof.Outcome) != side:
				t.Fatalf("%+v: the outcome is %v", b, proof.Outcome)
			case oracle.Winner(carried) != side:
				t.Fatalf("%+v: the carrier %v is too small", b, proof.Carrier)
			case proof.Outcome == board.Win && proof.Move != AnyMove && oracle.Winner(b.Play(proof.Move)) != side:
				t.Fatalf("%+v: %v does not win", b, proof.Move)
			}
			b.Turn = b.Turn.Other()
			if proof.Outcome == board.Win && proof.Move == AnyMove && oracle.Winner(b) != side {
				t.Fatalf("%+v: not every move wins", b)
			}
		}
	})
	if searched < 50 {
		t.Errorf("only %d positions needed a search", searched)
	}
}

func TestATinyTableIsSlowButRight(t *testing.T) {
	const limit = 8 << 10
	s := misled(limit, 100)
	outcomes := map[string]board.Outcome{"b2": board.Loss, "a3": board.Win, "e1": board.Loss, "d1": board.Win}
	for cell, want := range outcomes {
		b := boardtest.Stones(t, 5, cell, "")
		b.Turn = board.Second
		if got := s.Solve(b, never).Outcome; got != want || s.table.bytes > limit {
			t.Errorf("after %s the outcome is %v, and the table holds %d bytes", cell, got, s.table.bytes)
		}
	}
	if s.Examined() < 80 {
		t.Errorf("only %d positions were examined", s.Examined())
	}
}

func TestTheTableKeepsToItsBytesOnALargeBoard(t *testing.T) {
	const limit = 1 << 20
	liveBytes := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	table, before, most := newTable(limit), liveBytes(), 0
	for c := range board.Cell(board.MaxCells) {
		table.put(board.Board{Size: 19}.Play(c), &node{moves: make([]move, board.MaxCells), work: int(c)})
		if c%10 == 0 {
			most = max(most, liveBytes()-before)
		}
	}
	if most < limit/2 || most > limit*5/4 || table.get(board.Board{Size: 19}.Play(board.MaxCells-2)) == nil {
		t.Errorf("it held up to %d bytes, and has %d nodes", most, len(table.entries))
	}
}

func TestAStoppedSearchIsUnknownAndCanGoOn(t *testing.T) {
	s, b := misled(1<<24, -100), board.Board{Size: 5}
	if got := s.Solve(b, func() bool { return s.Examined() >= 2 }); got.Outcome != board.Unknown || s.Examined() != 2 {
		t.Errorf("after %d positions: %+v", s.Examined(), got)
	}
	if got := s.Solve(b, never); got.Outcome != board.Win {
		t.Errorf("in the end: %+v", got)
	}
}
