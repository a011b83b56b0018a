package solo_test

import (
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
	"hex/internal/testkit/hextest"
)

func against(level bot.Level, side hexgame.Side, handicap int) solo.Settings {
	return solo.Settings{Rules: hexgame.Rules{Size: 5}, Level: level, Side: side, Handicap: handicap}
}

func TestHarderAndEasierWalkTheWholeLadder(t *testing.T) {
	levels := bot.Levels()
	for i, level := range levels {
		s := against(level, hexgame.First, 0)
		if up, ok := s.Harder(); ok != (i+1 < len(levels)) || ok && up.Level != levels[i+1] {
			t.Errorf("above %v is %v, %v", level, up.Level, ok)
		}
		if down, ok := s.Easier(); ok != (i > 0) || ok && down.Level != levels[i-1] {
			t.Errorf("below %v is %v, %v", level, down.Level, ok)
		}
	}
}

func TestStepsChangeAHandicapOneStoneAtATime(t *testing.T) {
	const first, second = hexgame.First, hexgame.Second
	withSwap := against(bot.Hard, second, 0)
	withSwap.Rules.Swap = true
	for name, c := range map[string]struct {
		step func() (solo.Settings, bool)
		want solo.Settings // the zero Settings for none
	}{
		"a win with two stones":      {against(bot.Hard, first, 2).Harder, against(bot.Hard, first, 1)},
		"losses giving two stones":   {against(bot.Hard, second, 2).Easier, against(bot.Hard, second, 1)},
		"a first stone":              {withSwap.WithHandicap, against(bot.Hard, first, 1)},
		"one more stone":             {against(bot.Hard, first, 2).WithHandicap, against(bot.Hard, first, 3)},
		"no room for more":           {step: against(bot.Hard, first, 3).WithHandicap},
		"the computer has the stone": {step: against(bot.Hard, second, 1).WithHandicap},
		"two players":                {step: solo.Settings{TwoPlayers: true, Level: bot.Hard}.Harder},
	} {
		if got, ok := c.step(); ok != (c.want != solo.Settings{}) || ok && got != c.want {
			t.Errorf("%s: %+v, %v", name, got, ok)
		}
	}
}

// finished is a game on 5×5 that First has won.
func finished(t *testing.T, s solo.Settings, id uint64) solo.Table {
	return solo.Table{Settings: s, ID: id, Game: hextest.Game(t, 5, "a1 b1 a2 b2 a3 b3 a4 b4 a5")}
}

func TestARunOfLossesEndsWithAWinOrAnotherChallenge(t *testing.T) {
	losing := against(bot.Hard, hexgame.Second, 0)
	helped := finished(t, losing, 2)
	helped.UsedHint = true
	two := solo.Scores{}.WithWinOrLoss(finished(t, losing, 1)).WithWinOrLoss(helped)
	for name, c := range map[string]struct {
		next solo.Table
		want int
	}{
		"another loss":        {finished(t, losing, 3), 3},
		"the same loss again": {helped, 2},
		"two players":         {finished(t, solo.Settings{TwoPlayers: true}, 3), 2},
		"an unfinished game":  {solo.Table{Settings: losing, ID: 3}, 2},
		"a win":               {finished(t, against(bot.Hard, hexgame.First, 0), 3), 0},
		"another level":       {finished(t, against(bot.Easy, hexgame.Second, 0), 3), 0},
	} {
		if got := two.WithWinOrLoss(c.next).LossesInARow(losing); got != c.want {
			t.Errorf("after %s the run is %d, want %d", name, got, c.want)
		}
	}
}

func TestLossesGivingStonesAreNotLossesWithThem(t *testing.T) {
	giving := against(bot.Hard, hexgame.Second, 1)
	var wins solo.Scores
	if err := wins.UnmarshalBinary(pack(wins.WithWinOrLoss(finished(t, giving, 1)))); err != nil {
		t.Fatal(err)
	}
	given, received := wins.LossesInARow(giving), wins.LossesInARow(against(bot.Hard, hexgame.First, 1))
	if given != 1 || received != 0 {
		t.Errorf("the run is %d giving a stone, and %d with one", given, received)
	}
}

func TestAWinCountsOnlyAtItsOwnOdds(t *testing.T) {
	secondWon := finished(t, against(bot.Hard, hexgame.Second, 1), 1)
	secondWon.Game = hextest.Game(t, 5, "a1 pass b1 a3 c1 b3 d1 c3 e1 d3 a2 e3")
	games := map[solo.Odds]solo.Table{
		solo.Even:     finished(t, against(bot.Hard, hexgame.First, 0), 1),
		solo.Received: finished(t, against(bot.Hard, hexgame.First, 1), 1),
		solo.Given:    secondWon,
	}
	for odds, won := range games {
		wins, tally := solo.Scores{}.WithWinOrLoss(won), solo.Scores{}.WithResult(won)
		for other, game := range games {
			want := map[bool]int{true: 1}[other == odds]
			own := game.Settings.Counter(game.Settings.Side)
			if wins.Get(other.WinsAgainst(bot.Hard)) != want || tally.Get(own) != want {
				t.Errorf("a win at odds %d, read at %d: the wins are %+v, and the tally %+v", odds, other, wins, tally)
			}
		}
	}
}
