package archive

import (
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
)

func TestAnotherLastReplyByTheComputerIsNoOtherEnding(t *testing.T) {
	ended := func(list string) solo.Table {
		moves, _ := hexgame.ParseMoves(list)
		settings := solo.Settings{Rules: hexgame.Rules{Size: 3}, Level: bot.Easy, Side: hexgame.First}
		game, err := hexgame.New(settings.Rules, moves...)
		if err != nil || !game.Over() || game.Winner() != settings.Computer() {
			t.Fatalf("the computer has not won %s: %v", list, err)
		}
		return solo.Table{Settings: settings, Game: game}
	}
	stored := Stored{Finished: true, Game: Local(solo.Saved{Table: ended("a1 b2 a3 a2 c3 c1")})}
	if stored.endedOtherwise(ended("a1 b2 a3 a2 c3 c2")) {
		t.Error("a replayed post would be stored again")
	}
	if !stored.endedOtherwise(ended("a1 b2 a3 a2 b3 c1")) {
		t.Error("a game with another move by the player would be lost")
	}
}
