package play

import (
	"strconv"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

var (
	opponentParameter = web.Parameter[bool]{
		Name: "opponent", Values: []bool{false, true}, Format: web.Either("computer", "human"),
	}
	sideParameter = web.SideParameter("side", hexgame.Side.String, hexgame.First, hexgame.Second)
)

var settingNames = []string{
	opponentParameter.Name, table.Difficulty.Name, sideParameter.Name, "size", web.Swap.Name, web.Handicap.Name,
	web.Look.Name,
}

func readSettings(q *web.Query) solo.Settings {
	s := solo.Settings{
		TwoPlayers: opponentParameter.Read(q),
		Level:      table.Difficulty.Read(q),
		Side:       sideParameter.Read(q),
		Rules:      hexgame.Rules{Size: q.Size(), Swap: web.Swap.Read(q)},
	}
	s.Handicap, s.Rules = q.Handicap(s.Rules)
	return s
}

// settingsAddress spells out every setting, so that a bookmark never depends on a default.
// An even game's has no handicap.
func settingsAddress(s solo.Settings) string {
	address := "/?" + opponentParameter.Pair(s.TwoPlayers) + "&" + table.Difficulty.Pair(s.Level) +
		"&" + sideParameter.Pair(s.Side) + "&size=" + strconv.Itoa(s.Rules.Size) + "&" + web.Swap.Pair(s.Rules.Swap)
	if s.Handicap > 0 {
		address += "&" + web.Handicap.Pair(s.Handicap)
	}
	return address
}

func addressOf(s solo.Settings, l look.Look) string {
	return settingsAddress(s) + "&" + web.Look.Pair(l)
}

func (g *gameRequest) address() string {
	return addressOf(g.table.Settings, g.say.Look) + g.lessonPair()
}

func (g *gameRequest) settingsMenus() []views.Select {
	r, s := g.r, g.table.Settings
	opponentName := web.Either(r.Text(words.OpponentComputer), r.Text(words.OpponentHuman))
	opponent := opponentParameter.Menu(r.Text(words.OpponentLabel), s.TwoPlayers, opponentName)
	difficulty := table.DifficultyMenu(r, s.Level)
	side := sideParameter.Menu(r.Text(words.SideLabel), s.Side, g.say.SideChoice)
	difficulty.Disabled, side.Disabled = s.TwoPlayers, s.TwoPlayers
	handicap := r.HandicapMenu(s.Handicap, s.Rules.Size)
	handicap.Label = g.say.HandicapLabelFor()
	return []views.Select{
		opponent, difficulty, side, r.SizeMenu(s.Rules.Size), r.SwapMenu(s.Rules.Swap),
		handicap, r.LookMenu(g.say.Look),
	}
}
