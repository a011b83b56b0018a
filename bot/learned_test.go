package bot_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

var learned = []bot.Level{bot.Expert, bot.Master}

// chooseWith is choose with any options.
func chooseWith(t testing.TB, g hexgame.Game, opts bot.Options) bot.Choice {
	t.Helper()
	choice, err := bot.Choose(t.Context(), g.Position(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return choice
}

// brief keeps Master's searches short, and the same on any machine.
func brief(level bot.Level, seed int) bot.Options {
	return bot.Options{Level: level, Seed: uint64(seed), Evaluations: 100, Now: stoppedClock}
}

func TestMasterSpendsItsBudgetAndRepeatsItself(t *testing.T) {
	g := hextest.Game(t, 11, "c2 f6")
	if got := choose(t, g, bot.Master, 1); got.Evaluations != 2000 {
		t.Errorf("%d evaluations, want 2,000", got.Evaluations)
	}
	for _, level := range learned {
		if first, again := chooseWith(t, g, brief(level, 1)), chooseWith(t, g, brief(level, 1)); first != again {
			t.Errorf("%v chose %+v and then %+v", level, first, again)
		}
	}
}

func TestWithAMemoryMasterNeedNotProveTheSameWinTwice(t *testing.T) {
	g, opts := hextest.Game(t, 4, "a1"), brief(bot.Master, 1)
	opts.Evaluations, opts.Memory = 3000, new(bot.Memory)
	first, again := chooseWith(t, g, opts), chooseWith(t, g, opts)
	if again.Evaluations*4 > first.Evaluations {
		t.Errorf("%d evaluations, and then %d", first.Evaluations, again.Evaluations)
	}
}

func TestAMoveTakenBackDoesNotSwayTheAnswerToAnOpening(t *testing.T) {
	for _, opening := range []string{"a1", "b1", "c1", "d1", "e1", "f1", "a2", "b2"} {
		g, opts := hextest.GameWith(t, hexgame.Rules{Size: 9, Swap: true}, opening), brief(bot.Master, 1)
		opts.Memory = new(bot.Memory)
		if first, again := chooseWith(t, g, opts), chooseWith(t, g, opts); again != first {
			t.Errorf("after %s it chose %+v, and then %+v", opening, first, again)
		}
	}
}

func TestMasterWorksToKeepAProof(t *testing.T) {
	opts := brief(bot.Master, 1) // too few evaluations to ask the solver unprompted
	g := playOut(t, hextest.Game(t, 9, "c2 e5"), [2]bot.Options{opts, opts})
	proofs := map[bool]int{}
	for ply := g.Ply() / 2; ply < g.Ply(); ply++ {
		for _, opts.Proved = range []bool{false, true} {
			if at := g.At(ply); at.Turn() == g.Winner() && chooseWith(t, at, opts).Proved {
				proofs[opts.Proved]++
			}
		}
	}
	if proofs[true] <= proofs[false] {
		t.Errorf("it proved %d moves when told of an earlier proof, and %d when not", proofs[true], proofs[false])
	}
	opts.Proved = true
	if got := chooseWith(t, hextest.Game(t, 7, "d4"), opts); got.Proved {
		t.Errorf("told falsely of a proof, it chose %+v", got)
	}
}

func TestMasterStopsAtTwoSeconds(t *testing.T) {
	var now time.Time
	tick := func() time.Time { now = now.Add(100 * time.Millisecond); return now }
	got := chooseWith(t, hextest.Game(t, 11, "c2 f6"), bot.Options{Level: bot.Master, Now: tick})
	if got.Evaluations != 20 {
		t.Errorf("%d evaluations at 100 ms each", got.Evaluations)
	}
}

func TestLearnedLevelsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range learned {
		for _, moves := range []string{"", "a1", "j10 k8"} {
			g := hextest.GameWith(t, hexgame.Rules{Size: 19, Swap: true}, moves)
			got, err := bot.Choose(ctx, g.Position(), bot.Options{Level: level})
			_, illegal := g.Play(got.Move)
			if !errors.Is(err, context.Canceled) || got.Evaluations > 3 || illegal != nil {
				t.Errorf("%v after %q: %+v, %v", level, moves, got, err)
			}
		}
	}
}

func TestWithNoTimeMasterStillOpensInTheCentre(t *testing.T) {
	var now time.Time
	tick := func() time.Time { now = now.Add(time.Hour); return now }
	got := chooseWith(t, hextest.Game(t, 11, ""), bot.Options{Level: bot.Master, Now: tick}).Move
	if got.String() != "f6" {
		t.Errorf("it opened at %v", got)
	}
}

func TestOpeningsVaryAndAreFairUnderTheSwapRule(t *testing.T) {
	for _, level := range learned {
		for _, swap := range []bool{false, true} {
			seen := map[hexgame.Cell]bool{}
			for seed := range 8 {
				g := hextest.GameWith(t, hexgame.Rules{Size: 11, Swap: swap}, "")
				c := chooseWith(t, g, brief(level, seed)).Move.Cell()
				seen[c] = true
				// Fair openings lie on the outer two rings, and the strongest inside them.
				if ring := min(c.Letter, c.Number, 12-c.Letter, 12-c.Number); swap && ring > 2 || !swap && ring <= 2 {
					t.Errorf("%v opened at %v with swap %v", level, c, swap)
				}
			}
			if len(seen) < 3 {
				t.Errorf("%v has only the openings %v with swap %v", level, seen, swap)
			}
		}
	}
}

// checkSwaps offers the swap of both acute corners, and from 7×7 up of each central cell or its half-turn twin.
// The central cells are the middle 3×3, or 4×4 on an even board.
func checkSwaps(t testing.TB, opts bot.Options) {
	for size := 3; size <= hexgame.MaxSize; size++ {
		want := map[hexgame.Cell]bool{{Letter: 1, Number: 1}: false, {Letter: size, Number: size}: false}
		for c := range hexgame.Cells(size) {
			central := min(c.Letter, c.Number, size+1-c.Letter, size+1-c.Number) >= (size-1)/2
			twin := hexgame.Cell{Letter: size + 1 - c.Letter, Number: size + 1 - c.Number}
			if central && size >= 7 && !want[twin] {
				want[c] = true
			}
		}
		for c, swap := range want {
			g := hextest.GameWith(t, hexgame.Rules{Size: size, Swap: true}, c.String())
			if got := chooseWith(t, g, opts).Move; got.IsSwap() != swap {
				t.Errorf("%v answers %v on size %d with %v", opts.Level, c, size, got)
			}
		}
	}
}

func TestCentralOpeningsAreSwappedAndAcuteCornersAreNotOnAnySize(t *testing.T) {
	for _, level := range learned {
		checkSwaps(t, brief(level, 1))
	}
}

// BenchmarkCentralSwaps is the same check with Master's whole budget.
func BenchmarkCentralSwaps(b *testing.B) {
	for b.Loop() {
		checkSwaps(b, bot.Options{Level: bot.Master, Seed: 1, Now: stoppedClock})
	}
}

// playOut finishes a game between two players, First's options coming first.
func playOut(t testing.TB, g hexgame.Game, players [2]bot.Options) hexgame.Game {
	t.Helper()
	seats := map[hexgame.Side]bot.Options{hexgame.First: players[0], hexgame.Second: players[1]}
	for !g.Over() {
		var err error
		if g, err = g.Play(chooseWith(t, g, seats[g.Turn()]).Move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestMasterBeatsHardFromTheWorseSideOnSmallAndLargeBoards(t *testing.T) {
	for _, size := range []int{7, 11, 19} {
		master := brief(bot.Master, 1)
		master.Evaluations = 24
		g := playOut(t, hextest.Game(t, size, ""), [2]bot.Options{brief(bot.Hard, 1), master})
		if g.Winner() != hexgame.Second {
			t.Errorf("Master lost on size %d: %v", size, g.Moves())
		}
	}
}

func TestMasterDoesNotToyWithAWeakOpponent(t *testing.T) {
	const size = 9
	for seed := range 6 {
		g := playOut(t, hextest.Game(t, size, ""), [2]bot.Options{brief(bot.Master, seed), brief(bot.Easy, seed)})
		if stones := len(g.Position().Owned(hexgame.First)); g.Winner() != hexgame.First || stones > size+5 {
			t.Errorf("Master played %d stones: %v", stones, g.Moves())
		}
	}
}
