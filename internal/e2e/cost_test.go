//go:build linux

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"sync"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// A repeatable is a request that can be sent over and over, since it keeps no new cookies.
type repeatable struct {
	client          *webtest.Client
	method, address string
	form            url.Values
}

// halfwayMove is the script's request for a move on a half-full board, between two people.
func halfwayMove(server *server, transport http.RoundTripper, size int) repeatable {
	browser := webtest.NewClient(server.t, server.origin(), transport).AsScript()
	page := browser.Open(fmt.Sprintf("/?opponent=human&size=%d", size))
	cells := shuffledCells(size, rand.New(rand.NewPCG(1, 1)))
	for _, cell := range cells[:len(cells)/2] {
		page = page.Play(cell.String()).Answered(http.StatusOK)
	}
	for name, value := range browser.Cookies() {
		browser.Header.Set("Cookie", browser.Header.Get("Cookie")+name+"="+value+"; ")
	}
	browser.HTTP.Jar = nil
	browser.Header.Set("Accept-Encoding", "gzip") // set by hand, the answer is left packed
	address, form := page.MoveForm(cells[len(cells)/2].String())
	form.Set("shown", page.Shown())
	return repeatable{browser, http.MethodPost, address, form}
}

// send returns the size of the answer's body as sent.
func (r repeatable) send() int64 {
	response, err := r.client.Do(r.method, r.address, r.form)
	if err != nil {
		r.client.T.Error(err)
		return 0
	}
	defer response.Body.Close()
	size, err := io.Copy(io.Discard, response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		r.client.T.Errorf("%s was answered %s, %v", r.address, response.Status, err)
	}
	return size
}

// cost returns the server's processor time for each of many requests. They come
// on several connections, or waking the server would be most of a cheap one's cost.
func (r repeatable) cost(server *server) time.Duration {
	const connections, each = 8, 100
	before := server.cpu()
	var sending sync.WaitGroup
	for range connections {
		sending.Go(func() {
			for range each {
				r.send()
			}
		})
	}
	sending.Wait()
	return (server.cpu() - before) / (connections * each)
}

// BenchmarkMoveCost takes turns between a move and /healthz, so that both meet the same conditions.
func BenchmarkMoveCost(b *testing.B) {
	server := startServer(b, "--rate-limit", "0")
	transport := &http.Transport{MaxIdleConnsPerHost: 100}
	health := repeatable{
		client: webtest.NewClient(b, server.origin(), transport), method: http.MethodGet, address: "/healthz",
	}
	for _, size := range []int{7, 11, 15, 19} {
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			move := halfwayMove(server, transport, size)
			var moves, healths time.Duration
			for b.Loop() {
				moves += move.cost(server)
				healths += health.cost(server)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(moves)/float64(healths), "x-healthz")
			b.ReportMetric(moves.Seconds()*1e6/float64(b.N), "CPU-µs")
			b.ReportMetric(float64(moves)/float64(b.N*size*size), "ns/cell")
			b.ReportMetric(float64(move.send()), "bytes")
		})
	}
}

// BenchmarkStart times a new server from its launch to its first game page.
func BenchmarkStart(b *testing.B) {
	hex(b) // builds it
	var slowest time.Duration
	var most float64
	for b.Loop() {
		began := time.Now()
		server := startServer(b)
		server.client().Open("/").Answered(http.StatusOK)
		slowest, most = max(slowest, time.Since(began)), max(most, server.megabytes("VmRSS"))
		server.kill()
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(most, "idle-MB")
}
