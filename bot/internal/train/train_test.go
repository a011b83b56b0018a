package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
)

func smallConfig(t *testing.T, games int) Config {
	shape := nn.Shape{Blocks: 1, Channels: 16}
	return Config{Dir: t.TempDir(), Games: games, Sizes: []int{4}, Rate: 0.02, Threads: 1, Seed: 1, Shape: shape}
}

// weightsAfter runs c to its end, and returns the weights file.
func weightsAfter(t *testing.T, c Config) []byte {
	t.Helper()
	if err := Run(t.Context(), c, func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	weights, err := os.ReadFile(filepath.Join(c.Dir, weightsFile))
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func modelAfter(t *testing.T, c Config) *nn.Model {
	t.Helper()
	m, err := nn.ParseModel(weightsAfter(t, c))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTrainingFromNothingLearnsWhichOpeningsWin(t *testing.T) {
	e := nn.NewEvaluator(modelAfter(t, smallConfig(t, 1600)).Quantise(), kernel.Best())
	// On 4x4, c2 and b3 win; a1 and b1 lose. The value is for the second player.
	for cell, sign := range map[board.Cell]float32{6: -1, 9: -1, 0: 1, 1: 1} {
		var a board.Analysis
		a.Read(board.Board{Size: 4}.Play(cell))
		if got := e.Evaluate(&a, false); got*sign < 0.3 {
			t.Errorf("after %v the value is %v", cell.Named(4), got)
		}
	}
}

func TestARunDependsOnItsSeedButNotOnThreadsOrStops(t *testing.T) {
	const games = 4 * gamesPerRound
	want := weightsAfter(t, smallConfig(t, games))

	c := smallConfig(t, games)
	c.Threads = 3
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := Run(ctx, c, func(p Progress) {
		if p.Games == games/2 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("a stopped run returned %v", err)
	}
	c.Seed = 2 // a resumed run keeps its own
	if !bytes.Equal(weightsAfter(t, c), want) {
		t.Error("the resumed run came out differently")
	}
	if c.Dir = t.TempDir(); bytes.Equal(weightsAfter(t, c), want) {
		t.Error("another seed gave the same weights")
	}
}

func TestARunCanStartFromWeights(t *testing.T) {
	c := smallConfig(t, gamesPerRound)
	c.From = nn.NewModel(nn.Shape{Blocks: 2, Channels: 16})
	c.From.Randomise(rand.New(rand.NewPCG(9, 9)))
	got := modelAfter(t, c)
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.01 }
	if slices.Equal(got.Params, c.From.Params) || !slices.EqualFunc(got.Params, c.From.Params, near) {
		t.Error("a few steps should move the given weights, and only a little")
	}
}

func TestARunSavedInVersion1IsResumed(t *testing.T) {
	const savedGames, savedPositions = 32, 122
	saved, err := os.ReadFile("testdata/version1.gob")
	if err != nil {
		t.Fatal(err)
	}
	c := smallConfig(t, savedGames+gamesPerRound)
	if err := os.WriteFile(filepath.Join(c.Dir, checkpointFile), saved, 0o600); err != nil {
		t.Fatal(err)
	}
	var reports []Progress
	if err := Run(t.Context(), c, func(p Progress) { reports = append(reports, p) }); err != nil {
		t.Fatal(err)
	}
	if len(reports) != 2 || reports[0].Positions != savedPositions || reports[1].Loss.Others == 0 {
		t.Errorf("it should go on for one round, and learn the newer heads too: %+v", reports)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"folder":   func(c *Config) { c.Dir = "" },
		"games":    func(c *Config) { c.Games = 0 },
		"threads":  func(c *Config) { c.Threads = -1 },
		"rate":     func(c *Config) { c.Rate = math.NaN() },
		"sizes":    func(c *Config) { c.Sizes = []int{7, 20} },
		"channels": func(c *Config) { c.Shape.Channels = 20 },
		"would overwrite": func(c *Config) {
			if err := os.WriteFile(filepath.Join(c.Dir, weightsFile), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		},
		"cannot resume": func(c *Config) {
			if err := os.WriteFile(filepath.Join(c.Dir, checkpointFile), []byte("rubbish"), 0o600); err != nil {
				t.Fatal(err)
			}
		},
	} {
		c := smallConfig(t, 1)
		spoil(&c)
		if err := Run(t.Context(), c, func(Progress) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestOrthogonaliseEvensOutAMatrix(t *testing.T) {
	const rows, cols = 112, 16
	rng := rand.New(rand.NewPCG(1, 1))
	x := kernel.Dense(make([]float32, rows*cols), rows, cols)
	for i := range x.Data {
		x.Data[i] = float32(rng.NormFloat64()) * float32(1+i%cols)
	}
	orthogonalise(kernel.Best(), x)
	gram := kernel.Dense(make([]float32, cols*cols), cols, cols)
	kernel.Go.MulAdd(gram, x.T(), x)
	for i, got := range gram.Data {
		var want float32
		if i/cols == i%cols {
			want = 1
		}
		if math.Abs(float64(got-want)) > 0.55 { // Muon trades exactness for few steps
			t.Errorf("XᵀX has %v at (%d, %d)", got, i/cols, i%cols)
		}
	}
}
