package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// stoppedClock keeps a slow machine from cutting a search short.
func stoppedClock() time.Time { return time.Time{} }

func choose(t *testing.T, g hexgame.Game, level bot.Level, seed uint64) bot.Choice {
	t.Helper()
	choice, err := bot.Choose(t.Context(), g.Position(), bot.Options{Level: level, Seed: seed, Now: stoppedClock})
	if err != nil {
		t.Fatal(err)
	}
	return choice
}

func play(t *testing.T, g hexgame.Game, level bot.Level, seed uint64) hexgame.Game {
	t.Helper()
	g, err := g.Play(choose(t, g, level, seed).Move)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func fromMedium() []bot.Level { return bot.Levels()[bot.Medium.Rank()-1:] }

func TestEasyPlaysBesideAStone(t *testing.T) {
	g, seen := hextest.Game(t, 9, "e5"), map[hexgame.Cell]bool{}
	for seed := range uint64(60) {
		c := choose(t, g, bot.Easy, seed).Move.Cell()
		if seen[c] = true; c.Distance(g.LastStone()) != 1 {
			t.Fatalf("Easy played %v", c)
		}
	}
	if len(seen) != 6 {
		t.Errorf("Easy chose among %d of the 6 neighbours", len(seen))
	}
}

func TestPlayoutCounts(t *testing.T) {
	g := hextest.Game(t, 11, "f6")
	for level, want := range map[bot.Level]int{bot.Easy: 0, bot.Medium: 500, bot.Hard: 8000} {
		got := choose(t, g, level, 1)
		if got.Playouts != want || got.Move.Cell().Distance(g.LastStone()) > 2 || got != choose(t, g, level, 1) {
			t.Errorf("%v chose %+v, want %d playouts, near f6, and the same again", level, got, want)
		}
	}
}

func TestHardReadsTheClockEvery32PlayoutsAndStopsAt400ms(t *testing.T) {
	var now time.Time
	tick := func() time.Time { now = now.Add(100 * time.Millisecond); return now }
	got, err := bot.Choose(t.Context(), hextest.Game(t, 11, "f6").Position(), bot.Options{Level: bot.Hard, Now: tick})
	if err != nil || got.Playouts != 4*32 {
		t.Errorf("%d playouts, %v; want 128", got.Playouts, err)
	}
}

func TestACancelledSearchStopsWithALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := hextest.Game(t, 11, "f6")
	got, err := bot.Choose(ctx, g.Position(), bot.Options{Level: bot.Hard})
	if _, illegal := g.Play(got.Move); !errors.Is(err, context.Canceled) || got.Playouts != 32 || illegal != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestChooseRefusesWhatItCannotPlay(t *testing.T) {
	_, err := bot.Choose(t.Context(), hextest.Game(t, 2, "a1 b1 a2").Position(), bot.Options{Level: bot.Easy})
	if !errors.Is(err, hexgame.ErrGameOver) {
		t.Errorf("a finished game: %v", err)
	}
	_, err = bot.Choose(t.Context(), hextest.Game(t, 2, "").Position(), bot.Options{})
	if !errors.Is(err, bot.ErrLevel) {
		t.Errorf("no level: %v", err)
	}
}

func TestMediumAndHardBeatEasyFiveTimesInSix(t *testing.T) {
	const games = 24
	for _, level := range []bot.Level{bot.Medium, bot.Hard} {
		wins := 0
		for i := range games {
			side := []hexgame.Side{hexgame.Second, hexgame.First}[i%2]
			seats := map[hexgame.Side]bot.Level{side: level, side.Other(): bot.Easy}
			g := hextest.Game(t, 7, "")
			for !g.Over() {
				g = play(t, g, seats[g.Turn()], uint64(i))
			}
			if g.Winner() == side {
				wins++
			}
		}
		if wins < games*5/6 {
			t.Errorf("%v won %d of %d", level, wins, games)
		}
	}
}

func TestAWinInOneIsTakenAndALossInOneIsBlocked(t *testing.T) {
	for moves, want := range map[string]string{
		"c1 a1 c2 a2 c3 a3 c4 a4":    "b5 c5",
		"c1 a1 c2 a2 c3 b5 c4":       "c5",
		"e1 a5 e2 b5 e3 c5 e4 d5 a1": "e5",
	} {
		for _, level := range fromMedium() {
			got := choose(t, hextest.Game(t, 5, moves), level, 1).Move
			if !slices.Contains(hextest.Moves(t, want), got) {
				t.Errorf("%v played %v after %s, want one of %s", level, got, moves, want)
			}
		}
	}
}

func TestDecidedGamesArePlayedOnTheShortestWay(t *testing.T) {
	// First needs two stones to reach row 7, and has several ways to place them.
	const ahead = "d1 a1 d2 a2 d3 a3 d4 g1 d5"
	for _, moves := range []string{ahead + " g2", ahead} {
		g := hextest.Game(t, 7, moves)
		_, way := g.Position().Remaining(hexgame.First)
		for _, level := range []bot.Level{bot.Medium, bot.Hard, bot.Expert, bot.Master} {
			for seed := range uint64(5) {
				if got := choose(t, g, level, seed).Move; !slices.Contains(way, got.Cell()) {
					t.Errorf("%v played %v after %s, want one of %v", level, got, moves, way)
				}
			}
		}
	}
}

func TestEveryLevelFinishesAGameOnSmallBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, level := range bot.Levels() {
		for size := hexgame.MinSize; size <= 4; size++ {
			g := hextest.GameWith(t, hexgame.Rules{Size: size, Swap: size%2 == 0}, "")
			for !g.Over() {
				g = play(t, g, level, rng.Uint64())
			}
			if g.Ending() != hexgame.ByChain {
				t.Errorf("%v on size %d ended by %v", level, size, g.Ending())
			}
		}
	}
}
