package tournament_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/testkit/hextest"
	. "hex/internal/tournament"
)

func TestMain(m *testing.M) {
	hextest.SeedRapid()
	m.Run()
}

const teacher player.ID = "teacher"

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// A tester is a test, a benchmark or a property.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A club holds one tournament. Entrant n joined as "Player n", on device(n).
type club struct {
	Tournament
	t   tester
	rng *rand.Rand
}

func device(e EntrantID) player.ID { return player.ID(fmt.Sprint("device ", e)) }

func newClub(t tester, settings Settings, players int, seed uint64) *club {
	t.Helper()
	c := &club{t: t, rng: rand.New(rand.NewPCG(seed, 0))}
	settings.Rules = hexgame.Rules{Size: 11, Swap: true}
	var err error
	if c.Tournament, err = New(settings, teacher, noon, c.rng); err != nil {
		t.Fatalf("create: %v", err)
	}
	for range players {
		c.join()
	}
	return c
}

func (c *club) try(p player.ID, a Action) (err error) {
	c.Tournament, err = c.Act(p, a, noon, c.rng)
	return err
}

func (c *club) do(p player.ID, a Action) {
	c.t.Helper()
	if err := c.try(p, a); err != nil {
		c.t.Fatalf("%+v: %v", a, err)
	}
}

func (c *club) refuses(p player.ID, a Action, want error) {
	c.t.Helper()
	before := c.Tournament
	if err := c.try(p, a); !errors.Is(err, want) {
		c.t.Fatalf("%+v by %s: error is %v, want %v", a, p, err, want)
	}
	equal(c.t, "after a refusal", c.Tournament, before)
}

func (c *club) join() {
	c.t.Helper()
	e := c.LastEntrant + 1
	c.do(device(e), Action{Kind: Join, Name: fmt.Sprint("Player ", e)})
}

func (c *club) nextRound() Round {
	c.t.Helper()
	c.do(teacher, Action{Kind: NextRound, Round: len(c.Rounds) + 1})
	return c.Current()
}

func onGame(kind Kind, g Game, result Result) Action {
	return Action{Kind: kind, Round: g.Round, Board: g.Board, Version: g.Version, Result: result}
}

// finishRound enters the result that judge gives for each game that has none.
func (c *club) finishRound(judge func(Game) Result) {
	c.t.Helper()
	for _, g := range c.Current().Games {
		if g.Result == NoResult {
			c.do(teacher, onGame(SetResult, g, judge(g)))
		}
	}
}

func (c *club) playOut(judge func(Game) Result) {
	c.t.Helper()
	for c.finishRound(judge); c.State != Finished; c.finishRound(judge) {
		c.nextRound()
	}
}

func (c *club) byLot(Game) Result { return []Result{FirstWon, SecondWon}[c.rng.IntN(2)] }

func earlierArrivalWins(g Game) Result {
	if g.First < g.Second {
		return FirstWon
	}
	return SecondWon
}

func (c *club) gameOf(e EntrantID) Game {
	g, _ := c.Current().GameOf(e)
	return g
}

type couple struct{ low, high EntrantID }

func coupleOf(a, b EntrantID) couple { return couple{min(a, b), max(a, b)} }

func (c *club) meetings() map[couple]int {
	met := map[couple]int{}
	for _, g := range c.Games() {
		met[coupleOf(g.First, g.Second)]++
	}
	return met
}

// balances returns how many times more each entrant has moved first than second.
func (c *club) balances() map[EntrantID]int {
	balance := map[EntrantID]int{}
	for _, g := range c.Games() {
		balance[g.First]++
		balance[g.Second]--
	}
	return balance
}

// checkRound fails unless the latest round has each active entrant once, and nobody else.
func (c *club) checkRound() {
	c.t.Helper()
	got, want := map[EntrantID]int{}, map[EntrantID]int{}
	for _, g := range c.Current().Games {
		got[g.First]++
		got[g.Second]++
	}
	for _, e := range c.Current().Byes {
		got[e]++
	}
	for _, e := range c.Active() {
		want[e.ID] = 1
	}
	equal(c.t, "places in the round", got, want)
}

// comeAndGo has somebody arrive, leave or return, at random.
func (c *club) comeAndGo(most int) {
	c.t.Helper()
	e := c.Entrants[c.rng.IntN(len(c.Entrants))]
	switch {
	case c.State != Running:
	case c.rng.IntN(2) == 0 && len(c.Entrants) < most:
		c.join()
	case e.Withdrawn:
		c.do(device(e.ID), Action{Kind: Return})
	case len(c.Active()) > 2:
		c.do(device(e.ID), Action{Kind: Withdraw})
	}
}

func equal[T any](t tester, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
