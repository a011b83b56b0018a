package bot_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"hex/bot"
	"hex/bot/internal/board"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// erring returns the levels that play by the net with no search.
func erring() []bot.Level {
	return slices.DeleteFunc(bot.Levels()[:bot.Expert.Rank()], bot.Level.Named)
}

// Cookies and databases hold these ids. A new level takes a new one.
func TestLevelsKeepTheirIDs(t *testing.T) {
	want := []bot.Level{1, 6, 7, 8, 2, 9, 10, 11, 3, 12, 13, 4, 14, 15, 5}
	if got := bot.Levels(); !slices.Equal(got, want) {
		t.Errorf("the ids are %d, want %d", got, want)
	}
}

func TestALevelIsReadByItsNameOrRank(t *testing.T) {
	for i, level := range bot.Levels() {
		for _, text := range []string{level.String(), strconv.Itoa(i + 1)} {
			if got, err := bot.ParseLevel(text); got != level || level.Rank() != i+1 {
				t.Errorf("%q is read as %v, of rank %d: %v", text, got, got.Rank(), err)
			}
		}
	}
	for _, text := range []string{"", "0", "-1", "16", "2.5", "level"} {
		if _, err := bot.ParseLevel(text); !errors.Is(err, bot.ErrLevel) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOnlyMasterTakesABudgetFromTheOptions(t *testing.T) {
	g := hextest.Game(t, 7, "c2 d4")
	for _, level := range bot.Levels()[:bot.Master.Rank()-1] {
		opts := bot.Options{Level: level, Seed: 1, Now: stoppedClock, Evaluations: 3, Threads: 4, Proved: true}
		if got, want := chooseWith(t, g, opts), choose(t, g, level, 1); got != want {
			t.Errorf("%v chose %+v, and without those options %+v", level, got, want)
		}
	}
}

func TestEveryLevelAboveEasyTakesAWinInOne(t *testing.T) {
	g := hextest.Game(t, 5, "c1 a1 c2 a2 c3 a3 c4 a4")
	for _, level := range bot.Levels()[1:] {
		for seed := range uint64(10) {
			if next := play(t, g, level, seed); next.Winner() != hexgame.First {
				t.Errorf("%v played %v", level, next.LastMove())
			}
		}
	}
}

// wastedStones counts the moves from a ply on that went on a dead or captured cell. It leaves out
// positions that bridges or captured cells decide, since the winner must then fill those in.
func wastedStones(g hexgame.Game, from int) (wasted int) {
	var a board.Analysis
	for ply := from; ply < g.Ply(); ply++ {
		b := board.FromPosition(g.At(ply).Position())
		a.Read(b)
		outcome, _ := a.Verdict()
		a.Settle(b)
		decided := outcome != board.Unknown || a.Sides[board.First].Joined() || a.Sides[board.Second].Joined()
		if live := a.Board.Empty(); !decided && !live.Has(board.CellOf(g.At(ply+1).LastStone(), b.Size)) {
			wasted++
		}
	}
	return wasted
}

func selfPlay(t testing.TB, g hexgame.Game, level bot.Level, seed int) hexgame.Game {
	return playOut(t, g, [2]bot.Options{brief(level, seed), brief(level, seed)})
}

// They may waste one on the winner's shortest path, once the net takes the game as decided.
func TestWeakLevelsWasteFarFewerStonesThanEasy(t *testing.T) {
	wastedBy := func(level bot.Level) (wasted int) {
		for seed := range 5 {
			wasted += wastedStones(selfPlay(t, hextest.Game(t, 9, "c2 e5"), level, seed), 2)
		}
		return wasted
	}
	byEasy := wastedBy(bot.Easy)
	for _, level := range erring()[:6] {
		if wasted := wastedBy(level); wasted*20 >= byEasy {
			t.Errorf("%v wasted %d stones, and Easy %d", level, wasted, byEasy)
		}
	}
}

func TestALevelStraysFromMasterAllThroughTheGame(t *testing.T) {
	var agreed, asked [3]int // by third of the game
	aboveHard := bot.Levels()[bot.Hard.Rank()]
	for seed, opening := range []string{"a6 e5", "c2 e5", "g2 d5", "a9 e4", "b4 e5", "e2 e6"} {
		master := brief(bot.Master, seed)
		master.Evaluations = 40
		g := playOut(t, hextest.Game(t, 9, opening), [2]bot.Options{master, master})
		for ply, move := range g.Moves()[2:] {
			for try := range 4 {
				third := 3 * ply / (g.Ply() - 2)
				if asked[third]++; chooseWith(t, g.At(ply+2), brief(aboveHard, try)).Move == move {
					agreed[third]++
				}
			}
		}
	}
	for third := range asked {
		if share := 100 * agreed[third] / asked[third]; share < 20 || share > 80 {
			t.Errorf("it found %d%% of Master's moves in third %d", share, third+1)
		}
	}
}

// handicapped returns the game after a level has placed its first stone and its extra ones.
func handicapped(t testing.TB, size, extra int, first bot.Options) hexgame.Game {
	g := hextest.Game(t, size, "")
	for stones := 0; stones <= extra; stones++ {
		moves := append(g.Moves(), chooseWith(t, g, first).Move)
		if stones < extra {
			moves = append(moves, hexgame.Pass())
		}
		var err error
		if g, err = hexgame.New(g.Rules(), moves...); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestTheWeakestLevelsGainByTheirHandicapStones(t *testing.T) {
	const size, games = 11, 10
	for _, level := range erring()[:3] {
		gained := 0
		for seed := range games {
			need, _ := handicapped(t, size, 4, brief(level, seed)).Position().Remaining(hexgame.First)
			gained += size - need
		}
		if gained < 2*games {
			t.Errorf("%v came %d steps nearer to winning in %d handicaps of five stones", level, gained, games)
		}
	}
}

func TestAHandicapMakesUpForSeveralLevels(t *testing.T) {
	wins := func(extra int) (won int) {
		for seed := range 10 {
			players := [2]bot.Options{brief(erring()[5], seed), brief(bot.Expert, seed)}
			if playOut(t, handicapped(t, 9, extra, players[0]), players).Winner() == hexgame.First {
				won++
			}
		}
		return won
	}
	if even, ahead := wins(0), wins(5); even > 2 || ahead < 6 {
		t.Errorf("the weaker level won %d of 10 even games, and %d with five extra stones", even, ahead)
	}
}

func TestMasterFightsBackFromAHandicapOnLargeBoards(t *testing.T) {
	for _, size := range []int{13, 19} {
		master, won := brief(bot.Master, 1), 0
		master.Evaluations = 8
		for seed := range 4 {
			weak := brief(erring()[3], seed)
			if playOut(t, handicapped(t, size, 3, weak), [2]bot.Options{weak, master}).Winner() == hexgame.Second {
				won++
			}
		}
		if won < 3 {
			t.Errorf("size %d: Master won %d of 4 games, three stones down", size, won)
		}
	}
}

// BenchmarkErrors has each level but the top two play itself on 11×11. It reports the share of stones wasted,
// and for each third of a game the share of moves that throw away 10 points, of those with that much to lose.
func BenchmarkErrors(b *testing.B) {
	chance := func(g hexgame.Game) float64 {
		a, err := bot.Assess(b.Context(), g.Position(), bot.AssessOptions{Evaluations: 8, Now: stoppedClock})
		if err != nil {
			b.Fatal(err)
		}
		return a.Chance
	}
	for _, level := range bot.Levels()[:bot.Expert.Rank()+1] {
		b.Run(fmt.Sprint("level=", level), func(b *testing.B) {
			var errs, open [3]float64
			var wasted, stones int
			for seed := 0; b.Loop(); seed++ {
				g := selfPlay(b, hextest.Game(b, 11, "c2 f6"), level, seed)
				wasted, stones = wasted+wastedStones(g, 2), stones+g.Ply()-2
				before := chance(g.At(2))
				for ply := 3; ply < g.Ply(); ply++ {
					after, third := chance(g.At(ply)), 3*ply/g.Ply()
					if before >= 0.1 {
						if open[third]++; before-(1-after) >= 0.1 {
							errs[third]++
						}
					}
					before = after
				}
			}
			b.ReportMetric(100*float64(wasted)/float64(stones), "%wasted")
			for third := range errs {
				b.ReportMetric(100*errs[third]/open[third], fmt.Sprintf("%%errors/third%d", third+1))
			}
		})
	}
}
