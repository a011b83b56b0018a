package nn

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

// noisyModel has no zero weights, so that every path through the net matters.
func noisyModel(s Shape, rng *rand.Rand) *Model {
	m := NewModel(s)
	m.Randomise(rng)
	for i := range m.Params {
		m.Params[i] += 0.03 * float32(rng.NormFloat64())
	}
	return m
}

// randomExample has the given number of stones, and a target for every head.
func randomExample(size, stones int, rng *rand.Rand) *Example {
	order := rng.Perm(size * size)
	b := board.Board{Size: size}
	for _, c := range order[:stones] {
		b = b.Play(board.Cell(c))
	}
	policy := []Share{{board.Cell(order[stones]), 0.75}, {board.Cell(order[stones+1]), 0.25}}
	end := &Ending{Stones: b.Play(policy[0].Cell).Play(policy[1].Cell).Stones}
	end.Chains[b.Turn] = end.Stones[b.Turn]
	return &Example{
		Board: b, Policy: policy, Value: 0.6, Ending: end,
		Reply:      []Share{{policy[1].Cell, 1}},
		MoveValues: []MoveValue{{policy[0].Cell, 3, 0.7}, {policy[1].Cell, 1, -0.2}},
	}
}

func loaded(m *Model, isa kernel.ISA) *Tape {
	t := NewTape(m.Shape, isa)
	t.Load(m)
	return t
}

func analyse(b board.Board) *board.Analysis {
	a := new(board.Analysis)
	a.Read(b)
	return a
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	shape := Shape{Blocks: 2, Channels: 32}
	m := noisyModel(shape, rng)
	ex := randomExample(4, 5, rng)

	for _, isa := range kernel.Available() {
		tape := loaded(m, isa)
		tape.Loss(randomExample(6, 8, rng), false) // a larger board must leave no trace
		tape.Loss(ex, true)
		tape.Backward()
		grad := tape.Gradient().Clone()
		loss := func() float64 {
			tape.Load(m)
			return tape.Loss(ex, true).Total()
		}

		check := func(layer int, params, gradient []float32) {
			// The steepest stands clear of rounding; a random one catches
			// a gradient that was wrongly left at zero.
			steepest := 0
			for i, g := range gradient {
				if math.Abs(float64(g)) > math.Abs(float64(gradient[steepest])) {
					steepest = i
				}
			}
			for _, i := range []int{steepest, rng.IntN(len(params)), rng.IntN(len(params))} {
				const step = 3e-4
				w := params[i]
				params[i] = w + step
				above := loss()
				params[i] = w - step
				below := loss()
				params[i] = w
				want := (above - below) / (2 * step)
				if got := float64(gradient[i]); math.Abs(got-want) > 0.003+0.02*math.Abs(want) {
					t.Errorf("%v, layer %d, parameter %d: gradient %.4f, but the loss changes by %.4f",
						isa, layer, i, got, want)
				}
			}
		}
		for i, l := range m.Layers {
			check(i, l.Weights.Data, grad.Layers[i].Weights.Data)
			check(i, l.Bias.Data, grad.Layers[i].Bias.Data)
		}
	}
}

func TestFixedPointFollowsFloatsOnEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	shape := Shape{Blocks: 2, Channels: 48}
	m := noisyModel(shape, rng)
	tape, e := loaded(m, kernel.Best()), NewEvaluator(m.Quantise(), kernel.Best())
	for _, i := range rng.Perm(board.MaxSize - board.MinSize + 1) {
		size := board.MinSize + i
		b, halfTurn := randomExample(size, size, rng).Board, rng.IntN(2) == 0
		tape.forward(b, halfTurn)
		got, want := e.Evaluate(analyse(b), halfTurn), math.Tanh(float64(tape.boardOutputs.Data[valueColumn])/2)
		if math.Abs(float64(got)-want) > 0.01 {
			t.Errorf("size %d: value %v, want %v", size, got, want)
		}
		for c := range board.Cell(b.Cells()) {
			got, want := e.Logit(c), tape.cellOutputs.Data[tape.cellOutput(c, policyColumn)]
			if math.Abs(float64(got-want)) > 0.03 {
				t.Fatalf("size %d, cell %d: logit %v, want %v", size, c, got, want)
			}
		}
	}
}

func TestEveryInstructionSetGivesTheSameEvaluation(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	net := noisyModel(Shape{Blocks: 2, Channels: 48}, rng).Quantise()
	a := analyse(randomExample(11, 30, rng).Board)
	twin := NewEvaluator(net, kernel.Go)
	want := twin.Evaluate(a, false)
	for _, isa := range kernel.Available() {
		e := NewEvaluator(net, isa)
		if got := e.Evaluate(a, false); got != want {
			t.Errorf("%v: value %v, want %v", isa, got, want)
		}
		for c := range board.Cell(a.Board.Cells()) {
			if e.Logit(c) != twin.Logit(c) {
				t.Fatalf("%v, cell %d: logit %v, want %v", isa, c, e.Logit(c), twin.Logit(c))
			}
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	e := NewEvaluator(noisyModel(Shape{Blocks: 1, Channels: 32}, rng).Quantise(), kernel.Best())
	b, a := randomExample(11, 30, rng).Board, new(board.Analysis)
	allocations := testing.AllocsPerRun(5, func() {
		a.Read(b)
		a.Verdict()
		e.Evaluate(a, false)
	})
	if allocations != 0 {
		t.Errorf("%v allocations an evaluation", allocations)
	}
}

// The 16-bit sums wrap silently, and trained weights come nearer to that than random ones.
func TestTheShippedNetKeepsItsValuesInFixedPoint(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	m := shippedModel(t)
	tape, e := loaded(m, kernel.Best()), NewEvaluator(m.Quantise(), kernel.Best())
	const positions = 40
	for _, size := range []int{7, 11, 19} {
		var squares float64
		for range positions {
			b := randomExample(size, rng.IntN(size*size/3), rng).Board
			tape.forward(b, false)
			want := math.Tanh(float64(tape.boardOutputs.Data[valueColumn]) / 2)
			gap := float64(e.Evaluate(analyse(b), false)) - want
			squares += gap * gap
		}
		if rms := math.Sqrt(squares / positions); rms > 0.06 {
			t.Errorf("size %d: the values are %.3f from the floats' (root mean square)", size, rms)
		}
	}
}

// shippedModel is what the benchmarks time, so that they follow its shape.
func shippedModel(b testing.TB) *Model {
	data, err := os.ReadFile("../../weights.bin")
	if err != nil {
		b.Fatal(err)
	}
	m, err := ParseModel(data)
	if err != nil {
		b.Fatal(err)
	}
	return m
}

func BenchmarkEvaluate(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 5))
	net := shippedModel(b).Quantise()
	position, a := randomExample(11, 30, rng).Board, new(board.Analysis)
	for _, isa := range kernel.Available() {
		b.Run(isa.String(), func(b *testing.B) {
			e := NewEvaluator(net, isa)
			for b.Loop() {
				a.Read(position)
				e.Evaluate(a, false)
			}
		})
	}
}

func BenchmarkGradient(b *testing.B) {
	rng := rand.New(rand.NewPCG(6, 6))
	m := shippedModel(b)
	ex := randomExample(11, 30, rng)
	for _, isa := range kernel.Available() {
		b.Run(isa.String(), func(b *testing.B) {
			tape := loaded(m, isa)
			for b.Loop() {
				tape.Loss(ex, false)
				tape.Backward()
			}
		})
	}
}

func TestADeepenedModelGivesTheSameAnswers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	ex := randomExample(5, 6, rng)
	for _, blocks := range []int{1, 3} {
		m := noisyModel(Shape{Blocks: blocks, Channels: 16}, rng)
		deep := m.Deepened(7, rng)
		want, got := loaded(m, kernel.Best()).Loss(ex, false), loaded(deep, kernel.Best()).Loss(ex, false)
		if deep.Shape.Blocks != 7 || got != want {
			t.Errorf("from %d blocks to %d, the loss went from %v to %v", blocks, deep.Shape.Blocks, want, got)
		}
	}
}
