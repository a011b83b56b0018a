package record_test

import (
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

func TestTheNextStoneTellsTheKindOfSwap(t *testing.T) {
	checkGood(t, []good{
		{";B[a2];W[swap-pieces];W[f6]", "11: a2 swap f6", notes{record.SizeGuessed, record.SidesSwapped}},
		{
			"(;GM[11];B[a2];W[SWAP];W[c5];B[d1];W[resign])", "11: a2 swap e3 a4 (second resign)",
			notes{record.SidesSwapped},
		},
		{"(;GM[11];B[a2];W[swap-pieces];B[c5])", "11: a2 swap c5", nil},
		{"(;GM[11];B[a2];W[swap-sides];B[c5])", "11: a2 swap c5", notes{record.SwapUnclear}},
		{"(;GM[11];B[a2];W[swap-sides];W[resign])", "11: a2 swap (second resign)", notes{record.SidesSwapped}},
		{
			"(;GM[11]RE[B+R];B[a2];W[swap-sides];W[c5])", "11: a2 swap e3 (first resign)",
			notes{record.SidesSwapped, record.ResultByStart},
		},
	})
}

func TestSGFAsPeopleSaveAndPasteIt(t *testing.T) {
	const want = "13: c2 d10"
	checkGood(t, []good{
		{"(;gm[11]sz[13];b[C2];w[D10])", want, nil},
		{"Look (; at B[a1] here:\n```\n(;GM[11]SZ[13:13];B[c2];W[d10])\n```\nWas W[d10] bad? :]", want, nil},
		{"> (;GM[11]S\n> Z[1\n> 3]P\n> B[x];B\n> [c2];W[d1\n> 0])", want, nil},
		{"(;GaMe[11]SiZe[13];Black[c2]Comment[a \\] (;B[a1\\]) [1] b];White[d10])", want, nil},
		{"(;GM[11]SZ[13]PC[https://hexworld.org/board/#5,a1];AE[]PL[B](;B[c2](;W[d10])))", want, nil},
		{"(;GM[11]SZ[13];B[cb];W[dj])", want, nil},
		{"It went SZ[13];B[c2];W[d10] and so on.", want, nil},
		{"(;GM[11]SZ[13];B[c2](;W[d10])(;W[pass]AB[a1]))", want, notes{record.VariationsDropped}},
		{"SZ[13];B[c2](;W[d10])(;W[a1])", want, notes{record.VariationsDropped}},
		{"(;GM[11]SZ[13];B[c2](;W[d10])(;W[a", want, notes{record.VariationsDropped}},
		{"(;GM[11]SZ[13]RE[W+T];W[b3];B[j4])", want + " (first time)", notes{record.WhiteFirst}},
	})
}

func TestTheBoardOutranksTheStatedResult(t *testing.T) {
	const chain = ";B[a1];W[b1];B[a2]"
	checkGood(t, []good{
		{"(;SZ[2]RE[B+Resign]" + chain + ";W[resign])", "2: a1 b1 a2 (first chain)", nil},
		{"(;SZ[2]RE[W+]" + chain + ")", "2: a1 b1 a2 (first chain)", notes{record.ResultOverruled}},
		{"(;SZ[2]" + chain + ";B[resign])", "2: a1 b1 a2 (first chain)", notes{record.ResultOverruled}},
		{"(;SZ[3]RE[B+R];B[a1];B[forfeit])", "3: a1 (second forfeit)", notes{record.ResultOverruled}},
		{"(;SZ[3]RE[b+time];B[a1];W[resign])", "3: a1 (first time)", nil},
		{"(;SZ[3]RE[White wins by forfeit];B[a1])", "3: a1 (second forfeit)", nil},
		{"(;SZ[3]RE[W+];B[a1])", "3: a1 (second resign)", notes{record.EndingGuessed}},
		{"(;SZ[3]RE[Void];B[a1])", "3: a1", nil},
		{"(;SZ[3]RE[White resigned];B[a1])", "3: a1", notes{record.ResultUnread}},
	})
}

func TestLittleGolemNamesAreNotEscaped(t *testing.T) {
	for _, name := range []string{"a]b", "[x] y", "x [y]", "[a]b[c]", "x:])", "x] (y);", `x\`} {
		const rest = "S\nZ[13]RE[B]SO[http://www.littlegolem.com];W[cb];B[swap];W[ff];B[resign])"
		r := read(t, "(;FF[4]EV[null]PB["+name+"]PW["+name+"]"+rest)[0]
		if r.Err != nil || r.First != name || r.Second != name || summary(r.Game) != "13: c2 swap f6 (first resign)" {
			t.Errorf("%q: %q against %q, %s, %v", name, r.First, r.Second, summary(r.Game), r.Err)
		}
	}
}

func TestSGFThatCannotBeRepresentedNamesItsCause(t *testing.T) {
	const golem = "SZ[13]SO[https://www.littlegolem.net]"
	checkBad(t, []bad{
		{"(;GM[1]SZ[19];B[pd])", "0:", record.ErrOtherGame, 0, "Go"},
		{"(;FF[4]SZ[19];B[pd])", "0:", record.ErrOtherGame, 0, "Go"},
		{"(;GM[99];B[a1])", "0:", record.ErrOtherGame, 0, ""},
		{"(;EV[twixt.ch.1.1]" + golem + ";W[cb])", "0:", record.ErrOtherGame, 0, "Twixt"},
		{"(;EV[null]" + golem + ";B[cb])", "0:", record.ErrOtherGame, 0, ""},
		{"(;GM[11]SZ[9:7];B[a1])", "0:", record.ErrRectangle, 0, "9:7"},
		{"(;GM[11]SZ[26];B[a1])", "0:", hexgame.ErrSize, 0, "26"},
		{"(;GM[11]SZ[9]SZ[7];B[a1])", "9:", record.ErrSyntax, 1, "SZ[7]"},
		{"(;GM[11]AB[a1];W[b2])", "11:", record.ErrSetup, 1, "AB[a1]"},
		{"(;GM[11]RE[B+R];B[a1];AE[a1])", "11: a1", record.ErrSetup, 2, "AE[a1]"},
		{"(;GM[11];B[a1];W[])", "11: a1", record.ErrPass, 2, ""},
		{"(;GM[11];B[a1];B[b2])", "11: a1", record.ErrOutOfTurn, 2, "b2"},
		{"(;GM[11];B[a1];W[A1])", "11: a1", hexgame.ErrOccupied, 2, "A1"},
		{"(;GM[11];B[a1];W[z30])", "11: a1", hexgame.ErrOffBoard, 2, "z30"},
		{"(;GM[11];B[a1];W[cc])", "11: a1", hexgame.ErrNotation, 2, "cc"},
		{"(;GM[11];B[a1];W[resign];W[b2])", "11: a1 (first resign)", hexgame.ErrGameOver, 2, "b2"},
		{"(;GM[11];B[a1];W[b1", "11: a1", record.ErrCutShort, 2, ""},
		{"(;GM[11];B[a1]", "11: a1", record.ErrCutShort, 2, ""},
		{"(;GM[11];B[a1] oops W[b2])", "11: a1", record.ErrSyntax, 2, "oops"},
		{"(;GM[11];B[a1]);W[b2])", "11: a1", record.ErrSyntax, 2, ");W[b2]"},
		{"(;GM[11];B[a1];W[b2;B[c3])", "11: a1", hexgame.ErrNotation, 2, "b2;B[c3"},
		{";B[a1] then ;W[b2]", "11: a1", record.ErrSyntax, 2, "then"},
	})
}
