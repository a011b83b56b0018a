package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"hex/hexgame"
	"hex/hexgame/record"
)

func ExampleRead() {
	readings, _ := record.Read(strings.NewReader("1.c2 2.swap 3.f6 4.resign"), record.Options{Size: 9})
	r := readings[0]
	fmt.Println(record.HexWorldLink(r.Record), r.Game.Winner(), r.Err)
	// Output: https://hexworld.org/board/#9c1,c2:sf6:rw first <nil>
}

// summary gives a game as "11: c2 swap (first resign)".
func summary(g hexgame.Game) string {
	text := strings.TrimSpace(fmt.Sprintf("%d: %s", g.Rules().Size, record.MoveList(record.Record{Game: g})))
	if g.Over() {
		text += fmt.Sprintf(" (%v %v)", g.Winner(), g.Ending())
	}
	return text
}

func read(t *testing.T, text string) []record.Reading {
	t.Helper()
	readings, err := record.Read(strings.NewReader(text), record.Options{})
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return readings
}

type notes = []record.Note

// A good case reads to its end as one game.
type good struct {
	text, want string
	notes      notes
}

func checkGood(t *testing.T, cases []good) {
	t.Helper()
	for _, c := range cases {
		readings, err := record.Read(strings.NewReader(c.text), record.Options{})
		if err != nil || len(readings) != 1 {
			t.Errorf("%q: %d games, %v", c.text, len(readings), err)
			continue
		}
		r := readings[0]
		if slices.Sort(r.Notes); r.Err != nil || summary(r.Game) != c.want || !slices.Equal(r.Notes, c.notes) {
			t.Errorf("%q reads as %q with notes %v and %v; want %q with notes %v",
				c.text, summary(r.Game), r.Notes, r.Err, c.want, c.notes)
		}
	}
}

// A bad case stops at a move, quoting it, and keeps the part before.
type bad struct {
	text, kept string
	err        error
	move       int
	quote      string
}

func checkBad(t *testing.T, cases []bad) {
	t.Helper()
	for _, c := range cases {
		r := read(t, c.text)[0]
		e, ok := errors.AsType[*record.Error](r.Err)
		if !ok || e.Err != c.err || e.Move != c.move || !strings.HasPrefix(e.Text, c.quote) ||
			summary(r.Game) != c.kept {
			t.Errorf("%q reads as %q and %v; want %q and move %d, %q: %v",
				c.text, summary(r.Game), r.Err, c.kept, c.move, c.quote, c.err)
		}
	}
}

func TestEncodingsAreDetected(t *testing.T) {
	const sgf = "(;GM[11]CA[%s]PB[%s]\r\n;B[c2])\r\n"
	for _, c := range []struct {
		encoding       encoding.Encoding
		declared, name string
	}{
		{unicode.UTF8BOM, "UTF-8", "Zoë"},
		{unicode.UTF8, "ISO-8859-1", "Zoë"},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-8", "Zoë"},
		{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-8", "Zoë"},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "", "Zoë"},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "", "Zoë"},
		{utf32.UTF32(utf32.BigEndian, utf32.UseBOM), "", "Zoë"},
		{charmap.Windows1252, "UTF-8", "Zoë Š"},
		{charmap.ISO8859_1, "nonsense", "Zoë"},
		{charmap.Windows1251, "windows-1251", "Зоя"},
		{japanese.ShiftJIS, "Shift_JIS", "表"}, // its second byte is a backslash
	} {
		text, err := c.encoding.NewEncoder().String(fmt.Sprintf(sgf, c.declared, c.name))
		if err != nil {
			t.Fatal(err)
		}
		if r := read(t, text)[0]; r.Err != nil || r.First != c.name || summary(r.Game) != "11: c2" {
			t.Errorf("%v: %q, %q, %v", c.encoding, r.First, summary(r.Game), r.Err)
		}
	}
}

func TestSeveralGamesAreKeptApart(t *testing.T) {
	for _, text := range []string{
		"(;SZ[5];B[a1];W[b2])\nand then\n(;SZ[7];B[c3])",
		"(;FF[4]SZ[5];B[a1];W[b2]\n(;FF[4]SZ[7];B[c3])",
		"(;FF[4]SZ[5];B[a1];W[b2] 42 (;B[c1])(;B[d1]))(;FF[4]SZ[7];B[c3])",
		"1. https://hexworld.org/board/#5,a1b2\n2. http://hex.test/review?size=7&moves=c3",
		"size=5&moves=a1,b2\nsize=7&moves=c3",
		"5x5\na1 b2\n\n7x7\nc3",
		"Game 1 (5x5): a1 b2\nGame 2 (7x7): c3",
		"size 5\n1.a1 2.b2\nsize 7\n1.c3",
	} {
		var got []string
		for _, r := range read(t, text) {
			got = append(got, summary(r.Game))
		}
		if !slices.Equal(got, []string{"5: a1 b2", "7: c3"}) {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestTheSizeOptionServesOnlyRecordsWithoutOne(t *testing.T) {
	sizes := map[string]int{"c2": 9, ";B[c2]": 9, "7x7 c2": 7, "(;GM[11];B[c2])": 11, "/review?size=7": 7}
	for text, want := range sizes {
		readings, _ := record.Read(strings.NewReader(text), record.Options{Size: 9})
		r := readings[0]
		if r.Game.Rules().Size != want || slices.Contains(r.Notes, record.SizeIgnored) != (want != 9) {
			t.Errorf("%q: %s with notes %v", text, summary(r.Game), r.Notes)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("a1 "), len(p))), nil }

func TestInputWithoutAGameOrPastALimitIsRefused(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(;C[]", depth) + strings.Repeat(")", depth) }
	for i, c := range []struct {
		input io.Reader
		err   error
	}{
		{strings.NewReader(" \n"), record.ErrNoGame},
		{strings.NewReader("Hello, shall we swap?"), record.ErrNoGame},
		{strings.NewReader("PK\x03\x04\x00\x00a1 b2"), record.ErrNoGame},
		{strings.NewReader("https://hex.test/games/a1-b2"), record.ErrLink},
		{endless{}, record.ErrTooLarge},
		{strings.NewReader(nested(record.MaxDepth)), nil},
		{strings.NewReader(nested(record.MaxDepth + 1)), record.ErrTooDeep},
		{strings.NewReader(strings.Repeat("(;B[a1])", record.MaxGames)), nil},
		{strings.NewReader(strings.Repeat("(;B[a1])", record.MaxGames+1)), record.ErrTooMany},
		{strings.NewReader(strings.Repeat("1.a1 2.b2 ", record.MaxGames+1)), record.ErrTooMany},
	} {
		if _, err := record.Read(c.input, record.Options{}); !errors.Is(err, c.err) {
			t.Errorf("case %d: got %v, want %v", i, err, c.err)
		}
	}
}
