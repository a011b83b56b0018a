package play

import (
	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

var tallyHeadings = map[solo.Odds]words.Message{
	solo.Even: words.TallyHeading, solo.Received: words.HandicapTallyHeading, solo.Given: words.GivingTallyHeading,
}

func (g *gameRequest) addScores(page *views.GamePage) {
	settings := g.table.Settings
	var tally [3]int
	for _, side := range web.BothSides {
		tally[side] = g.tally.Get(settings.Counter(side))
	}
	page.TallyHeading, page.Tally = tallyHeadings[settings.Odds()], g.say.Tally(tally)
	page.Wins, page.HandicapWins, page.GivingWins = g.winsAt(solo.Even), g.winsAt(solo.Received), g.winsAt(solo.Given)
	page.Reset = table.ButtonIf(g.hasScores(), g.say, words.ResetScores, resetScores)
	if g.tally.CanRestore() || g.wins.CanRestore() {
		page.Restore = table.Button(g.say, words.RestoreScores, restoreScores)
	}
}

// winsAt lists the levels that were beaten, and for even games the named ones too.
func (g *gameRequest) winsAt(odds solo.Odds) (list []views.LevelWins) {
	for _, level := range bot.Levels() {
		if wins := g.wins.Get(odds.WinsAgainst(level)); wins > 0 || odds == solo.Even && level.Named() {
			list = append(list, views.LevelWins{Level: g.say.Level(level.String()), Wins: wins})
		}
	}
	return list
}

func (g *gameRequest) hasScores() bool { return !g.tally.Empty() || !g.wins.Empty() }
