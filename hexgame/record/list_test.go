package record_test

import (
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

func TestListsAreReadAsPeopleWriteThem(t *testing.T) {
	const want = "11: c2 swap f6 (first resign)"
	var cases []good
	for _, text := range []string{
		"1.c2 2.swap 3.f6 4.resign",
		"1. C2 Swap 2. F6 Resign",
		"1) c2\r\n2) swap-pieces\r\n\r\n3) f6!?\r\n4) resigns\r\n",
		"c2,swap;f6\tresign",
		"c2swapf6 resign",
		`["c2", "swap", "f6", "resign"]`,
		"(c2 swap f6 resign)",
		"ｃ２\u3000swap\u00a0f6 (resign)",
		"Move,Cell\n1,c2\n2,swap\n3,f6\n4,resign",
		"Move 1: White c2\nMove 2: Black swaps\nMove 3: White f6\nBlack resigns",
		"Our game of 2024-01-05, with the swap rule:\n\nc2 swap\n# a comment\nf6 {good} resign\n\nThanks for playing!",
		"White c2, Black swap, White f6. White wins by resignation!",
		"I played c2 swap f6 resign",
		"We played c2 swap f6 resign thanks",
		"Look: c2 swap f6 resign\nI won.",
		"Here it is: c2 swap f6 B+R",
	} {
		cases = append(cases, good{text, want, notes{record.SizeGuessed}})
	}
	checkGood(t, cases)
}

func TestAListSaysWhatWasAssumed(t *testing.T) {
	guessed, skipped := notes{record.SizeGuessed}, notes{record.SizeGuessed, record.TextSkipped}
	checkGood(t, []good{
		{"k11", "11: k11", guessed},
		{"a1 l1", "13: a1 l1", guessed},
		{"a14", "14: a14", guessed},
		{"o1", "15: o1", guessed},
		{"a16", "19: a16", guessed},
		{"9 × 9 a1 b2", "9: a1 b2", nil},
		{"boardsize 9\nplay b a1\nplay w b2", "9: a1 b2", nil},
		{"a1 b2\nThat was on 9x9.", "9: a1 b2", nil},
		{"a1 b2 c3 d\n4 e5 f6 g7 h1\n0", "11: a1 b2 c3 d4 e5 f6 g7 h10", guessed},
		{"1 b2 a1\n2 c3 d4. I won.", "11: b2 a1 c3 d4", guessed},
		{"See https://hex.test/board#3\na1 b2", "11: a1 b2", guessed},
		{"a2 swap-sides c5", "11: a2 swap e3", notes{record.SizeGuessed, record.SidesSwapped}},
		{"I went wrong at f6, I think.\na1 b2", "11: a1 b2", skipped},
		{"a1 b2 (c3 d4) e5", "11: a1 b2 e5", skipped},
		{"we began a1 b2 and then I resigned", "11: a1 b2", skipped},
	})
}

func TestAListNeverPassesOverASlip(t *testing.T) {
	checkBad(t, []bad{
		{"a1 b2 oops c3", "11: a1 b2", hexgame.ErrNotation, 3, "oops"},
		{"a1 b2 banana", "11: a1 b2", hexgame.ErrNotation, 3, "banana"},
		{"1a b2 c3", "11:", hexgame.ErrNotation, 1, "1a"},
		{"aa1\nb2\nc3", "11:", hexgame.ErrNotation, 1, "aa1"},
		{"a1\nb2\nsome words\nc3", "11: a1 b2", hexgame.ErrNotation, 3, "some words"},
		{"a1\nb2\nc", "11: a1 b2", hexgame.ErrNotation, 3, "c"},
		{"1. e4 e5 2. Nf3 Nc6", "11: e4 e5", hexgame.ErrNotation, 3, "Nf3"},
		{"1.a1 2.b2 4.c3", "11: a1 b2", record.ErrNumbering, 3, "4. c3"},
		{"12.a1 13.b2", "11:", record.ErrNumbering, 1, "12. a1"},
		{"Red a1 Red b2", "11: a1", record.ErrOutOfTurn, 2, "b2"},
		{"a1 pass b2", "11: a1", record.ErrPass, 2, "pass"},
		{"a1 b2 swap", "11: a1 b2", hexgame.ErrNoSwap, 3, "swap"},
		{"a1 t20", "11: a1", hexgame.ErrOffBoard, 2, "t20"},
		{"[Event \"Open\"]\n1. e4 e5", "0:", record.ErrOtherGame, 0, "chess"},
	})
}
