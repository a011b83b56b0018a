//go:build linux

package e2e

import (
	"net/http"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"hex/hexgame"
)

const movesPerSecond = 1000

// loadGames is 10,000, or as many as one process may have files open for.
func loadGames(b *testing.B) int {
	var files unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NOFILE, &files); err != nil {
		b.Fatal(err)
	}
	const forPosts = 300
	return int(min(10_000, (files.Cur-forPosts)/2))
}

// BenchmarkLoad plays one move an iteration, on a schedule that does not wait
// for the server. A delay counts from when the move was due, so a stall is not hidden.
func BenchmarkLoad(b *testing.B) {
	server := startServer(b, "--rate-limit", "0")
	transport := &http.Transport{MaxIdleConnsPerHost: 250, MaxConnsPerHost: 250}
	games := make([]*loadGame, loadGames(b))
	var opening errgroup.Group
	opening.SetLimit(16)
	for i := range games {
		opening.Go(func() (err error) {
			games[i], err = newLoadGame(server, transport)
			return err
		})
	}
	if err := opening.Wait(); err != nil {
		b.Fatal(err)
	}
	cells := slices.Collect(hexgame.Cells(11))

	var (
		moving sync.WaitGroup
		mu     sync.Mutex
		delays []time.Duration
		// warm leaves out each game's first move, during which the server first touches much of its memory.
		warm   []time.Duration
		failed atomic.Bool
	)
	// This process's own collector would be counted as the server's delay.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	began, cpuBefore := time.Now(), server.cpu()
	for n := 0; b.Loop() && n < 100*len(games) && !failed.Load(); n++ {
		due := began.Add(time.Duration(n) * time.Second / movesPerSecond)
		<-time.After(time.Until(due))
		moving.Go(func() {
			arrived, err := games[n%len(games)].move(cells)
			if err != nil && !failed.Swap(true) {
				b.Error(err)
			}
			mu.Lock()
			defer mu.Unlock()
			delays = append(delays, arrived.Sub(due))
			if n >= len(games) {
				warm = append(warm, arrived.Sub(due))
			}
		})
	}
	moving.Wait()

	b.ReportMetric(float64(len(delays))/time.Since(began).Seconds(), "moves/s")
	reportDelays(b, delays)
	if len(warm) > 0 {
		b.ReportMetric(percentile(warm, 99), "warm-p99-ms")
	}
	b.ReportMetric(server.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(float64(len(games)), "games")
	b.ReportMetric((server.cpu()-cpuBefore).Seconds()/time.Since(began).Seconds(), "cores")
}
