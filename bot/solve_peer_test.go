package bot_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/gtp"
)

var mohexCommand = flag.String("mohex", "", "the command that starts MoHex, for BenchmarkSolveBesideMoHex")

// A peerSolver is MoHex's proof-number solver.
type peerSolver struct {
	b      *testing.B
	client *gtp.Client
}

func startPeerSolver(b *testing.B) peerSolver {
	if *mohexCommand == "" {
		b.Skip("-mohex is not given")
	}
	b.Chdir(b.TempDir()) // it writes a log where it runs
	client, err := gtp.Start(strings.Fields(*mohexCommand), nil)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(client.Close)
	peer := peerSolver{b, client}
	peer.send("param_dfpn threads 1")
	peer.send("param_dfpn timelimit 20")
	return peer
}

func (p peerSolver) send(format string, args ...any) string {
	reply, err := p.client.Send(p.b.Context(), fmt.Sprintf(format, args...))
	if err != nil {
		p.b.Fatal(err)
	}
	return reply
}

// provesWin reports whether the side to move is proved to win, and times the search alone.
func (p peerSolver) provesWin(g hexgame.Game) (bool, time.Duration) {
	p.send("boardsize %d", g.Rules().Size)
	p.send("clear_board")
	p.send("dfpn-clear-tt")
	for i, m := range g.Moves() {
		p.send("play %s %v", gtp.Colour(g.Mover(i+1)), m)
	}
	start := time.Now()
	winner := p.send("dfpn-solve-state %s", gtp.Colour(g.Turn()))
	return strings.HasPrefix(winner, gtp.Colour(g.Turn())), time.Since(start)
}

// BenchmarkSolveBesideMoHex gives each solver in turn 20 s to prove the winner of each solved
// position. The ratio is of our time to MoHex's, over the positions that both proved.
func BenchmarkSolveBesideMoHex(b *testing.B) {
	bySize := map[int][]solvedPosition{}
	for _, size := range solvedSizes {
		bySize[size] = readSolved(b, size)
	}
	peer := startPeerSolver(b)
	for _, size := range solvedSizes {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			peer.b = b
			for b.Loop() {
				var ours, theirs, ourTime, theirTime float64
				for _, p := range bySize[size] {
					start := time.Now()
					weProved := solvesExactly(b, p, bot.SolveOptions{})
					weTook := time.Since(start)
					theyProved, theyTook := peer.provesWin(p.game)
					if weProved {
						ours++
					}
					if theyProved {
						theirs++
					}
					if weProved && theyProved {
						ourTime, theirTime = ourTime+weTook.Seconds(), theirTime+theyTook.Seconds()
					}
				}
				b.ReportMetric(ours, "ours")
				b.ReportMetric(theirs, "mohex")
				b.ReportMetric(ourTime, "our-s")
				b.ReportMetric(ourTime/theirTime, "ratio")
			}
		})
	}
}
