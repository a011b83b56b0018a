//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/testkit/webtest"
)

const (
	loadGames      = 2000
	movesPerSecond = 300
)

// A loadGame is a room whose two players both hold a stream open.
type loadGame struct {
	address  string
	players  [2]*webtest.Client
	revision int // before the first move
	// reached is, for each player, the latest revision that their stream brought.
	reached [2]chan int
	turn    sync.Mutex
	ply     int
}

func newLoadGame(server *server, transport http.RoundTripper) *loadGame {
	g := &loadGame{}
	for i := range g.players {
		g.players[i] = webtest.NewClient(server.t, server.origin(), transport)
	}
	g.address = g.players[0].Open("/rooms").Press("Create room", "clock", "30+20").Address()
	page := g.players[1].Open(g.address).Press("Join game")
	g.revision, _ = strconv.Atoi(page.Find("#board").AttrOr("data-revision", ""))
	for i, player := range g.players {
		stream := player.Listen(page.StreamAddress())
		g.reached[i] = make(chan int, 121)
		go watchRevisions(stream, g.reached[i])
		g.players[i] = player.AsScript()
		g.players[i].Header.Set("Accept-Encoding", "gzip") // set by hand, the answer is left packed
	}
	return g
}

// watchRevisions reads with no copying, since this process shares its cores with the server.
func watchRevisions(stream *webtest.Stream, reached chan<- int) {
	revision := 0
	for line := range stream.Lines() {
		if _, rest, found := bytes.Cut(line, []byte(`data-revision="`)); found {
			digits, _, _ := bytes.Cut(rest, []byte(`"`))
			revision, _ = strconv.Atoi(string(digits))
		} else if len(line) == 0 && revision > 0 { // the event is whole
			reached <- revision
			revision = 0
		}
	}
}

// move posts the next move as the script would, and returns when the opponent's stream has brought it.
func (g *loadGame) move(cells []hexgame.Cell) (arrived time.Time, err error) {
	g.turn.Lock()
	defer g.turn.Unlock()
	mover, before := g.ply%2, g.revision+g.ply
	form := url.Values{"cell": {cells[g.ply].String()}, "revision": {strconv.Itoa(before)}}
	g.ply++

	posted := make(chan error, 1)
	go func() {
		response, err := g.players[mover].Do(http.MethodPost, g.address, form)
		if err == nil {
			_, err = io.Copy(io.Discard, response.Body)
			if response.Body.Close(); response.StatusCode != http.StatusOK {
				err = fmt.Errorf("a move was answered %s", response.Status)
			}
		}
		posted <- err
	}()
	for timeout := time.After(waitLimit); ; {
		select {
		case revision := <-g.reached[1-mover]:
			if revision > before {
				arrived = time.Now()
				return arrived, <-posted
			}
		case <-timeout:
			return arrived, fmt.Errorf("a move never arrived: %v", <-posted)
		}
	}
}

// BenchmarkLoad plays one move an iteration, on a schedule that does not wait
// for the server. A delay counts from when the move was due, so a stall is not hidden.
func BenchmarkLoad(b *testing.B) {
	server := startServer(b, "--rate-limit", "0")
	transport := &http.Transport{MaxIdleConnsPerHost: 100}
	games := make([]*loadGame, loadGames)
	for i := range games {
		games[i] = newLoadGame(server, transport)
	}
	cells := slices.Collect(hexgame.Cells(11))

	var (
		moving sync.WaitGroup
		mu     sync.Mutex
		delays []time.Duration
		failed atomic.Bool
	)
	// This process's own collector would be counted as the server's delay.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	began := time.Now()
	for n := 0; b.Loop() && n < 100*loadGames && !failed.Load(); n++ {
		due := began.Add(time.Duration(n) * time.Second / movesPerSecond)
		<-time.After(time.Until(due))
		moving.Go(func() {
			arrived, err := games[n%loadGames].move(cells)
			if err != nil && !failed.Swap(true) {
				b.Error(err)
			}
			mu.Lock()
			defer mu.Unlock()
			delays = append(delays, arrived.Sub(due))
		})
	}
	moving.Wait()

	b.ReportMetric(float64(len(delays))/time.Since(began).Seconds(), "moves/s")
	reportDelays(b, delays)
	b.ReportMetric(server.megabytes("VmHWM"), "peak-MB")
}
