package solo_test

import (
	"encoding"
	"errors"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
	"hex/internal/testkit/hextest"
)

func TestMain(m *testing.M) { hextest.SeedRapid(); m.Run() }

func pack(value encoding.BinaryMarshaler) []byte {
	data, err := value.MarshalBinary()
	if err != nil {
		panic(err)
	}
	return data
}

func TestAnyTableSurvivesItsCookieAndEveryChangeRaisesItsRevision(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := hexgame.Rules{Size: rapid.IntRange(3, 19).Draw(t, "size"), Swap: rapid.Bool().Draw(t, "swap")}
		handicap := 0
		if !rules.Swap {
			handicap = rapid.IntRange(0, hexgame.MaxHandicap(rules.Size)).Draw(t, "handicap")
		}
		table, _ := solo.New(solo.Settings{
			Rules:      rules,
			Handicap:   handicap,
			TwoPlayers: rapid.Bool().Draw(t, "two"),
			Level:      rapid.SampledFrom(bot.Levels()).Draw(t, "level"),
			Side:       rapid.SampledFrom([]hexgame.Side{hexgame.First, hexgame.Second}).Draw(t, "side"),
		}, rapid.Uint64().Draw(t, "id"))
		change := func(next solo.Table, err error) {
			if (next.Revision > table.Revision) != (err == nil) {
				t.Fatalf("revision %d became %d, with error %v", table.Revision, next.Revision, err)
			}
			table = next
		}
		move := func(m hexgame.Move) {
			if table.ComputerToMove() {
				change(table.Reply(m, m.Cell().Letter%3 != 0))
			} else {
				change(table.Play(m))
			}
		}
		coordinate := rapid.IntRange(1, table.Settings.Rules.Size)
		t.Repeat(map[string]func(*rapid.T){
			"place": func(t *rapid.T) {
				move(
					hexgame.Place(
						hexgame.Cell{Letter: coordinate.Draw(t, "letter"), Number: coordinate.Draw(t, "number")},
					),
				)
			},
			"swap":    func(*rapid.T) { move(hexgame.Swap()) },
			"undo":    func(*rapid.T) { change(table.Undo()) },
			"resign":  func(*rapid.T) { change(table.Resign()) },
			"restart": func(*rapid.T) { change(table.Restart(table.ID+1), nil) },
			"": func(t *rapid.T) {
				var read solo.Saved
				err := read.UnmarshalBinary(pack(solo.Saved{Table: table, At: time.UnixMilli(5)}))
				got := read.Table
				if got.Game.Position() != table.Game.Position() || got.Game.Winner() != table.Game.Winner() ||
					got.Game.Ply() != table.Game.Ply() {
					t.Fatalf("%v reads back as %v, %v", table.Game.Moves(), got.Game.Moves(), err)
				}
				if got.Game = table.Game; !reflect.DeepEqual(got, table) || read.At.UnixMilli() != 5 {
					t.Fatalf("%+v reads back as %+v", table, got)
				}
			},
		})
	})
}

func TestAVersion1GameWithAHintAndAProofOpensWhole(t *testing.T) {
	// Flags 16, 32, 128 and 256; 5x5, Master, first; id, revision and time;
	// a1 c3; none undone; hint b2; proved from move 2.
	stored := []byte{1, 0xb0, 3, 5, 5, 1, 7, 3, 9, 2, 1, 13, 0, 1, 7, 2}
	var saved solo.Saved
	err := saved.UnmarshalBinary(stored)
	hint := solo.Hint{Move: hextest.Moves(t, "b2")[0], Loses: true}
	if got := saved.Table; err != nil || got.ProvedFrom != 2 || got.Hint != hint ||
		!reflect.DeepEqual(got.Game.Moves(), hextest.Moves(t, "a1 c3")) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestVersion2HoldsWhatAnUndoBringsBack(t *testing.T) {
	// Two players on 3x3: the empty game 8 at revision 3, which replaced game 7, a1 b1.
	game := []byte{2, 10, 1, 2, 3, 2, 1, 8, 3, 0, 0, 0, 1, 2, 3, 2, 1, 7, 2, 0, 2, 1, 2, 0}
	var saved solo.Saved
	err := saved.UnmarshalBinary(game)
	restored, undoErr := saved.Table.Undo()
	if err != nil || undoErr != nil || restored.ID != 7 || restored.Revision != 4 || restored.Game.Ply() != 2 {
		t.Errorf("%+v, %v, %v", restored, err, undoErr)
	}
	// One win for the person since a reset, which removed five.
	scores := []byte{2, 5, 1, 1, 0, 1, 0, 1, 1, 0, 5, 0}
	var tally solo.Scores
	if err := tally.UnmarshalBinary(scores); err != nil || tally.Restore().Get(solo.PersonWins) != 6 {
		t.Errorf("%+v, %v", tally, err)
	}
}

func TestVersion3HoldsAHandicapAndARunOfLosses(t *testing.T) {
	// 5x5, Easy, first, handicap 2; id, revision and time; the stones a1 and c3; none undone.
	game := []byte{3, 0, 5, 1, 1, 2, 7, 2, 9, 2, 1, 13, 0}
	var saved solo.Saved
	err := saved.UnmarshalBinary(game)
	if got := saved.Table.Game.Moves(); err != nil || !reflect.DeepEqual(got, hextest.Moves(t, "a1 pass c3 pass")) {
		t.Errorf("%v, %v", got, err)
	}
	// Counter 517 is 4; no game is remembered; 3 losses to Easy on 5x5 with handicap 2, the last in game 7.
	scores := []byte{3, 1, 0x85, 4, 4, 0, 3, 1, 5, 2, 7}
	var wins solo.Scores
	err = wins.UnmarshalBinary(scores)
	if err != nil || wins.Get(solo.Received.WinsAgainst(bot.Easy)) != 4 ||
		wins.LossesInARow(saved.Table.Settings) != 3 {
		t.Errorf("%+v, %v", wins, err)
	}
	if !reflect.DeepEqual(pack(saved), game) || !reflect.DeepEqual(pack(wins), scores) {
		t.Errorf("they are written as %v and %v", pack(saved), pack(wins))
	}
}

func TestBytesThatAreNoLegalGameAreRefused(t *testing.T) {
	table, _ := solo.New(solo.Settings{Rules: hexgame.Rules{Size: 3}, TwoPlayers: true}, 7)
	table.Game = hextest.Game(t, 3, "a1 b1")
	good := pack(solo.Saved{Table: table})
	bad := [][]byte{
		append([]byte{2}, good[1:]...),
		append([]byte{4}, good[1:]...),
		{3, 2, 3, 1, 1, 2, 7, 0, 0, 0, 0}, // a handicap of 2 on 3x3
		append(good[:len(good):len(good)], 0),
		append(good[:len(good)-2:len(good)-2], 1, 0), // a1 twice
	}
	for n := range good {
		bad = append(bad, good[:n])
	}
	for _, data := range bad {
		if err := new(solo.Saved).UnmarshalBinary(data); !errors.Is(err, solo.ErrUnreadable) {
			t.Errorf("%v: %v", data, err)
		}
	}
}

func FuzzWhateverIsReadIsWrittenBackTheSame(f *testing.F) {
	f.Add([]byte{1, 1, 5, 2, 1, 7, 2, 0, 2, 8, 0, 0})
	f.Add([]byte{1, 1, 0, 3, 1, 9})
	f.Add([]byte{2, 5, 1, 1, 0, 1, 0, 1, 1, 0, 5, 0})
	f.Add([]byte{3, 0, 5, 1, 1, 2, 7, 2, 9, 2, 1, 13, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		type stored interface {
			encoding.BinaryMarshaler
			encoding.BinaryUnmarshaler
		}
		for _, pair := range [][2]stored{{new(solo.Saved), new(solo.Saved)}, {new(solo.Scores), new(solo.Scores)}} {
			if pair[0].UnmarshalBinary(data) != nil {
				continue
			}
			if err := pair[1].UnmarshalBinary(pack(pair[0])); err != nil || !reflect.DeepEqual(pair[0], pair[1]) {
				t.Errorf("%+v became %+v, %v", pair[0], pair[1], err)
			}
		}
	})
}
