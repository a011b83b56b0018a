package bot_test

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// solvedRows reads a table of solved positions, whose first column is the size.
func solvedRows(t testing.TB, name string) map[int][][]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "shared", "positions", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("shared data: %s is absent", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	bySize := map[int][][]string{}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		size, err := strconv.Atoi(fields[0])
		if err != nil {
			t.Fatal(err)
		}
		bySize[size] = append(bySize[size], fields[1:])
	}
	return bySize
}

// countWinningMoves counts the solved positions in which the bot keeps the win.
func countWinningMoves(t testing.TB, size int, rows [][]string, opts bot.Options) (right int) {
	for _, row := range rows {
		got := chooseWith(t, hextest.Game(t, size, row[0]), opts).Move
		if slices.Contains(hextest.Moves(t, row[1]), got) {
			right++
		} else {
			t.Logf("size %d, %s: played %v, not one of %s", size, row[0], got, row[1])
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

func winningOpening(t testing.TB, size int) func(hexgame.Cell) bool {
	winning := hextest.Moves(t, solvedRows(t, "first-moves.tsv")[size][0][0])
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
	rows := solvedRows(t, "solved.tsv")[7]
	if right := countWinningMoves(t, 7, rows, brief(bot.Master, 1)); right < len(rows)*9/10 {
		t.Errorf("%d right of %d", right, len(rows))
	}
}

func TestMasterSwapsTheWinningOpeningsOfSmallBoards(t *testing.T) {
	for size := 3; size <= 7; size++ {
		if right := countRightSwaps(t, size, winningOpening(t, size), brief(bot.Master, 1)); right < size*size*85/100 {
			t.Errorf("size %d: %d right", size, right)
		}
	}
}

func BenchmarkSolvedPositions(b *testing.B) {
	opts := bot.Options{Level: bot.Master, Seed: 1, Time: 400 * time.Millisecond, Evaluations: math.MaxInt}
	for b.Loop() {
		var right, asked int
		for size, rows := range solvedRows(b, "solved.tsv") {
			right, asked = right+countWinningMoves(b, size, rows, opts), asked+len(rows)
		}
		b.ReportMetric(float64(right), "right")
		b.ReportMetric(float64(asked), "positions")
	}
}

func BenchmarkSwapDecisions(b *testing.B) {
	measure := func(b *testing.B, size int, should func(hexgame.Cell) bool) {
		for b.Loop() {
			b.ReportMetric(float64(countRightSwaps(b, size, should, bot.Options{Level: bot.Master, Seed: 1, Now: stoppedClock})), "right")
			b.ReportMetric(float64(size*size), "openings")
		}
	}
	b.Run("7x7", func(b *testing.B) { measure(b, 7, winningOpening(b, 7)) })
	b.Run("11x11", func(b *testing.B) { measure(b, 11, worthSwappingOn11) })
}
