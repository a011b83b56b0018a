package match

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/gtp"
)

// A mock is an engine for 3x3 that takes the first empty cell.
type mock struct {
	taken   map[string]bool
	think   time.Duration
	genMove func(context.Context) (string, error) // if set, answers the first genmove of the match
	running int
	hangsAt int // the game whose clear_board gets no answer, from 1
}

func (m *mock) player(name string) Player {
	return Player{Name: name, Start: func() (Engine, error) { m.running++; return m, nil }}
}

func (m *mock) Close() { m.running-- }

func (m *mock) Send(ctx context.Context, command string) (string, error) {
	switch words := strings.Fields(command); words[0] {
	case "boardsize":
		if len(words) > 2 {
			return "", gtp.ErrRefused
		}
	case "clear_board":
		if m.hangsAt--; m.hangsAt == 0 {
			<-ctx.Done()
			return "", ctx.Err()
		}
		m.taken = map[string]bool{}
	case "play":
		m.taken[words[2]] = true
	case "genmove":
		if f := m.genMove; f != nil {
			m.genMove = nil
			return f(ctx)
		}
		time.Sleep(m.think) // on synctest's clock
		for c := range hexgame.Cells(3) {
			if !m.taken[c.String()] {
				m.taken[c.String()] = true
				return strings.ToUpper(c.String()), nil
			}
		}
	}
	return "", nil
}

func runMocks(t *testing.T, a, b *mock, games int) (score Score, records []record.Record) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		openings, err := ParseOpenings(3, "a1 b2\n\nb2 a1 # the second pair\n")
		if err != nil {
			t.Fatal(err)
		}
		score, err = Run(t.Context(), Config{
			Players: [2]Player{a.player("a"), b.player("b")}, Games: games, Openings: openings,
			Timeout: time.Minute, Now: time.Now,
			Finished: func(r record.Record, _ Score) error { records = append(records, r); return nil },
		})
		if err != nil || a.running != 0 || b.running != 0 {
			t.Fatalf("%v, with %d and %d engines left running", err, a.running, b.running)
		}
	})
	return score, records
}

func TestEachOpeningIsPlayedFromBothSidesAndMovesAreTimed(t *testing.T) {
	score, records := runMocks(t, &mock{think: time.Second}, &mock{think: 3 * time.Second}, 6)
	var got []string
	firstWins := 0
	for _, r := range records {
		got = append(got, fmt.Sprint(r.First, r.Game.Moves()[:2]))
		if r.Game.Winner() == hexgame.First {
			firstWins++
		}
	}
	if want := "[a[a1 b2] b[a1 b2] a[b2 a1] b[b2 a1] a[a1 b2] b[a1 b2]]"; fmt.Sprint(got) != want {
		t.Errorf("games %v, want %s", got, want)
	}
	a, b := score.Players[0], score.Players[1]
	if a.Wins != 3 || b.Wins != 3 || score.FirstWins != firstWins ||
		a.PerMove() != time.Second || b.PerMove() != 3*time.Second || b.Longest != 3*time.Second {
		t.Errorf("score %+v", score)
	}
}

func TestFaultsAreCountedApartFromWins(t *testing.T) {
	answer := func(reply string, err error) func(context.Context) (string, error) {
		return func(context.Context) (string, error) { return reply, err }
	}
	for name, tc := range map[string]struct {
		genMove                    func(context.Context) (string, error)
		decided, forfeits, crashes int
		ending                     hexgame.Ending
	}{
		"resigns":    {answer("Resign", nil), 2, 0, 0, hexgame.ByResignation},
		"taken cell": {answer("b2", nil), 1, 1, 0, hexgame.ByForfeit},
		"swaps":      {answer("swap-pieces", nil), 1, 1, 0, hexgame.ByForfeit},
		"refuses":    {answer("", gtp.ErrRefused), 1, 1, 0, hexgame.ByForfeit},
		"crashes":    {answer("", gtp.ErrGone), 1, 0, 1, hexgame.ByForfeit},
		"never moves": {func(ctx context.Context) (string, error) {
			<-ctx.Done()
			return "", ctx.Err()
		}, 1, 1, 0, hexgame.ByForfeit},
	} {
		score, records := runMocks(t, &mock{}, &mock{genMove: tc.genMove}, 2)
		b, game := score.Players[1], records[0].Game
		if score.Decided() != tc.decided || b.Forfeits != tc.forfeits || b.Crashes != tc.crashes ||
			game.Ending() != tc.ending || game.Winner() != hexgame.First {
			t.Errorf("%s: %+v, and the game ended by %v", name, score, game.Ending())
		}
	}
}

func TestAnEngineThatHangsBetweenGamesIsStartedAgain(t *testing.T) {
	if score, _ := runMocks(t, &mock{}, &mock{hangsAt: 2}, 4); score.Decided() != 4 || score.Players[1].Crashes != 1 {
		t.Errorf("score %+v", score)
	}
}

func TestShareAndElo(t *testing.T) {
	share, low, high := Score{Players: [2]Tally{{Wins: 50}, {Wins: 10}}}.Share()
	got := fmt.Sprintf("%.3f %.3f %.3f %.0f", share, low, high, Elo(share))
	if want := "0.833 0.720 0.907 280"; got != want {
		t.Errorf("50 of 60 gives %s, want %s", got, want)
	}
	sweep := Score{Players: [2]Tally{{Wins: 10}}}
	if _, low, high := sweep.Share(); math.Abs(low-0.722) > 0.001 || !math.IsInf(Elo(high), 1) {
		t.Errorf("10 of 10 gives %v to %v", low, high)
	}
}

func TestFairOpeningsAreSeededAndDistinctOnEverySize(t *testing.T) {
	list := func(size int, seed uint64) (moves []string) {
		openings, err := FairOpenings(size, seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, g := range openings {
			moves = append(moves, fmt.Sprint(g.Moves()))
		}
		return moves
	}
	for size := 3; size <= hexgame.MaxSize; size++ {
		distinct := map[string]bool{}
		for _, opening := range list(size, 1) {
			distinct[opening] = true
		}
		if n := len(list(size, 1)); n == 0 || len(distinct) != n || size >= 11 && n < 100 {
			t.Errorf("size %d has %d openings, %d of them distinct", size, n, len(distinct))
		}
	}
	if one := fmt.Sprint(list(11, 1)); one != fmt.Sprint(list(11, 1)) || one == fmt.Sprint(list(11, 2)) {
		t.Error("the order should depend on the seed alone")
	}
}

func TestEvenOpeningsLeaveOutTheLopsidedOnes(t *testing.T) {
	openings, err := ParseOpenings(11, "f6 a1\na1 f6\nc2 d8\ne7 k11\na6 d8")
	if err != nil {
		t.Fatal(err)
	}
	even, err := EvenOpenings(t.Context(), openings, 1)
	if err != nil || len(even) != 1 || fmt.Sprint(even[0].Moves()) != "[c2 d8]" {
		t.Errorf("the most even of the first four: %v, %v", even, err)
	}
	if _, err := EvenOpenings(t.Context(), openings, 3); err == nil || !strings.Contains(err.Error(), "at most 4 games") {
		t.Errorf("three of five openings: %v", err)
	}
}

func TestBadOpeningsAreRefusedWithTheirLine(t *testing.T) {
	for _, bad := range []string{"a1 a1", "z9", "a1 swap", "a1 pass", "b1 a1 b2 a2 b3", "hello"} {
		if _, err := ParseOpenings(3, "a1\n"+bad); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}
