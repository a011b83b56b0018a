package record_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

const sixDiagram = `InitialBoard:
  A B C
 1 . . H 1
  2 . V . 2
   3 . . . 3
      A B C

First: H
Swap: 0
Moves:
  1. A1 (0 ms) C3 (40 ms)
`

func TestOddRecordsAreReadAsMeant(t *testing.T) {
	for _, c := range [][2]string{
		{"https://hexworld.org/board/#9c1,e5:pd7f3", "size=9&moves=e5,pass,d7,f3"},
		{"9x9\n1. e5 pass 2. d7", "size=9&moves=e5,pass,d7"},
		{"https://playhex.org/hexplorer#11c1,d3g7e8,h4", "size=11&moves=d3,g7,e8,h4"},

		{"https://trmph.com/hex/board#13,d4j9h1 1", "size=13&moves=d4,j9,h1"},
		{"https://trmph.com/hex/board#13,d4j9h1\t2\n", "size=13&moves=d4,j9,h1"},
		{"https://hexworld.org/board/#13c1,d4h1 0.", "size=13&moves=d4,h1"},
		{"/review?size=13&moves=d4,h1 2", "size=13&moves=d4,h1"},
		{"https://trmph.com/hex/board#13,d4j9h 11", "size=13&moves=d4,j9,h11"},

		{" 1. b5  d4\n 2. e3  e2\n 3. f2  and the other side gave up", "size=11&moves=b5,d4,e3,e2,f2"},
		{"1. b5\n2. d4\n3. e3 was the last move", "size=11&moves=b5,d4,e3"},
		{"1. b5 d4\n2. e3 e2\n2. e3 was the mistake", "size=11&moves=b5,d4,e3,e2"},
		{"b5 d4 e3\nd4 was the mistake", "size=11&moves=b5,d4,e3"},
		{"c2 opening\nc2 d4", "size=11&moves=c2,d4"},

		{"1. b5 d4\n\x1b[1;31m2. e3\x1b[0m", "size=11&moves=b5,d4,e3"},
		{"b5  S\nd4  e3", "size=11&moves=b5,swap,d4,e3"},
		{"1. b5 2. sw 3. d4", "size=11&moves=b5,swap,d4"},
		{"b5\ns\nd4", "size=11&moves=b5,swap,d4"},
		{"b5:s d4", "size=11&moves=b5,swap,d4"},
		{"Move,First,Second\n1,b5,d4\n2,e3,e2", "size=11&moves=b5,d4,e3,e2"},
		{"White,Black\nWhite b5, Black d4", "size=11&moves=b5,d4"},
		{"White: Ann\nBlack: Bo\nb5 d4", "size=11&moves=b5,d4"},
		{"Black b5 White\nd4 Black e3", "size=11&moves=b5,d4,e3"},
		{"Black: b5 d4 e3\nWhite resigns", "size=11&moves=b5,d4,e3&winner=first&ending=resign"},
		{"Black\nb5\nWhite\nd4\nBlack\ne3", "size=11&moves=b5,d4,e3"},
		{"Black\nAnn\nWhite\nBo\nb5 d4 e3", "size=11&moves=b5,d4,e3"},
		{"b5 s1 d4", "size=19&moves=b5,s1,d4"},

		{"(;FF[4]GM[11]SZ[7]PB[Ann]\n---\n;B[b5]\n= = =\n;W[d4])", "size=7&moves=b5,d4&first=Ann"},
		{"It began ;B[b5];W[d4] as usual", "size=11&moves=b5,d4"},
		{"B[b5]", "size=11&moves=b5"},

		{"BoardSize: 7x7\nFirst: V\nSwap: 1\nMoves:\n 1. B5 (0 ms) Swap (2 ms)\n 2. D4", "size=7&moves=b5,swap,d4"},
		{"BoardSize: 7x7\nFirst: H\nSwap: 1\nMoves:\n  1. B5 (0 ms) A2 (2 ms)", "size=7&moves=e2,b1&swap=on"},
		{sixDiagram, "size=3&stones1=b2&stones2=c1&turn=second&moves=a1,c3"},
	} {
		r := readTree(t, c[0])
		if got := linkAt(t, r.Tree, r.Tree.Root.End()); got != c[1] {
			t.Errorf("%q:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestOddRecordsAreRefusedForTheRightReason(t *testing.T) {
	for _, c := range []struct {
		text string
		want error
	}{
		{"Game 3: things went wrong after 14.W[c7], we think.", record.ErrNoGame},
		{"I liked B[c2] better than W[c7] in that game", record.ErrNoGame},
		{"1. (Add Ball1 to B5)\n2. (Swap P1 P2)", record.ErrFormat},
		{"b5 d4\ne3 e2\nf2 and the other side gave up", record.ErrDoubtful},
		{"b5 flip\nd4 e3", record.ErrDoubtful},
		{"Second,First\nd4,b5\ne2,e3", record.ErrOrder},
		{"No.\tPlayer 2\tPlayer 1\n1\td4\tb5", record.ErrOrder},
		{"\"Round\";\"2nd player\";\"1st player\"\n\n1;d4;b5", record.ErrOrder},
		{"| # | White | Black |\n|---|---|---|\n| 1 | d4 | b5 |", record.ErrOrder},
		{"Black: b5 e3 f2\nWhite: d4 e2 c3", record.ErrOrder},
		{"Red b5, e3, f2; blue d4", record.ErrOrder},
		{"White: d4\nBlack: b5 e3", record.ErrOrder},
		{"Black\nb5 e3 f2\nWhite\nd4 e2 c3", record.ErrOrder},
		{"Black:\nb5\ne3\n\nWhite stones:\nd4\ne2", hexgame.ErrNotation},
		{"Black:\nb5\ne3\n\nWhite moves:\nd4\ne2", record.ErrOrder},
		{"b5 d4 s e3", hexgame.ErrNotation},
		{"(;GM[11];B[b5]\n...\n;B[d4])", record.ErrSyntax},
		{strings.Replace(sixDiagram, "   3 . . . 3\n", "", 1), record.ErrRectangle},
	} {
		if _, err := record.ReadTree(strings.NewReader(c.text), record.Options{}); !errors.Is(err, c.want) {
			t.Errorf("%q: got %v, want %v", c.text, err, c.want)
		}
	}
	if err := read(t, sixDiagram)[0].Err; !errors.Is(err, record.ErrSetup) {
		t.Errorf("Read takes a position from Six: %v", err)
	}
}

func TestADigitBelowALinkIsNeverJoinedInSilence(t *testing.T) {
	r := readTree(t, "https://trmph.com/hex/board#13,d4j9h1\n1")
	got := linkAt(t, r.Tree, r.Current)
	if got != "size=13&moves=d4,j9,h11" || !slices.Contains(r.Notes, record.DigitJoined) {
		t.Errorf("got %s, with the notes %v", got, r.Notes)
	}
}
