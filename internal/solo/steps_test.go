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
	two := solo.Scores{}.WithWin(finished(t, losing, 1)).WithWin(helped)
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
		if got := two.WithWin(c.next).LossesInARow(losing); got != c.want {
			t.Errorf("after %s the run is %d, want %d", name, got, c.want)
		}
	}
}

func TestAWinWithAHandicapIsScoredApart(t *testing.T) {
	won := finished(t, against(bot.Hard, hexgame.First, 1), 1)
	wins, tally := solo.Scores{}.WithWin(won), solo.Scores{}.WithResult(won)
	if wins.Get(solo.WinsAgainst(bot.Hard)) != 0 || wins.Get(solo.HandicapWinsAgainst(bot.Hard)) != 1 ||
		tally.Get(solo.PersonWins) != 0 || tally.Get(won.Settings.Counter(hexgame.First)) != 1 {
		t.Errorf("the wins are %+v, and the tally %+v", wins, tally)
	}
}
