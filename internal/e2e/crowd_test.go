//go:build linux

package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/testkit/webtest"
)

// randomReview is the address of an analysis that the server has not made before.
func randomReview(size, moves int, rng *rand.Rand) string {
	var names []string
	for _, cell := range shuffledCells(size, rng)[:moves] {
		names = append(names, cell.String())
	}
	return fmt.Sprintf("/review?size=%d&moves=%s&analyse=on", size, strings.Join(names, ","))
}

func shuffledCells(size int, rng *rand.Rand) []hexgame.Cell {
	cells := slices.Collect(hexgame.Cells(size))
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// BenchmarkCrowd times a page an iteration, while twenty people wait for Master and four analyse games.
func BenchmarkCrowd(b *testing.B) {
	server := startServer(b, "--metrics-addr", "127.0.0.1:0")
	ctx, stop := context.WithCancel(b.Context())
	var crowd sync.WaitGroup
	var replies, weaker, busy atomic.Int64
	for i := range 24 {
		browser, rng := server.client(), rand.New(rand.NewPCG(uint64(i), 0))
		crowd.Go(func() {
			for ctx.Err() == nil {
				if i >= 20 {
					browser.Open(randomReview(11, 30, rng))
					continue
				}
				game := browser.Open("/?difficulty=master").Press("New game")
				switch status := game.Play(shuffledCells(11, rng)[0].String()).Status(); {
				case strings.Contains(status, "less time"):
					weaker.Add(1)
				case strings.Contains(status, "busy"):
					busy.Add(1)
				default:
					replies.Add(1)
				}
			}
		})
	}
	queueFormed := func() bool { return server.metric("hex_searches_waiting") >= 18 }
	await(b, queueFormed, func() string { return "no queue formed" })

	visitor := webtest.NewClient(b, server.origin(), &http.Transport{})
	visitor.Header.Set("Accept-Encoding", "gzip")
	pages := []string{"/", "/rooms", "/rules", "/learn/bridge/1", "/review?size=11&moves=c2,f6"}
	var delays []time.Duration
	for pace := time.Tick(23 * time.Millisecond); b.Loop(); <-pace {
		began := time.Now()
		repeatable{client: visitor, method: http.MethodGet, address: pages[len(delays)%len(pages)]}.send()
		delays = append(delays, time.Since(began))
	}
	stop()
	crowd.Wait()

	reportDelays(b, delays)
	b.ReportMetric(slices.Max(delays).Seconds()*1000, "max-ms")
	b.ReportMetric(float64(replies.Load()), "replies")
	b.ReportMetric(float64(weaker.Load()), "hurried")
	b.ReportMetric(float64(busy.Load()), "busy")
	b.ReportMetric(server.megabytes("VmHWM"), "peak-MB")
}

func reportDelays(b *testing.B, delays []time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(delays, 50), "p50-ms")
	b.ReportMetric(percentile(delays, 99), "p99-ms")
}

// percentile is in milliseconds. It sorts the delays.
func percentile(delays []time.Duration, percent int) float64 {
	slices.Sort(delays)
	return delays[len(delays)*percent/100].Seconds() * 1000
}
