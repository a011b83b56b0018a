package match

import (
	"context"
	"errors"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func duel(t *testing.T, size, games int, a, b Mover) Duel {
	t.Helper()
	openings, err := FairOpenings(size, 1)
	if err != nil {
		t.Fatal(err)
	}
	return Duel{Movers: [2]Mover{a, b}, Games: games, Openings: openings, Seed: 1}
}

func TestADuelsScoreDoesNotDependOnItsThreads(t *testing.T) {
	d := duel(t, 5, 40, AtLevel(bot.Easy, nil), AtLevel(bot.Easy, nil))
	alone, err := d.Run(t.Context())
	d.Threads = 4
	if together, _ := d.Run(t.Context()); err != nil || alone != together || alone.Decided() != 40 {
		t.Errorf("one thread scored %+v, and four %+v: %v", alone, together, err)
	}
}

func TestAProofEndsADuelsGame(t *testing.T) {
	prover := func(context.Context, hexgame.Game, uint64) (bot.Choice, error) { return bot.Choice{Proved: true}, nil }
	score, err := duel(t, 7, 4, AtLevel(bot.Easy, nil), prover).Run(t.Context())
	if err != nil || score.Players[1].Wins != 4 || score.FirstWins != 2 {
		t.Errorf("%+v, %v", score, err)
	}
}

func TestADuelStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	d := duel(t, 5, 40, AtLevel(bot.Easy, nil), AtLevel(bot.Easy, nil))
	d.Finished = func(Score) { cancel() }
	if score, err := d.Run(ctx); !errors.Is(err, context.Canceled) || score.Decided() != 1 {
		t.Errorf("%+v, %v", score, err)
	}
}

func TestScriptsSaveBridgesAndBlock(t *testing.T) {
	for moves, want := range map[string]string{
		"d4 a1 e5 d5":                      "e4", // between two stones
		"d2 d1":                            "e1", // to the edge
		"a1 f4 g4":                         "g3", // the second player's, to the edge
		"d1 a1 d2 a2 d3 a3 d4 a4 d5 c7 d6": "d7",
	} {
		for _, script := range Scripts() {
			if got, _ := script.Move(t.Context(), hextest.Game(t, 7, moves), 1); got.Move.String() != want {
				t.Errorf("%s played %v after %s, want %s", script.Name, got.Move, moves, want)
			}
		}
	}
}

func TestScriptsBeatEasyAndLoseToExpert(t *testing.T) {
	for _, script := range Scripts() {
		for level, want := range map[bot.Level]int{bot.Easy: 6, bot.Expert: 0} {
			score, err := duel(t, 11, 6, script.Move, AtLevel(level, nil)).Run(t.Context())
			if got := score.Players[0].Wins; err != nil || got != want {
				t.Errorf("%s won %d of 6 against %v: %v", script.Name, got, level, err)
			}
		}
	}
}
