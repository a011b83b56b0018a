//go:build linux

package e2e

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"hex/internal/testkit/pgtest"
	"hex/internal/testkit/webtest"
)

var (
	faultSeed    = flag.Uint64("fault-seed", 1, "the seed of the fault run")
	faultProgram = flag.String("fault-program", "", "another hex binary for the fault run to test")
)

const (
	faultGames   = 24
	controlEvery = 6 // in a control, the first player stops moving
	faultPlies   = 32
	faultClock   = time.Minute
	// faultBudget is how much of the clock a player uses, leaving the rest for retries and slow answers.
	faultBudget = 48 * time.Second
	// faultSlack covers a request, and how exactly the run knows when an outage began and ended.
	faultSlack   = time.Second
	faultTimeout = 6 * time.Minute
	retryPause   = 100 * time.Millisecond
)

// A fairClock runs only while some server can take a move, as far as the run knows.
type fairClock struct {
	mu      sync.Mutex
	elapsed time.Duration
	since   time.Time // zero while stopped
	outages int
}

func (c *fairClock) read() (elapsed time.Duration, outages int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.since.IsZero() {
		return c.elapsed, c.outages
	}
	return c.elapsed + time.Since(c.since), c.outages
}

func (c *fairClock) now() time.Duration {
	elapsed, _ := c.read()
	return elapsed
}

func (c *fairClock) start() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.since = time.Now()
}

func (c *fairClock) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.elapsed += time.Since(c.since)
	c.since = time.Time{}
	c.outages++
}

// A faultRun is two servers on one PostgreSQL, and what has happened to them.
type faultRun struct {
	b        *testing.B
	postgres *pgtest.Server
	servers  [2]*server
	origins  [2]string // for the players, since a restart writes to its server
	clock    fairClock

	mu     sync.Mutex
	counts map[string]float64
}

func (r *faultRun) count(name string, n float64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts[name] += n
}

func (r *faultRun) start(s *server) {
	cmd := hex(r.b)
	if *faultProgram != "" {
		cmd.Path = *faultProgram
	}
	cmd.Args = slices.Concat(cmd.Args, []string{"--addr", s.addr, "--data-dir", s.dataDir}, s.args)
	if err := s.launch(cmd); err != nil {
		r.b.Fatal(err)
	}
}

func (r *faultRun) awaitReady(servers ...*server) {
	ready := func(s *server) bool {
		page, err := s.client().Try(http.MethodGet, "/readyz", nil)
		return err == nil && page.Response.StatusCode == http.StatusOK
	}
	anyReady := func() bool { return slices.ContainsFunc(servers, ready) }
	await(r.b, anyReady, func() string { return "no server recovered" })
}

// The kinds of fault, under the names by which they are counted.
const (
	killOne      = "one-killed"
	killBoth     = "both-killed"
	stopDatabase = "database-stops"
)

// injectFaults goes on until ctx ends. Every three faults are one of each kind, in random order.
func (r *faultRun) injectFaults(ctx context.Context, rng *rand.Rand) {
	kinds := []string{killOne, killBoth, stopDatabase}
	for {
		for _, i := range rng.Perm(len(kinds)) {
			if !pause(ctx, between(rng, 2*time.Second, 6*time.Second)) {
				return
			}
			r.injectFault(kinds[i], rng)
		}
	}
}

// injectFault breaks something for 3 to 15 seconds, and mends it.
func (r *faultRun) injectFault(kind string, rng *rand.Rand) {
	r.count(kind, 1)
	length := between(rng, 3*time.Second, 15*time.Second)
	one := rng.IntN(2)
	victim, other := r.servers[one], r.servers[1-one]
	switch kind {
	case killOne:
		victim.kill()
		<-time.After(length)
		r.start(victim)
	case killBoth:
		r.clock.stop()
		victim.kill()
		other.kill()
		<-time.After(length)
		r.start(victim)
		r.clock.start()
		r.start(other)
	case stopDatabase:
		r.clock.stop()
		r.postgres.Stop(r.b)
		<-time.After(length)
		r.postgres.Start(r.b)
		r.awaitReady(victim, other)
		r.clock.start()
	}
	r.awaitReady(victim)
	r.awaitReady(other)
}

func between(rng *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(rng.Int64N(int64(most-least)))
}

// pause reports whether d passed before ctx ended.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (r *faultRun) playRound(seed uint64) {
	ctx, cancel := context.WithTimeout(r.b.Context(), faultTimeout)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer cancel()
	for i := range faultGames {
		g := &faultGame{faultRun: r, rng: rand.New(rand.NewPCG(seed, uint64(i+1)))}
		g.players = [2]*webtest.Client{r.servers[0].client(), r.servers[1].client()}
		lobby := g.players[0].Open("/rooms")
		g.address = lobby.Press("Create room", "clock", "custom", "minutes", "1", "increment", "0").Address()
		g.players[1].Open(g.address).Press("Join game")
		playing.Go(func() {
			play := func(ctx context.Context) error { return g.play(ctx, faultPlies) }
			if i%controlEvery == 0 {
				play = g.runOutOfTime
			}
			if err := play(ctx); err != nil {
				r.b.Errorf("seed %d, game %d: %v", seed, i, err)
			}
		})
	}
	go func() {
		playing.Wait()
		cancel()
	}()
	r.injectFaults(ctx, rand.New(rand.NewPCG(seed, 0)))
}

// BenchmarkFaults plays a round of clocked games an iteration, while servers are
// killed, PostgreSQL is stopped and answers are dropped. See docs/rooms.md.
func BenchmarkFaults(b *testing.B) {
	run := &faultRun{b: b, postgres: pgtest.New(b), counts: map[string]float64{"lost-to-outage": 0}}
	args := []string{"--database-url", run.postgres.NewDatabase(b), "--secret", sharedSecret, "--rate-limit", "0"}
	for i := range run.servers {
		s := &server{t: b, args: args, dataDir: b.TempDir(), addr: "127.0.0.1:0"}
		b.Cleanup(s.kill)
		run.start(s)
		run.servers[i], run.origins[i] = s, s.origin()
	}
	began := time.Now()
	run.clock.start()
	for seed := *faultSeed; b.Loop(); seed++ {
		run.playRound(seed)
	}
	run.count("outage-s", (time.Since(began) - run.clock.now()).Seconds())
	run.counts["control-extra-s"] /= float64(b.N * faultGames / controlEvery)
	for name, count := range run.counts {
		b.ReportMetric(count, name)
	}
	if b.Failed() {
		b.Log(run.counts) // a failed benchmark reports no metrics
	}
}
