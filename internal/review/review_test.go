package review_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/review"
	"hex/internal/testkit/hextest"
)

func stoppedClock() time.Time { return time.Time{} }

func analyse(t testing.TB, engine review.Engine, game hexgame.Game) review.Analysis {
	t.Helper()
	a, err := review.NewAnalyst(engine, stoppedClock).Analyse(t.Context(), game, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// bruteForce finds the winner by trying everything.
func bruteForce(pos hexgame.Position, known map[string]hexgame.Side) hexgame.Side {
	if pos.Winner() != hexgame.Nobody {
		return pos.Winner()
	}
	key := fmt.Sprint(pos.Owned(hexgame.First), pos.Owned(hexgame.Second), pos.Turn(), pos.CanSwap())
	if _, ok := known[key]; !ok {
		known[key] = pos.Turn().Other()
		for _, move := range legalMoves(pos) {
			if next, _ := pos.Play(move); bruteForce(next, known) == pos.Turn() {
				known[key] = pos.Turn()
				break
			}
		}
	}
	return known[key]
}

func legalMoves(pos hexgame.Position) (moves []hexgame.Move) {
	for c := range hexgame.Cells(pos.Size()) {
		if pos.At(c) == hexgame.Nobody {
			moves = append(moves, hexgame.Place(c))
		}
	}
	if pos.CanSwap() {
		moves = append(moves, hexgame.Swap())
	}
	return moves
}

func TestWhatIsCalledProvedAgreesWithBruteForce(t *testing.T) {
	rng, lost := rand.New(rand.NewPCG(1, 1)), 0
	known := map[bool]map[string]hexgame.Side{false: {}, true: {}}
	for i := range 40 {
		swap := i%2 == 0
		game := hextest.GameWith(t, hexgame.Rules{Size: 3, Swap: swap}, "")
		for !game.Over() {
			moves := legalMoves(game.Position())
			game, _ = game.Play(moves[rng.IntN(len(moves))])
		}
		a := analyse(t, bot.NewPool(1, 0), game)
		for ply, v := range a.Verdicts {
			pos := game.At(ply).Position()
			if v.Winner != hexgame.Nobody && v.Winner != bruteForce(pos, known[swap]) {
				t.Fatalf("%v after %d moves: %v is said to have a proved win", game.Moves(), ply, v.Winner)
			}
			if next, err := pos.Play(v.Best); ply < game.Ply() &&
				(err != nil || v.Winner == pos.Turn() && bruteForce(next, known[swap]) != v.Winner) {
				t.Fatalf("%v after %d moves: %v is said to be best: %v", game.Moves(), ply, v.Best, err)
			}
		}
		if miss, missed := a.MissAt(1); swap && missed {
			t.Errorf("%v: %v is said to be better, though every opening loses", game.Moves(), miss.Better)
		}
		if turn, found := a.TurningPoint(); found && turn.Lost {
			lost++
		}
	}
	if lost < 20 {
		t.Errorf("only %d of 40 random games have a move that was proved to lose", lost)
	}
}

// An opinionated engine gives the first player the listed chance after each move, and proves nothing.
type opinionated struct {
	review.Engine
	chances []float64
	asked   int
	failAt  int
}

func (e *opinionated) Assess(_ context.Context, pos hexgame.Position, _ bot.AssessOptions) (bot.Assessment, error) {
	if e.asked++; e.asked == e.failAt {
		return bot.Assessment{}, bot.ErrBusy
	}
	chance := e.chances[pos.Stones()]
	if pos.Turn() == hexgame.Second {
		chance = 1 - chance
	}
	return bot.Assessment{Chance: chance, Best: hexgame.Place(hexgame.Cell{Letter: 5, Number: 5})}, nil
}

func (*opinionated) Solve(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error) {
	return bot.Solution{}, nil
}

const sixMoves = "a1 a2 a3 b1 b2 b3"

func TestTheTurningPointIsWhereTheLoserLastGaveUpTheLead(t *testing.T) {
	for _, c := range []struct {
		name    string
		chances []float64
		want    int
	}{
		{"the later of two", []float64{.9, .1, .7, .4, .4, .1, .1}, 3},
		{"the worst, if never ahead", []float64{.45, .3, .45, .1, .1, .05, .05}, 3},
		{"the second player's", []float64{.4, .4, .4, .4, .99, .99, .99}, 4},
		{"none in a slow slide", []float64{.5, .45, .45, .4, .4, .3, .3}, 0},
	} {
		turn, _ := analyse(t, &opinionated{chances: c.chances}, hextest.Game(t, 5, sixMoves)).TurningPoint()
		if turn.Ply != c.want || turn.Lost {
			t.Errorf("%s: %+v, want move %d and no proof", c.name, turn, c.want)
		}
	}
}

// A deepening engine has a second opinion of one position, which only a long search finds.
type deepening struct {
	opinionated
	stones int
	deep   bot.Assessment
}

func (e *deepening) Assess(ctx context.Context, pos hexgame.Position, opts bot.AssessOptions) (bot.Assessment, error) {
	if pos.Stones() == e.stones && opts.Evaluations >= 1000 {
		return e.deep, nil
	}
	return e.opinionated.Assess(ctx, pos, opts)
}

func TestTheCloserLookAtTheTurningPointOutweighsAGlanceAtItsBestReply(t *testing.T) {
	game := hextest.Game(t, 5, sixMoves)
	engine := &deepening{
		opinionated: opinionated{chances: []float64{.7, .7, .7, .45, .45, .1, .1}},
		stones:      3, deep: bot.Assessment{Chance: .75, Best: game.Moves()[3]},
	}
	a := analyse(t, engine, game)
	if turn, _ := a.TurningPoint(); turn.Ply != 3 || turn.After != .25 || a.Verdicts[4].Chance != .25 {
		t.Errorf("the turning point is %+v, in %+v", turn, a.Verdicts)
	}
}

func TestAResignationHasATurningPointOnlyIfTheEstimateAgrees(t *testing.T) {
	game, _ := hextest.Game(t, 5, sixMoves).Resign(hexgame.First)
	for last, want := range map[float64]review.Finish{.3: review.Behind, .51: review.Open, .9: review.Ahead} {
		a := analyse(t, &opinionated{chances: []float64{.9, .1, .9, .9, .9, last, last}}, game)
		if turn, found := a.TurningPoint(); found != (want == review.Behind) || a.Finish() != want {
			t.Errorf("at %v the finish is %v, and the turning point %+v", last, a.Finish(), turn)
		}
	}
}

func TestAFairOpeningAndItsSwapAreNoMisses(t *testing.T) {
	for moves, want := range map[string][]int{
		"c2 swap": nil, "c2 f6": nil, "a6 swap": nil, "f6 swap": {1}, "f1 swap": {1, 2}, "f6 d7": {1, 2}, "c2 a1": {2},
	} {
		a := analyse(t, bot.NewPool(1, 0), hextest.GameWith(t, hexgame.Rules{Size: 11, Swap: true}, moves))
		if got := missesOf(a); !slices.Equal(got, want) {
			t.Errorf("%s: the misses are %v, want %v: %+v", moves, got, want, a.Verdicts)
		}
	}
}

func missesOf(a review.Analysis) (plies []int) {
	for ply := range a.Verdicts {
		if _, missed := a.MissAt(ply); missed {
			plies = append(plies, ply)
		}
	}
	return plies
}

func TestAHandicapsExtraStonesAreNoMissesAndAreNotTriedAgain(t *testing.T) {
	game := hextest.Game(t, 5, "a1 pass a2 pass a3 b1 b2")
	a := analyse(t, &opinionated{chances: []float64{.9, .2, .7, .7, .7, .7}}, game)
	if got := missesOf(a); got != nil {
		t.Errorf("the misses are %v", got)
	}
	if first, second := a.RetryPoint(hexgame.First), a.RetryPoint(hexgame.Second); first != 6 || second != 5 {
		t.Errorf("the sides try again after %d and %d moves", first, second)
	}
}

func TestTheAnalysisAndThePuzzlesAgreeOnAHandicap(t *testing.T) {
	// On 4×4, a1 loses unless it is an extra stone, and b1 then throws the win away.
	game := hextest.Game(t, 4, "a1 pass b1 b3")
	mistakes, err := review.NewAnalyst(bot.NewPool(1, 0), stoppedClock).ProvedMistakes(t.Context(), game, hexgame.First)
	if err != nil || len(mistakes) != 1 || mistakes[0].Ply != 3 {
		t.Errorf("the proved mistakes are %+v: %v", mistakes, err)
	}
	if got := missesOf(analyse(t, bot.NewPool(1, 0), game)); !slices.Equal(got, []int{3}) {
		t.Errorf("the misses are %v", got)
	}
}

func TestTheRetryPointIsTheSidesOwnTurn(t *testing.T) {
	for _, c := range []struct {
		name    string
		chances []float64
		side    hexgame.Side
		want    int
	}{
		{"before the turning point", []float64{.9, .1, .7, .4, .4, .1, .1}, hexgame.First, 2},
		{"the second player's", []float64{.4, .4, .4, .4, .99, .99, .99}, hexgame.Second, 3},
		{"where a slow slide was last open", []float64{.5, .45, .45, .39, .39, .3, .3}, hexgame.First, 2},
		{"where a hopeless game stood best", []float64{.9, .9, .8, .8, .9, .9, .9}, hexgame.Second, 3},
	} {
		a := analyse(t, &opinionated{chances: c.chances}, hextest.Game(t, 5, sixMoves))
		if got := a.RetryPoint(c.side); got != c.want {
			t.Errorf("%s: after %d moves, want %d", c.name, got, c.want)
		}
	}
}

func TestProvedMistakesAreThoseOfBruteForce(t *testing.T) {
	rng, found, known := rand.New(rand.NewPCG(2, 2)), 0, map[string]hexgame.Side{}
	analyst := review.NewAnalyst(bot.NewPool(1, 0), stoppedClock)
	for range 20 {
		game, want := hextest.Game(t, 3, ""), []int{}
		for !game.Over() {
			before, moves := game.Position(), legalMoves(game.Position())
			game, _ = game.Play(moves[rng.IntN(len(moves))])
			if game.LastMover() == hexgame.First && bruteForce(before, known) != bruteForce(game.Position(), known) {
				want = slices.Insert(want, 0, game.Ply())
			}
		}
		mistakes, err := analyst.ProvedMistakes(t.Context(), game, hexgame.First)
		if err != nil || !slices.EqualFunc(mistakes, want, func(m review.Miss, ply int) bool {
			better, _ := game.At(ply - 1).Position().Play(m.Better)
			return m.Ply == ply && bruteForce(better, known) == hexgame.First
		}) {
			t.Errorf("%v: %+v, want moves %v: %v", game.Moves(), mistakes, want, err)
		}
		found += len(mistakes)
	}
	if found < 10 {
		t.Errorf("only %d mistakes in 20 random games", found)
	}
}

// A counting engine counts the searches for the engine's view.
type counting struct {
	review.Engine
	asked int
}

func (e *counting) Analyse(context.Context, hexgame.Position, bot.AnalyseOptions) (bot.Analysis, error) {
	e.asked++
	return bot.Analysis{}, nil
}

func TestAViewIsRememberedByPositionAtItsDeepest(t *testing.T) {
	engine := &counting{}
	analyst := review.NewAnalyst(engine, stoppedClock)
	for _, c := range []struct {
		swap               bool
		moves              string
		depth, got, search int
	}{
		{false, "a1 b2 c3", 1, 1, 1}, {false, "c3 b2 a1", 1, 1, 1}, {false, "a1 b2 c3", 2, 2, 2},
		{false, "a1 b2 c3", 1, 2, 2}, {false, "a1 b2 c3 pass", 1, 1, 3},
		{false, "", 1, 1, 4}, {true, "", 1, 1, 5}, {false, "a1", 1, 1, 6}, {true, "a1", 1, 1, 7},
	} {
		pos := hextest.GameWith(t, hexgame.Rules{Size: 5, Swap: c.swap}, c.moves).Position()
		if view, err := analyst.Look(t.Context(), pos, c.depth); view.Depth != c.got || engine.asked != c.search {
			t.Errorf("%+v: depth %d after %d searches: %v", c, view.Depth, engine.asked, err)
		}
	}
}

func TestAFirstViewDoesNotWaitForADeepOne(t *testing.T) {
	pool, pos := bot.NewPool(2, 0), hextest.Game(t, 3, "a1 a2").Position()
	started, release := make(chan struct{}), make(chan struct{})
	// A search first reads its clock when it has a worker.
	held := sync.OnceValue(func() time.Time { close(started); <-release; return time.Time{} })
	var deep sync.WaitGroup
	deep.Go(func() { _, _ = review.NewAnalyst(pool, held).Look(t.Context(), pos, review.MaxDepth) })
	<-started
	analyst := review.NewAnalyst(pool, stoppedClock)
	if _, err := analyst.Look(t.Context(), pos, 2); !errors.Is(err, bot.ErrBusy) {
		t.Errorf("a second deep look: %v", err)
	}
	if _, err := analyst.Look(t.Context(), pos, 1); err != nil {
		t.Errorf("a first look: %v", err)
	}
	close(release)
	deep.Wait()
}

func TestAGameThatGainsAMoveIsNotSearchedAgain(t *testing.T) {
	engine := &opinionated{chances: slices.Repeat([]float64{.5}, 8)}
	analyst := review.NewAnalyst(engine, stoppedClock)
	for _, moves := range []string{sixMoves, sixMoves + " c1"} {
		if _, err := analyst.Analyse(t.Context(), hextest.Game(t, 5, moves), func(int) {}); err != nil {
			t.Fatal(err)
		}
	}
	if engine.asked > 10 { // the solver's reach moves with the end, which changes the effort for one
		t.Errorf("%d searches for 8 positions", engine.asked)
	}
}

func TestAnInterruptedAnalysisGoesOnAndIsThenKnown(t *testing.T) {
	engine := &opinionated{chances: slices.Repeat([]float64{.5}, 7), failAt: 4}
	analyst, game := review.NewAnalyst(engine, stoppedClock), hextest.Game(t, 5, sixMoves)
	var progress []int
	note := func(done int) { progress = append(progress, done) }
	if _, err := analyst.Analyse(t.Context(), game, note); !errors.Is(err, bot.ErrBusy) {
		t.Fatalf("with a busy engine: %v", err)
	}
	if _, known := analyst.Known(game); known {
		t.Error("half an analysis is known")
	}
	if _, err := analyst.Analyse(t.Context(), game, note); err != nil ||
		!slices.Equal(progress, []int{0, 1, 2, 3, 3, 4, 5, 6, 7}) {
		t.Errorf("progress %v, %v", progress, err)
	}
	if a, known := analyst.Known(game); !known || len(a.Verdicts) != 7 || engine.asked != 8 {
		t.Errorf("%d verdicts from %d searches", len(a.Verdicts), engine.asked)
	}
}

func TestASlowerRequestDoesNotUndoAFinishedAnalysis(t *testing.T) {
	analyst := review.NewAnalyst(&opinionated{chances: slices.Repeat([]float64{.5}, 7)}, stoppedClock)
	game := hextest.Game(t, 5, sixMoves)
	_, err := analyst.Analyse(t.Context(), game, func(done int) {
		if done == 0 {
			_, _ = analyst.Analyse(t.Context(), game, func(int) {})
		}
		if _, known := analyst.Known(game); !known {
			t.Errorf("it is unfinished again after %d positions", done)
		}
	})
	if err != nil {
		t.Error(err)
	}
}

// BenchmarkAnalysis analyses sixty moves of Medium against itself, a game full of mistakes.
func BenchmarkAnalysis(b *testing.B) {
	var game hexgame.Game
	for seed := uint64(0); game.Ply() < 60; seed++ {
		for game = hextest.Game(b, 11, "c2"); !game.Over() && game.Ply() < 60; {
			choice, _ := bot.Choose(
				b.Context(),
				game.Position(),
				bot.Options{Level: bot.Medium, Seed: seed, Now: stoppedClock},
			)
			game, _ = game.Play(choice.Move)
		}
	}
	for b.Loop() {
		analyse(b, bot.NewPool(1, 0), game)
	}
}

// BenchmarkFirstView gives the engine's first answer, and the slowest, for the positions of a game by Expert.
func BenchmarkFirstView(b *testing.B) {
	for _, size := range []int{11, 19} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			game := hextest.Game(b, size, "")
			for !game.Over() {
				choice, _ := bot.Choose(b.Context(), game.Position(), bot.Options{Level: bot.Expert, Now: stoppedClock})
				game, _ = game.Play(choice.Move)
			}
			var slowest time.Duration
			for ply := 0; b.Loop(); ply = (ply + 1) % game.Ply() {
				// With a stopped clock the search does all of its work, and is not cut short.
				analyst, start := review.NewAnalyst(bot.NewPool(1, 0), stoppedClock), time.Now()
				if _, err := analyst.Look(b.Context(), game.At(ply).Position(), 1); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
			b.ReportMetric(float64(game.Ply()), "positions")
		})
	}
}
