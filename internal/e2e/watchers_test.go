//go:build linux

package e2e

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"hex/hexgame"
)

func mustMove(b *testing.B, game *loadGame, size int) {
	if _, err := game.move(slices.Collect(hexgame.Cells(size))); err != nil {
		b.Fatal(err)
	}
}

// watchedGame returns a function that plays one move, and gives the server's CPU time until all have seen it.
func watchedGame(b *testing.B, server *server, watchers int, changes bool) func() time.Duration {
	game, err := newLoadGame(server, http.DefaultTransport)
	if err != nil {
		b.Fatal(err)
	}
	for range 40 {
		mustMove(b, game, 11)
	}
	crowd := make([]*follower, watchers)
	for i := range crowd {
		if crowd[i], err = follow(server, game.room, "", changes); err != nil {
			b.Fatal(err)
		}
	}
	return func() time.Duration {
		before := server.cpu()
		mustMove(b, game, 11)
		for _, watcher := range crowd {
			if _, err := watcher.await(joinedRevision + game.ply - 1); err != nil {
				b.Fatal(err)
			}
		}
		return server.cpu() - before
	}
}

// BenchmarkWatchers takes turns between watchers who are sent changes, and ones
// who ask as the first release's script did. Give it at most 60 iterations.
func BenchmarkWatchers(b *testing.B) {
	for _, watchers := range []int{100, 1000} {
		b.Run(fmt.Sprint(watchers), func(b *testing.B) {
			withChanges := watchedGame(b, startServer(b, "--rate-limit", "0"), watchers, true)
			withWholeBoards := watchedGame(b, startServer(b, "--rate-limit", "0"), watchers, false)
			var changes, whole time.Duration
			for b.Loop() {
				changes += withChanges()
				whole += withWholeBoards()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(changes.Seconds()*1000/float64(b.N), "CPU-ms")
			b.ReportMetric(float64(changes)/float64(whole), "x-whole-boards")
		})
	}
}

type countingConn struct {
	net.Conn
	received *atomic.Int64
}

func (c countingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.received.Add(int64(n))
	return n, err
}

// BenchmarkMoveBytes counts all that each browser receives for a move from the 60th on, headers included.
// Give it at most 40 iterations.
func BenchmarkMoveBytes(b *testing.B) {
	server := startServer(b)
	for _, size := range []int{11, 19} {
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			var answers atomic.Int64
			transport := &http.Transport{DialContext: func(_ context.Context, network, addr string) (net.Conn, error) {
				conn, err := net.Dial(network, addr)
				return countingConn{conn, &answers}, err
			}}
			game, err := newLoadGame(server, transport, fmt.Sprint("size=", size))
			if err != nil {
				b.Fatal(err)
			}
			for range 59 {
				mustMove(b, game, size)
			}
			var own, opponents []int64
			for b.Loop() {
				mover, opponent := game.streams[game.ply%2], game.streams[1-game.ply%2]
				ownBefore, opponentsBefore := answers.Load()+mover.received.Load(), opponent.received.Load()
				shown := *mover.shown.Load()
				mustMove(b, game, size)
				await(b, func() bool { return *mover.shown.Load() != shown },
					func() string { return "the mover's stream said nothing of the move" })
				own = append(own, answers.Load()+mover.received.Load()-ownBefore)
				opponents = append(opponents, opponent.received.Load()-opponentsBefore)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(slices.Sorted(slices.Values(own))[len(own)/2]), "own-bytes")
			b.ReportMetric(float64(slices.Sorted(slices.Values(opponents))[len(own)/2]), "opponent-bytes")
		})
	}
}
