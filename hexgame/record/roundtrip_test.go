package record_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
)

func randomRecord(rng *rand.Rand) record.Record {
	size := hexgame.MinSize + rng.IntN(hexgame.MaxSize-hexgame.MinSize+1)
	game, _ := hexgame.New(hexgame.Rules{Size: size, Swap: rng.IntN(2) == 0})
	for plies := rng.IntN(2 * size * size); game.Ply() < plies && !game.Over(); {
		empty := game.Position().Owned(hexgame.Nobody)
		move := hexgame.Place(empty[rng.IntN(len(empty))])
		if game.CanSwap() {
			move = hexgame.Swap()
		}
		game, _ = game.Play(move)
	}
	// Lose refuses half of these, which leaves the game as it is.
	game, _ = game.Lose(hexgame.Side(1+rng.IntN(2)), hexgame.Ending(rng.IntN(6)))

	text := func() string {
		pieces := []string{
			"a", "é", "棋", "]", "[", `\`, ")", "(;", "];B[a1]", "&", "%2C", "#", "<b>",
			`"`, ",", "a b", "+", "littlegolem", "]SZ[",
		}
		var text string
		for range rng.IntN(5) {
			text += pieces[rng.IntN(len(pieces))]
		}
		return text
	}
	r := record.Record{Game: game, First: text(), Second: text(), Comment: text(), Date: "2026-01-02"}
	if rng.IntN(2) == 0 {
		r.Clock = record.Clock{Initial: 5 * time.Minute, Overtime: "fischer 3"}
		for range game.Ply() {
			r.Clock.Left = append(r.Clock.Left, time.Duration(rng.IntN(1e6))*time.Millisecond)
		}
	}
	return r
}

// checkRoundTrip writes r in every format, and expects to read back all that the format can hold.
func checkRoundTrip(t *testing.T, r record.Record) {
	t.Helper()
	again := func(text string, want hexgame.Game) record.Record {
		t.Helper()
		readings, err := record.Read(strings.NewReader(text), record.Options{Size: r.Game.Rules().Size})
		if err != nil || len(readings) != 1 || readings[0].Err != nil || readings[0].Notes != nil ||
			summary(readings[0].Game) != summary(want) {
			t.Fatalf("%q reads as %+v, %v; want %s", text, readings, err, summary(want))
		}
		return readings[0].Record
	}
	link := "http://hex.test/review?" + record.EncodeQuery(record.Query(r)) + "&ply=0"
	for _, text := range []string{sgf(t, r), link} {
		if got := again(text, r.Game); got.First != r.First || got.Second != r.Second {
			t.Fatalf("%q names %q and %q", text, got.First, got.Second)
		}
	}
	moves := r.Game.At(r.Game.Ply())
	if moves.Ply() > 0 {
		again(record.MoveList(r), moves)
	}
	if r.Game.Ending() == hexgame.ByTime {
		forfeited, _ := moves.Lose(r.Game.Winner().Other(), hexgame.ByForfeit)
		again(record.HexWorldLink(r), forfeited)
	} else {
		again(record.HexWorldLink(r), r.Game)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		r := randomRecord(rng)
		checkRoundTrip(t, r)
		got := read(t, sgf(t, r))[0].Record
		if got.Game = r.Game; !reflect.DeepEqual(got, r) {
			t.Fatalf("%q reads as %+v", sgf(t, r), got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"(;FF[4]GM[11]SZ[5]PB[a\\]]RE[B+R]TM[60];B[a2]BL[5];W[swap-pieces];W[c3](;B[b2])(;B[resign]))",
		"(;FF[4]EV[null]PB[a]b]PW[c]SZ[13]RE[B]SO[littlegolem];W[ma];B[swap];W[jd];B[resign])",
		"https://hexworld.org/board/#11c1,a2:Sb3,c4\nd5:rb",
		"trmph.com/hex/board%2313,b3b3c4",
		"/review?size=9x9&amp;moves=c2,swap,f6&first=a+b&winner=first&ending=time",
		"Game 1 (7x7): 1.c2 2.swap {x} 3. Black f6\nresign\n1. a1 b2 1-0",
		"\xff\xfea\x001\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readings, err := record.Read(strings.NewReader(text), record.Options{})
		if (err == nil) == (len(readings) == 0) {
			t.Fatalf("%d games and %v", len(readings), err)
		}
		for _, r := range readings {
			if _, typed := errors.AsType[*record.Error](r.Err); r.Err != nil && !typed {
				t.Fatalf("%v is not an *Error", r.Err)
			}
			if r.Err == nil || r.Game.Ply() > 0 {
				checkRoundTrip(t, r.Record)
			}
		}
	})
}

func FuzzFromQuery(f *testing.F) {
	f.Add("size=9x9&moves=c2,swap,f6d4&swap=on&first=a+b&winner=first&ending=time")
	f.Fuzz(func(t *testing.T, query string) {
		r, _ := record.FromQuery(record.ParseQuery(query))
		again, err := record.FromQuery(record.Query(r))
		if err != nil || again.Game.Rules() != r.Game.Rules() || summary(again.Game) != summary(r.Game) ||
			!slices.Equal([]string{again.First, again.Second}, []string{r.First, r.Second}) {
			t.Fatalf("%+v became %+v, %v", r, again, err)
		}
	})
}
