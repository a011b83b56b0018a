package record_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/testkit/hextest"
)

func gameFrom(t *testing.T, start hexgame.Position, moves string) hexgame.Game {
	t.Helper()
	g, err := hexgame.NewFrom(start, hextest.Moves(t, moves)...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryFormatWritesAStartingPositionAndPasses(t *testing.T) {
	swapRule := hexgame.Rules{Size: 5, Swap: true}
	onOffer := hextest.GameWith(t, swapRule, "c2").Position()
	declined := hextest.GameWith(t, swapRule, "c2 pass pass").Position()
	resigned, _ := gameFrom(t, hextest.Position(t, 5, "", "", hexgame.Second), "c2").Resign(hexgame.First)
	for _, c := range []struct {
		game                       hexgame.Game
		sgf, query, list, hexWorld string
	}{
		{
			hextest.Game(t, 5, "e5 pass a1"),
			";B[e5];W[pass];B[a1]", "moves=e5,pass,a1", "e5 pass a1", "e5:pa1",
		}, {
			gameFrom(t, hextest.Position(t, 5, "d2 b4", "c3 a5", hexgame.Second), "c2 pass"),
			";AB[d2][b4]AW[c3][a5]PL[W]\n;W[c2];B[pass]", "stones1=d2,b4&stones2=c3,a5&turn=second&moves=c2,pass",
			"d2 c3 b4 a5 pass c2 pass", "d2c3b4a5:pc2:p",
		}, {
			gameFrom(t, hextest.Position(t, 5, "a1 b2", "", hexgame.First), "c3"),
			";AB[a1][b2]PL[B]\n;B[c3]", "stones1=a1,b2&turn=first&moves=c3", "a1 pass b2 pass c3", "a1:pb2:pc3",
		}, {
			resigned,
			"RE[W+Resign]\n;PL[W]\n;W[c2]", "turn=second&moves=c2&winner=second&ending=resign", "pass c2", ":pc2:rb",
		}, {
			gameFrom(t, onOffer, "swap"),
			";AB[c2]PL[W]\n;W[swap-pieces]", "stones1=c2&turn=second&moves=swap", "c2 swap", "c2:s",
		}, {
			gameFrom(t, onOffer, ""), ";AB[c2]PL[W]", "stones1=c2&turn=second&swap=on", "c2", "c2",
		}, {
			gameFrom(t, declined, ""), ";AB[c2]PL[W]", "stones1=c2&turn=second", "c2", "c2",
		},
	} {
		r := record.Record{Game: c.game}
		_, nodes, _ := strings.Cut(sgf(t, r), "SZ[5]")
		for _, written := range []struct{ got, want string }{
			{strings.TrimSpace(nodes), c.sgf + ")"},
			{record.EncodeQuery(record.Query(r)), "size=5&" + c.query},
			{record.MoveList(r), c.list},
			{record.HexWorldLink(r), "https://hexworld.org/board/#5c1," + c.hexWorld},
		} {
			if written.got != written.want {
				t.Errorf("got %q, want %q", written.got, written.want)
			}
		}
	}
}

func TestAGameFromAPositionNeverReadsBackAsAnotherWithoutWarning(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		game := randomGameFromPosition(t, rng)
		r := record.Record{Game: game}
		if got := hextest.Game(t, 7, record.MoveList(r)); !sameBoard(got, game) {
			t.Fatalf("%s leads to another position than %s", record.MoveList(r), sgf(t, r))
		}
		link := "/review?" + record.EncodeQuery(record.Query(r))
		for _, text := range []string{sgf(t, r), link, record.FullMoveList(r), record.HexWorldLink(r)} {
			got := read(t, text)[0]
			refused := errors.Is(got.Err, record.ErrSetup) || errors.Is(got.Err, record.ErrPass)
			if !refused && (got.Err != nil || !sameBoard(got.Game, game)) {
				t.Fatalf("%q reads as %s, %v", text, summary(got.Game), got.Err)
			}
		}
	}
}

func TestAGameFromAPositionComesBackWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		r := record.Record{Game: randomGameFromPosition(t, rng)}
		query := record.EncodeQuery(record.Query(r))
		again, err := record.ReadQuery(record.ParseQuery(query))
		if got := record.EncodeQuery(record.Query(again)); err != nil || got != query {
			t.Fatalf("%s reads as %s, %v", query, got, err)
		}
		for _, text := range []string{sgf(t, r), "/review?" + query} {
			if got := readTree(t, text); linkAt(t, got.Tree, got.Current) != query {
				t.Fatalf("%s reads as %s", text, linkAt(t, got.Tree, got.Current))
			}
		}
		for _, text := range []string{record.FullMoveList(r), record.HexWorldLink(r)} {
			got := readTree(t, text)
			if game, _ := got.Tree.Game(got.Current); !sameBoard(game, r.Game) {
				t.Fatalf("%q reads as %s", text, summary(game))
			}
		}
	}
}

func TestAFaultyPositionInAQueryIsNamed(t *testing.T) {
	for query, want := range map[string]error{
		"stones1=a1,zz": record.ErrSetupCell, "size=5&stones2=f1": record.ErrSetupCell,
		"stones1=a1&stones2=A1": record.ErrSetupTwice, "turn=green": record.ErrTurn,
	} {
		r, err := record.ReadQuery(record.ParseQuery(query + "&moves=b2"))
		if !errors.Is(err, want) || r.Game.Ply() != 0 || r.Game.Rules().Size == 0 {
			t.Errorf("%s: %s, %v", query, summary(r.Game), err)
		}
	}
}

// randomGameFromPosition has too few stones for a chain.
func randomGameFromPosition(t *testing.T, rng *rand.Rand) hexgame.Game {
	anySide := func() hexgame.Side { return hexgame.First + hexgame.Side(rng.IntN(2)) }
	start := hextest.Position(t, 7, "", "", anySide())
	cells := start.Owned(hexgame.Nobody)
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, c := range cells[:1+rng.IntN(4)] {
		start, _ = start.With(anySide(), c)
	}
	moves := ""
	for _, c := range cells[4:][:rng.IntN(3)] {
		moves += []string{" ", " pass "}[rng.IntN(2)] + c.String()
	}
	return gameFrom(t, start, moves)
}

func sameBoard(a, b hexgame.Game) bool {
	for c := range hexgame.Cells(a.Rules().Size) {
		if a.Position().At(c) != b.Position().At(c) {
			return false
		}
	}
	return a.Turn() == b.Turn()
}
