package play

import (
	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

func (g *gameRequest) addScores(page *views.GamePage) {
	var tally [3]int
	for _, side := range web.BothSides {
		tally[side] = g.tally.Get(g.table.Settings.Counter(side))
	}
	page.Tally = g.say.Tally(tally)
	page.Wins = make([]views.LevelWins, 0, 8)
	for _, level := range bot.Levels() {
		// A level with only a number is listed once it has been beaten, which keeps the list short.
		if wins := g.wins.Get(solo.Even.WinsAgainst(level)); wins > 0 || level.Named() {
			page.Wins = append(page.Wins, g.levelWins(level, wins))
		}
		if wins := g.wins.Get(solo.Received.WinsAgainst(level)); wins > 0 {
			page.HandicapWins = append(page.HandicapWins, g.levelWins(level, wins))
		}
	}
	page.Reset = table.ButtonIf(g.hasScores(), g.say, words.ResetScores, resetScores)
	if g.tally.CanRestore() || g.wins.CanRestore() {
		page.Restore = table.Button(g.say, words.RestoreScores, restoreScores)
	}
}

func (g *gameRequest) levelWins(level bot.Level, wins int) views.LevelWins {
	return views.LevelWins{Level: g.say.Level(level.String()), Wins: wins}
}

func (g *gameRequest) hasScores() bool { return !g.tally.Empty() || !g.wins.Empty() }
