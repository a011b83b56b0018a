package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"hex/internal/testkit/pgtest"
	"hex/internal/testkit/webtest"
)

const sharedSecret = "the one secret that both of the servers share"

func TestBadConfigurationIsExplained(t *testing.T) {
	running := startServer(t)
	for want, args := range map[string][]string{
		"already in use":      {"--addr", running.addr},
		"with a port":         {"--addr", "8080"},
		"needs 32 or more":    {"--secret", "short"},
		"needs --secret":      {"--database-url", "postgres://127.0.0.1:1/hex"},
		"--old-secret has":    {"--old-secret", "short"},
		"--base-url must":     {"--base-url", "hex.example.org"},
		"with --metrics-addr": {"--addr", "127.0.0.1:0", "--metrics-addr", running.addr},
		"--rate-limit":        {"--rate-limit=-1"},
		"unknown flag --adr":  {"--adr", "x"},
	} {
		var complaint strings.Builder
		cmd := hex(t, append([]string{"serve", "--data-dir", t.TempDir()}, args...)...)
		cmd.Stderr = &complaint
		if err := cmd.Run(); err == nil || !strings.Contains(complaint.String(), want) {
			t.Errorf("%v: %v, %q; want %q", args, err, complaint.String(), want)
		}
	}
}

// newRoom seats two players, the first to move first.
func newRoom(first, second *webtest.Client) (address string) {
	address = first.Open("/rooms").Press("Create room").Address()
	second.Open(address).Press("Join game")
	return address
}

func TestKillingTheServerLosesNoAcknowledgedMove(t *testing.T) {
	const games, movesBeforeKill = 8, 40
	server := startServer(t, "--rate-limit", "0")
	type game struct {
		players      [2]*webtest.Client
		address      string
		acknowledged []string
	}
	all := make([]game, games)
	for i := range all {
		all[i].players = [2]*webtest.Client{server.client(), server.client()}
		all[i].address = newRoom(all[i].players[0], all[i].players[1])
	}

	for range 3 {
		var playing sync.WaitGroup
		progress := make(chan struct{}, games*121)
		for i := range all {
			g := &all[i]
			page := g.players[0].Open(g.address)
			playing.Go(func() {
				for len(g.acknowledged) < 100 { // filling the board in order wins no sooner
					cell := page.FirstEmpty()
					address, form := page.MoveForm(cell)
					var err error
					mover := g.players[len(g.acknowledged)%2]
					if page, err = mover.AsScript().Try(http.MethodPost, address, form); err != nil {
						return
					}
					if page.Response.StatusCode != http.StatusOK {
						t.Errorf("%s was refused: %s", cell, page.Status())
					}
					g.acknowledged = append(g.acknowledged, cell)
					progress <- struct{}{}
				}
			})
		}
		for range movesBeforeKill {
			<-progress
		}
		server.kill()
		playing.Wait()

		server.start()
		for i := range all {
			g := &all[i]
			stored := strings.Fields(g.players[0].Open(g.address).Moves())
			// One more may have been committed, with its answer cut off.
			extra := len(stored) - len(g.acknowledged)
			if extra < 0 || extra > 1 || !slices.Equal(stored[:len(g.acknowledged)], g.acknowledged) {
				t.Fatalf("acknowledged %v, and stored %v", g.acknowledged, stored)
			}
			g.acknowledged = stored
		}
	}
}

func TestTwoServersShareAPostgreSQL(t *testing.T) {
	postgres := pgtest.New(t)
	args := []string{"--database-url", postgres.NewDatabase(t), "--secret", sharedSecret}
	east, west := startServer(t, args...), startServer(t, args...)
	ann, bo := east.client(), west.client()
	address := newRoom(ann, bo)
	annHears, boHears := ann.Open(address).Listen(), bo.Open(address).Listen()

	t.Log("moves cross between the servers")
	ann.Open(address).Play("f6")
	boHears.Until("patch", "Sky played row F, column 6.").Play("e7")
	annHears.Until("patch", "Rose played row E, column 7.")

	t.Log("of two racing moves, exactly one stands")
	for round, cells := range [][2]string{{"a1", "a2"}, {"b1", "b2"}, {"c1", "c2"}, {"d1", "d2"}} {
		mover := []*webtest.Client{ann, bo}[round%2]
		page := mover.Open(address)
		var racing sync.WaitGroup
		var answers [2]int
		for i, server := range []*server{east, west} {
			tab := *mover
			tab.Origin = server.origin() // cookies ignore the port
			action, form := page.MoveForm(cells[i])
			racing.Go(func() {
				if answer, err := tab.Try(http.MethodPost, action, form); err == nil {
					answers[i] = answer.Response.StatusCode
				}
			})
		}
		racing.Wait()
		winner := slices.Index(answers[:], http.StatusOK)
		if winner < 0 || answers[1-winner] != http.StatusConflict {
			t.Fatalf("the answers were %v", answers)
		}
		bo.Open(address).Shows("#moves", page.Moves()+" "+cells[winner])
	}

	t.Log("while PostgreSQL is away, rooms say so and other games go on")
	before := ann.Open(address)
	postgres.Stop(t)
	boHears.Until("away", "unavailable")
	before.Play("k1").Answered(http.StatusServiceUnavailable)
	ann.Open("/").Play("f6").Says("The computer played")

	t.Log("when it is back, the same streams catch up")
	postgres.Start(t)
	ready := func() bool { return ann.Open("/readyz").Response.StatusCode == http.StatusOK }
	await(t, ready, func() string { return "the server did not recover" })
	before.Play("k1").Says("You played")
	boHears.Until("patch", "Sky played row K, column 1.")
}

func TestABackupOfALiveServerRestores(t *testing.T) {
	server := startServer(t)
	ann := server.client()
	address := newRoom(ann, server.client())
	ann.Open(address).Play("f6")

	restored := t.TempDir()
	backup := hex(t, "backup", "--data-dir", server.dataDir, filepath.Join(restored, "hex.db"))
	if out, err := backup.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	secret, err := os.ReadFile(filepath.Join(server.dataDir, "secret"))
	if err != nil {
		t.Fatal(err)
	}
	server.kill()
	server.dataDir, server.args = restored, []string{"--secret", strings.TrimSpace(string(secret))}
	server.start()
	ann.Open(address).Shows("#moves", "f6").Says("You played row F, column 6.")
}
