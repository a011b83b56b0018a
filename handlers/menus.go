package handlers

import (
	"slices"
	"strconv"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

func (p parameter[T]) menu(label string, chosen T, values []T, name func(T) string) views.Select {
	var options []words.Choice
	for _, v := range values {
		options = append(options, words.Choice{Value: p.format(v), Label: name(v)})
	}
	return views.Select{Name: p.name, Label: label, Value: p.format(chosen), Groups: []views.OptionGroup{{Options: options}}}
}

func sizeMenu(chosen int) views.Select {
	common, other := views.OptionGroup{Label: words.CommonSizes}, views.OptionGroup{Label: words.OtherSizes}
	for size := minSize; size <= hexgame.MaxSize; size++ {
		group := &other
		if slices.Contains([]int{7, 9, 11}, size) {
			group = &common
		}
		group.Options = append(group.Options, words.Choice{Value: strconv.Itoa(size), Label: words.Size(size)})
	}
	return views.Select{Name: "size", Label: words.SizeLabel, Value: strconv.Itoa(chosen), Groups: []views.OptionGroup{common, other}}
}

func swapMenu(on bool) views.Select {
	return swapParameter.menu(words.SwapLabel, on, swapParameter.values, either(words.Off, words.On))
}

func lookMenu(look words.Look) views.Select {
	return lookParameter.menu(words.LookLabel, look, words.Looks(), words.Look.Name)
}

func levelName(l bot.Level) string { return words.Level(l.String()) }

func settingsMenus(s solo.Settings, say words.Voice) []views.Select {
	difficulty := difficultyParameter.menu(words.DifficultyLabel, s.Level, bot.Levels(), levelName)
	side := sideParameter.menu(words.SideLabel, s.Side, bothSides, say.SideChoice)
	difficulty.Disabled, side.Disabled = s.TwoPlayers, s.TwoPlayers
	return []views.Select{
		opponentParameter.menu(words.OpponentLabel, s.TwoPlayers, opponentParameter.values, either(words.OpponentComputer, words.OpponentHuman)),
		difficulty, side, sizeMenu(s.Rules.Size), swapMenu(s.Rules.Swap), lookMenu(say.Look),
	}
}
