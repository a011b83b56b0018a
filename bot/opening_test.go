package bot_test

import (
	"fmt"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func TestOpeningIsCentralOrModestUnderTheSwapRule(t *testing.T) {
	for _, level := range []bot.Level{bot.Easy, bot.Medium, bot.Hard} {
		for size, want := range map[int]string{3: "b2", 4: "c2", 11: "f6", 19: "j10"} {
			if got := choose(t, hextest.Game(t, size, ""), level, 1).Move.String(); got != want {
				t.Errorf("%v opens size %d at %s, want %s", level, size, got, want)
			}
		}
		for seed := range uint64(20) {
			c := choose(t, hextest.GameWith(t, hexgame.Rules{Size: 11, Swap: true}, ""), level, seed).Move.Cell()
			if min(c.Letter, c.Number, 12-c.Letter, 12-c.Number) != 2 {
				t.Errorf("%v opens at %v under the swap rule", level, c)
			}
		}
	}
}

func TestACentralOpeningIsSwapped(t *testing.T) {
	for _, level := range []bot.Level{bot.Levels()[1], bot.Medium, bot.Hard, bot.Expert, bot.Master} {
		for size := 5; size <= hexgame.MaxSize; size++ {
			centre := fmt.Sprint(hexgame.Cell{Letter: size/2 + 1, Number: (size + 1) / 2})
			g := hextest.GameWith(t, hexgame.Rules{Size: size, Swap: true}, centre)
			if got := choose(t, g, level, 1).Move; !got.IsSwap() {
				t.Errorf("%v answers %s on size %d with %v", level, centre, size, got)
			}
		}
	}
}

func TestMediumAndHardSwapFromTwoStepsIn(t *testing.T) {
	for _, level := range []bot.Level{bot.Medium, bot.Hard} {
		for opening, want := range map[string]bool{"a1": false, "f2": false, "j6": false, "c3": true, "i9": true} {
			g := hextest.GameWith(t, hexgame.Rules{Size: 11, Swap: true}, opening)
			if got := choose(t, g, level, 1).Move; got.IsSwap() != want {
				t.Errorf("%v answers %s with %v", level, opening, got)
			}
		}
	}
}

func TestEasySwapsHalfTheTime(t *testing.T) {
	g, swaps := hextest.GameWith(t, hexgame.Rules{Size: 11, Swap: true}, "f6"), 0
	for seed := range uint64(400) {
		if choose(t, g, bot.Easy, seed).Move.IsSwap() {
			swaps++
		}
	}
	if swaps < 160 || swaps > 240 {
		t.Errorf("Easy swapped %d times in 400", swaps)
	}
}
