package table

import (
	"slices"
	"strconv"

	"hex/bot"
	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/views"
)

// Difficulty is the computer's level, by its name or its place on the ladder.
var Difficulty = web.Parameter[bot.Level]{
	Name: "difficulty", Values: levelsDefaultFirst(), Format: bot.Level.String,
	Aliases: levelsByRank(), Allowed: allowedLevels,
}

func levelsDefaultFirst() []bot.Level {
	others := slices.DeleteFunc(bot.Levels(), func(l bot.Level) bool { return l == bot.Medium })
	return append([]bot.Level{bot.Medium}, others...)
}

func levelsByRank() map[string]bot.Level {
	levels := map[string]bot.Level{}
	for _, level := range bot.Levels() {
		rank := strconv.Itoa(level.Rank())
		levels[rank], levels["level "+rank], levels["level"+rank] = level, level, level
	}
	return levels
}

func allowedLevels(language *words.Language) []string {
	var allowed []string
	for _, level := range levelsDefaultFirst() {
		if level.Named() {
			allowed = append(allowed, level.String())
		}
	}
	return append(allowed, language.NumberRange(1, len(bot.Levels())))
}

// DifficultyMenu offers the levels, weakest first.
func DifficultyMenu(r *web.Request, chosen bot.Level) views.Select {
	inOrder := Difficulty
	inOrder.Values = bot.Levels()
	name := func(l bot.Level) string { return r.Language.LevelChoice(l.String(), l.Rank()) }
	return inOrder.Menu(r.Text(words.DifficultyLabel), chosen, name)
}
