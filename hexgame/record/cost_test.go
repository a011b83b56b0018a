//go:build !race

// The race detector makes sync.Pool drop what it is given, which distorts every count here.

package record_test

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
)

// A costlyInput is a start, and then one piece repeated until the input is full. A %d in the piece counts up.
type costlyInput struct {
	name, start, piece string
	// most limits the repeats, for an input that must stay below the limit of games to be costly.
	most int
}

func (c costlyInput) text(size int) string {
	var text strings.Builder
	text.WriteString(c.start)
	for i := 0; c.most == 0 || i < c.most; i++ {
		piece := strings.ReplaceAll(c.piece, "%d", fmt.Sprint(i))
		if text.Len()+len(piece) > size {
			break
		}
		text.WriteString(piece)
	}
	return text.String()
}

// longGame fills the first n cells of the largest board. The format of a move is given its colour and its cell.
func longGame(n int, format string) string {
	var text strings.Builder
	for c := range hexgame.Cells(hexgame.MaxSize) {
		if i := (c.Number-1)*hexgame.MaxSize + c.Letter - 1; i < n {
			fmt.Fprintf(&text, format, "BW"[i%2], c)
		}
	}
	return text.String()
}

var costlyInputs = []costlyInput{
	{"many trees", "", "(;SZ[19];B[a1])", record.MaxGames},
	{"many faulty trees", "", "(;B[z])", record.MaxGames},
	{"too many trees", "", "(;B[a1])", 0},
	{"long trees", "", "(;SZ[19]" + longGame(340, ";%c[%v]") + ")", 0},
	{"many long trees", "", "(;SZ[19]" + longGame(40, ";%c[%v]") + ")", record.MaxGames},
	{"many timed trees", "", "(;SZ[19]" + longGame(30, ";%c[%v]%[1]cL[1]") + ")", record.MaxGames},
	{"many long names", "", "(;PB[" + strings.Repeat("\xe9", 200) + "]PW[" + strings.Repeat("\x80", 200) + "])", 0},
	{"Little Golem", "", "(;EV[hex.ch.1]PB[one]SZ[13]SO[littlegolem]" + strings.Repeat(";W[aa];B[bb]", 50) + ")\n", 0},
	{"one endless tree", "(;", "B[a1];", 0},
	{"brackets in a comment", "(;C[", "]", 0},
	{"escapes in comments", "(;", "C[" + strings.Repeat(`\]`, 30000) + "]", 0},
	{"a comment in Latin-1", "(;GC[", "\x80", 0},
	{"a long property name", "(;B[a1]", "Aa", 0},
	{"long property names", "(;B[a1]", strings.Repeat("Aa", 30000) + "[]", 0},
	{"raw names", "(;SO[littlegolem]", "PB[]", 0},
	{"wide variations", "(;B[a1]", "(;W[a2])", 0},
	{"deep variations", "(;B[a1]", strings.Repeat("(;W[a2]", 1999) + strings.Repeat(")", 1999), 0},
	{"empty nodes", "(;GM[11]", ";", record.MaxNodes - 1},
	{"a comb", "(;GM[11]", "(;)(;", record.MaxNodes/2 - 1},
	{"empty properties", "(;GM[11]", "X[]Y[]", record.MaxNodes},
	{"passes with times", "(;GM[11]", ";B[]BL[1]", record.MaxNodes - 1},
	{"stones taken away", "(;GM[11]SZ[19]" + longGame(340, ";%c[%v]"), ";AB[a1]", record.MaxNodes - 400},
	{"unfinished trees", "[", "(;", 0},

	{"many lists", "", "a1 1-0\n", record.MaxGames},
	{"many lists on a line", "", "1.a1 b2 ", record.MaxGames},
	{"too many lists", "", "1.a1 b2 ", 0},
	{"long lists", "", "1." + longGame(340, "%[2]v") + "\n", 0},
	{"many long lists", "", "1." + longGame(150, "%[2]v") + " ", record.MaxGames},
	{"many faulty lists", "", "1." + strings.Repeat("a1", 205) + " ", record.MaxGames},
	{"one endless list", "", "a1 ", 0},
	{"one endless word", "", "a1", 0},
	{"a move on each line", "", "a1\n", 0},
	{"a word on each line", "", "xyz\n", 0},
	{"open remarks", "", "(", 0},
	{"remarks", "", "(swap)", 0},
	{"addresses", "", "://a ", 0},
	{"who played", "", "I play ", 0},

	{"many links", "", "#2,%d ", record.MaxGames},
	{"many review links", "", "?moves=%d ", record.MaxGames},
	{"too many links", "", "#2,%d ", 0},
	{"long links", "", "#19r%d," + longGame(340, "%[2]v") + " ", 0},
	{"many long links", "", "#19r%d," + longGame(150, "%[2]v") + " ", record.MaxGames},
	{"links in one word", "", "board/#11,a1'", 0},
	{"a wrapped link", "board/#11,", "a1\n", 0},
	{"a long query", "review?moves=a1", "&a=b", 0},
	{"many parameters", "review?moves=a1", "&%d=b", 0},
	{"empty parameters", "review?moves=a1", "&a", 0},
	{"escapes", "", "%25", 0},
	{"query marks", "", "?a=b", 0},
	{"pairs", "", "a=b ", 0},
	{"empty review links", "", "review?", 0},
}

// 128 KB can hold the most games that are allowed, and their readings alone take 13 MB.
func TestASmallInputAllocatesLittleEvenAtWorst(t *testing.T) {
	for _, c := range costlyInputs {
		limit := uint64(45 << 20)
		if strings.HasPrefix(c.name, "too many") {
			limit = 10 << 20
		}
		text := c.text(128 << 10)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := record.Read(strings.NewReader(text), record.Options{})
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > limit {
			t.Errorf("%s: %d MB were allocated, with the error %v", c.name, allocated>>20, err)
		}
	}
}

// readWhole builds every tree of a text, as the import page does.
func readWhole(text string) {
	trees, err := record.ReadTrees(strings.NewReader(text), record.Options{})
	for i := 0; err == nil && i < trees.Len(); i++ {
		if tree := trees.At(i).Tree; tree != nil {
			tree.Losses(record.FormatLink)
		}
	}
}

// BenchmarkRead would show any time that is worse than linear. Besides all that a read
// allocates, it reports how far the heap grew, garbage included and the input left out.
func BenchmarkRead(b *testing.B) {
	benchmarkCostlyInputs(b, func(text string) { _, _ = record.Read(strings.NewReader(text), record.Options{}) })
}

func BenchmarkReadTrees(b *testing.B) { benchmarkCostlyInputs(b, readWhole) }

func benchmarkCostlyInputs(b *testing.B, read func(text string)) {
	for _, size := range []int{128 << 10, record.MaxBytes} {
		for _, c := range costlyInputs {
			b.Run(fmt.Sprintf("%dKB/%s", size>>10, c.name), func(b *testing.B) {
				text := c.text(size)
				b.ReportAllocs()
				growth := heapGrowthDuring(func() {
					for b.Loop() {
						read(text)
					}
				})
				b.ReportMetric(float64(growth), "peak-B")
			})
		}
	}
}

// heapGrowthDuring samples the heap while work runs, and once when it ends.
func heapGrowthDuring(work func()) uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	heap := func() uint64 {
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	start := heap()
	done, growth := make(chan struct{}), make(chan uint64)
	go func() {
		peak, ticks := start, time.Tick(200*time.Microsecond)
		for {
			select {
			case <-ticks:
				peak = max(peak, heap())
			case <-done:
				growth <- max(peak, heap()) - start
				return
			}
		}
	}()
	work()
	close(done)
	return <-growth
}
