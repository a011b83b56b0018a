package words

import (
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/testkit/hextest"
)

func TestAResultAlwaysSaysWhoWins(t *testing.T) {
	games := []hexgame.Game{hextest.Game(t, 2, "a1 b1 a2")}
	for _, how := range []hexgame.Ending{hexgame.ByResignation, hexgame.ByTime, hexgame.ByForfeit} {
		g, _ := hextest.Game(t, 2, "a1").Lose(hexgame.Second, how)
		games = append(games, g)
	}
	for want, say := range map[string]Voice{
		"You win!":          {You: hexgame.First, Computer: hexgame.Second},
		"The computer wins": {You: hexgame.Second, Computer: hexgame.First},
		"White wins":        {Look: look.Classic},
		"e.e. {name} wins":  {Names: [3]string{hexgame.First: "e.e. {name}"}},
	} {
		say.Language = English()
		for _, g := range games {
			if got := say.Result(g); !strings.Contains(got, want) {
				t.Errorf("by %v: %q, want %q", g.Ending(), got, want)
			}
		}
	}
}

func TestTimesAreShownAndSpoken(t *testing.T) {
	for left, want := range map[time.Duration][2]string{
		-time.Second:                          {"0:00", "no time"},
		time.Millisecond:                      {"0:01", "1 second"},
		61 * time.Second:                      {"1:01", "1 minute and 1 second"},
		2*time.Hour + 5*time.Minute + 1e9:     {"2:05:01", "2 hours and 5 minutes"},
		50*time.Hour + 30*time.Minute + 1e9/2: {"2 d 2 h", "2 days and 2 hours"},
	} {
		if got := [2]string{English().ClockFace(left), English().duration(left)}; got != want {
			t.Errorf("%v is %q, want %q", left, got, want)
		}
	}
}

func TestASentenceAboutASideSuitsWhoPlaysIt(t *testing.T) {
	game := hextest.Game(t, 5, "c2")
	for _, c := range []struct {
		say  Voice
		want string
	}{
		{
			Voice{You: hexgame.First, Computer: hexgame.Second},
			"You played c2. You join left to right, the computer top to bottom. Review: Sky against the computer, 5×5",
		},
		{
			Voice{You: hexgame.Second, Computer: hexgame.First},
			"The computer played c2. You join top to bottom, the computer left to right. " +
				"Review: the computer against Rose, 5×5",
		},
		{
			Voice{You: hexgame.Second, Names: [3]string{hexgame.First: "{cell}"}},
			"{cell} played c2. You join top to bottom, {cell} left to right. Review: {cell} against Rose, 5×5",
		},
		{
			Voice{Look: look.Classic},
			"White played c2. White joins top to bottom, Black left to right. Review: White against Black, 5×5",
		},
	} {
		say := c.say
		say.Language, say.Labels = English(), ShortLabels
		if got := say.Join(say.Played(game), say.Goals(), say.ReviewHeading(5)); got != c.want {
			t.Errorf("got %q\nwant %q", got, c.want)
		}
	}
}
