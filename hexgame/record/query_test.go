package record_test

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

func ExampleQuery() {
	moves, _ := hexgame.ParseMoves("c2 swap f6")
	game, _ := hexgame.New(hexgame.Rules{Size: 11, Swap: true}, moves...)
	q := record.Query(record.Record{Game: game})
	q.Set("ply", "2")
	fmt.Println(record.EncodeQuery(q))
	// Output: size=11&moves=c2,swap,f6&ply=2
}

func TestParseQueryKeepsEveryPairWhateverItsSpelling(t *testing.T) {
	for typed, want := range map[string]url.Values{
		"":                            {},
		"?a=1&&b=2;c=3?d":             {"a": {"1"}, "b": {"2"}, "c": {"3"}, "d": {""}},
		"SIZE=9&+Size%20=7&size=":     {"size": {"9", "7", ""}},
		"first=+Ann%2B%26=B+":         {"first": {" Ann+&=B "}},
		"first=100%+%zz%41%4&moves=%": {"first": {"100% %zzA%4"}, "moves": {"%"}},
	} {
		if got := record.ParseQuery(typed); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestLinksAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		typed, want string
		err         error
		move        int
	}{
		{"", "size=11", nil, 0},
		{"SIZE=+9X9+&Moves=C2,+SWAP+f6,&ply=2&look=x", "size=9&moves=c2,swap,f6", nil, 0},
		{"size=9×9&size=&moves=c2&swap=Yes", "size=9&moves=c2&swap=on", nil, 0},
		{"moves=c2,swap&swap=off", "size=11&moves=c2,swap", nil, 0},
		{"first=A%26b,%0A%252C&second=%E2%80%AEx", "size=11&first=A%26b,+%252C&second=x", nil, 0},
		{"moves=c2&winner=Second&ending=TIME", "size=11&moves=c2&winner=second&ending=time", nil, 0},
		{"moves=c2&winner=first", "size=11&moves=c2&winner=first&ending=resign", nil, 0},
		{"size=2&moves=a1,b1,a2&winner=first&ending=chain", "size=2&moves=a1,b1,a2", nil, 0},

		{"size=2&moves=a1,b1,a2&winner=second", "size=2&moves=a1,b1,a2", record.ErrResult, 0},
		{"moves=c2&ending=time", "size=11&moves=c2", record.ErrResult, 0},
		{"size=20&moves=c2", "size=11&moves=c2", hexgame.ErrSize, 0},
		{"size=9x7", "size=11", record.ErrRectangle, 0},
		{"moves=c2,c2,f6&winner=first", "size=11&moves=c2", hexgame.ErrOccupied, 2},
		{"moves=c2,l1", "size=11&moves=c2", hexgame.ErrOffBoard, 2},
		{"moves=c2,d2,swap", "size=11&moves=c2,d2", hexgame.ErrNoSwap, 3},
		{"moves=c2,pass", "size=11&moves=c2", record.ErrPass, 2},
		{"size=5&stones2=c3&moves=c2", "size=5", record.ErrSetup, 1},
		{"turn=Second&moves=c2", "size=11", record.ErrSetup, 1},
		{"moves=what", "size=11", hexgame.ErrNotation, 1},
		{"size=2&moves=a1,b1,a2,b2", "size=2&moves=a1,b1,a2", hexgame.ErrGameOver, 4},
	} {
		r, err := record.FromQuery(record.ParseQuery(c.typed))
		got := record.EncodeQuery(record.Query(r))
		if got != c.want || !errors.Is(err, c.err) || moveOf(err) != c.move {
			t.Errorf("%s gives %s and %v; want %s and %v at move %d", c.typed, got, err, c.want, c.err, c.move)
		}
	}
}

func moveOf(err error) int {
	if e, ok := errors.AsType[*record.Error](err); ok {
		return e.Move
	}
	return 0
}
