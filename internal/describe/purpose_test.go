package describe_test

import (
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/testkit/hextest"
	"hex/internal/words"
)

func TestAMoveIsGivenItsPlainestReason(t *testing.T) {
	for moves, want := range map[string]string{
		"c1 a1 c2 a2 c3 a3 c4 a4 c5": "It wins at once.",
		"c1 a1 c2 a2 c3 b5 c4 c5":    "It blocks the cell where Sky would win.",
		"c2 e5 b4 c3 b3":             "It saves the bridge between c2 and b4.",
		"c4 c5 b5":                   "It saves the bridge between c4 and the right edge.",
		"c2 e5 c4 e4 c3":             "It joins groups together.",
		"c2 e5 c1":                   "It reaches the left edge.",
		"c3 e5 d4":                   "It makes a bridge to c3.",
		"c1 a1 c2 a2 c3 a3 c4 c5":    "",
		"c4 c5":                      "It cuts into the bridge between c4 and the right edge.",
		"a1 e1 a2 e3 a3 a4":          "It makes the way across longer for Sky.",
		"c3 a1":                      "",
	} {
		game := hextest.Game(t, 5, moves)
		before, move := game.At(game.Ply()-1), game.LastMove()
		advice := words.Advice{Move: move, Purpose: describe.PurposeOf(before, move)}
		hint := words.Voice{Language: words.English()}.Hint(advice)
		if _, got, _ := strings.Cut(hint, ". "); got != want {
			t.Errorf("%s: %q, want %q", moves, hint, want)
		}
	}
	if p := describe.PurposeOf(hextest.Game(t, 5, "c3"), hexgame.Swap()); p.Aim != describe.NoAim {
		t.Errorf("an illegal move has the aim %d", p.Aim)
	}
}
