package bot_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

var solvedFile = flag.String("solved", "",
	"a table for the benchmarks: a header, then size, moves and winning moves on each line, with tabs between")

// A solvedPosition is one that the side to move wins.
type solvedPosition struct {
	game    hexgame.Game
	winning []hexgame.Move
}

// readSolved returns the positions of one size from the file that -solved names.
func readSolved(b *testing.B, size int) (positions []solvedPosition) {
	b.Helper()
	if *solvedFile == "" {
		b.Skip("-solved is not given")
	}
	text, err := os.ReadFile(*solvedFile)
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Split(line, "\t"); len(fields) >= 3 && fields[0] == strconv.Itoa(size) {
			positions = append(positions, solvedPosition{hextest.Game(b, size, fields[1]), hextest.Moves(b, fields[2])})
		}
	}
	if len(positions) == 0 {
		b.Fatalf("%s has no position of size %d", *solvedFile, size)
	}
	return positions
}

// solvedSizes are those that the file must have.
var solvedSizes = []int{7, 9, 11}

// solveRandom scatters stones, and has the solver pick n positions in which few of the moves win.
func solveRandom(t *testing.T, size, stones, n int) (positions []solvedPosition) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 * n {
		g := hextest.Game(t, size, "")
		empty := g.Position().Owned(hexgame.Nobody)
		for _, i := range rng.Perm(len(empty))[:stones] {
			g, _ = g.Play(hexgame.Place(empty[i])) // a game that is already over is dropped below
		}
		got := solveWith(t, g, everyMove)
		if wins := len(got.WinningMoves); len(got.Undecided) == 0 && wins > 0 && wins <= size/2 {
			positions = append(positions, solvedPosition{g, got.WinningMoves})
		}
		if len(positions) == n {
			return positions
		}
	}
	t.Fatalf("found only %d of %d positions", len(positions), n)
	return nil
}

// countWinningMoves counts the positions in which the bot keeps the win.
func countWinningMoves(t testing.TB, positions []solvedPosition, opts bot.Options) (right int) {
	for _, p := range positions {
		if got := chooseWith(t, p.game, opts).Move; slices.Contains(p.winning, got) {
			right++
		} else {
			t.Logf("size %d, %v: played %v, not one of %v", p.game.Rules().Size, p.game.Moves(), got, p.winning)
		}
	}
	return right
}

// countRightSwaps counts the openings that the bot swaps if and only if it should.
func countRightSwaps(t testing.TB, size int, should func(hexgame.Cell) bool, opts bot.Options) (right int) {
	var wrong []hexgame.Cell
	for c := range hexgame.Cells(size) {
		g := hextest.GameWith(t, hexgame.Rules{Size: size, Swap: true}, c.String())
		if chooseWith(t, g, opts).Move.IsSwap() != should(c) {
			wrong = append(wrong, c)
		}
	}
	t.Logf("size %d: wrong about %v", size, wrong)
	return size*size - len(wrong)
}

// winningOpenings are known results, by board size. The solver's tests prove them up to 6×6.
var winningOpenings = map[int]string{
	2: "b1 a2",
	3: "c1 a2 b2 c2 a3",
	4: "d1 c2 b3 a4",
	5: "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5",
	6: "f1 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 a6",
	7: "g1 c2 e2 f2 g2 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 a6 b6 c6 e6 a7",
}

func winningOpening(t testing.TB, size int) func(hexgame.Cell) bool {
	winning := hextest.Moves(t, winningOpenings[size])
	return func(c hexgame.Cell) bool { return slices.Contains(winning, hexgame.Place(c)) }
}

// worthSwappingOn11 is KataHex's estimate: all but a1 to j1, a2 to i2, a3, k3
// and their half-turn twins.
func worthSwappingOn11(c hexgame.Cell) bool {
	if c.Number > 6 {
		c = hexgame.Cell{Letter: 12 - c.Letter, Number: 12 - c.Number}
	}
	return !(c.Number == 1 && c.Letter <= 10 || c.Number == 2 && c.Letter <= 9 || c.Number == 3 && c.Letter%10 == 1)
}

func TestMasterKeepsTheWinInSolvedPositions(t *testing.T) {
	const positions = 20
	if right := countWinningMoves(t, solveRandom(t, 7, 14, positions), brief(bot.Master, 1)); right < positions*9/10 {
		t.Errorf("%d right of %d", right, positions)
	}
}

func TestMasterSwapsTheWinningOpeningsOfSmallBoards(t *testing.T) {
	for size := 3; size <= 7; size++ {
		right := countRightSwaps(t, size, winningOpening(t, size), brief(bot.Master, 1))
		if right < size*size {
			t.Errorf("size %d: %d right", size, right)
		}
	}
}

func BenchmarkSolvedPositions(b *testing.B) {
	opts := bot.Options{Level: bot.Master, Seed: 1, Time: 400 * time.Millisecond, Evaluations: math.MaxInt}
	for b.Loop() {
		var right, asked int
		for _, size := range solvedSizes {
			positions := readSolved(b, size)
			right += countWinningMoves(b, positions, opts)
			asked += len(positions)
		}
		b.ReportMetric(float64(right), "right")
		b.ReportMetric(float64(asked), "positions")
	}
}

func BenchmarkSwapDecisions(b *testing.B) {
	opts := bot.Options{Level: bot.Master, Seed: 1, Now: stoppedClock}
	measure := func(b *testing.B, size int, should func(hexgame.Cell) bool) {
		for b.Loop() {
			b.ReportMetric(float64(countRightSwaps(b, size, should, opts)), "right")
			b.ReportMetric(float64(size*size), "openings")
		}
	}
	b.Run("7x7", func(b *testing.B) { measure(b, 7, winningOpening(b, 7)) })
	b.Run("11x11", func(b *testing.B) { measure(b, 11, worthSwappingOn11) })
}
