package play

import (
	"net/http"
	"slices"

	"hex/bot"
	"hex/handlers/internal/device"
	"hex/hexgame"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

const firstLessonPath = "/learn/connecting"

var gentleGame = solo.Settings{Level: bot.Easy, Side: hexgame.First, Rules: hexgame.Rules{Size: 7}}

// greeting is for a visitor who has asked for no game in particular, and has none under way on this board.
func (g *gameRequest) greeting() views.Prompt {
	r, say := g.r, g.say
	if r.HTTP().Method == http.MethodPost || g.table.InProgress() || g.asksForAGame() {
		return views.Prompt{}
	}
	if saved, found := g.latestUnfinished(); found {
		s := saved.Table.Settings
		return views.Prompt{Optional: true, Text: say.Text(words.UnfinishedGame), Links: []views.Link{{
			Label:   say.ContinueGame(say.OpponentAndBoard(levelOf(s), s.Rules.Size)),
			Address: addressOf(s, r.Recent().Look), Icon: "play",
		}}}
	}
	if s := g.usualGame(); s != g.table.Settings {
		return views.Prompt{Optional: true, Text: say.Text(words.WelcomeBack), Links: []views.Link{{
			Label:   say.PlayAgainst(say.OpponentAndBoard(levelOf(s), s.Rules.Size)),
			Address: addressOf(s, r.Recent().Look), Icon: "play",
		}}}
	}
	if g.hasScores() || len(device.Games(r)) > 0 {
		return views.Prompt{}
	}
	return views.Prompt{Optional: true, Text: say.Text(words.NewToHex), Links: []views.Link{
		{Label: say.Text(words.FirstLesson), Address: firstLessonPath, Icon: "learn"},
		{Label: say.GentleGame(gentleGame.Rules.Size), Address: addressOf(gentleGame, say.Look), Icon: "play"},
	}}
}

// usualGame has the settings last played with, or the next level's if that game was won.
func (g *gameRequest) usualGame() solo.Settings {
	last := lastPlayed(g.r)
	for _, saved := range device.Games(g.r) {
		t := saved.Table
		won := t.Settings == last && t.Counts() && t.Game.Winner() == last.Side
		if harder, ok := last.Harder(); won && ok {
			return harder
		}
	}
	return last
}

func (g *gameRequest) asksForAGame() bool {
	return g.lessonTip() != "" || slices.ContainsFunc(settingNames, g.r.Query.Values.Has)
}

func (g *gameRequest) latestUnfinished() (solo.Saved, bool) {
	for _, saved := range device.Games(g.r) {
		if saved.Table.InProgress() {
			return saved, true
		}
	}
	return solo.Saved{}, false
}
