package handlers

import (
	"slices"
	"strconv"

	"hex/bot"
	"hex/hexgame"
	looks "hex/internal/look"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

func (p parameter[T]) menu(label string, chosen T, values []T, name func(T) string) views.Select {
	var options []views.Option
	for _, v := range values {
		options = append(options, views.Option{Value: p.format(v), Label: name(v)})
	}
	return views.Select{Name: p.name, Label: label, Value: p.format(chosen), Groups: []views.OptionGroup{{Options: options}}}
}

func sizeMenu(chosen int) views.Select {
	common, other := views.OptionGroup{Label: english.Text(words.CommonSizes)}, views.OptionGroup{Label: english.Text(words.OtherSizes)}
	for size := minSize; size <= hexgame.MaxSize; size++ {
		group := &other
		if slices.Contains([]int{7, 9, 11}, size) {
			group = &common
		}
		group.Options = append(group.Options, views.Option{Value: strconv.Itoa(size), Label: english.Size(size)})
	}
	return views.Select{Name: "size", Label: english.Text(words.SizeLabel), Value: strconv.Itoa(chosen), Groups: []views.OptionGroup{common, other}}
}

func swapMenu(on bool) views.Select {
	return swapParameter.menu(english.Text(words.SwapLabel), on, swapParameter.values, either(english.Text(words.Off), english.Text(words.On)))
}

func lookMenu(look looks.Look) views.Select {
	return lookParameter.menu(english.Text(words.LookLabel), look, looks.All(), english.LookName)
}

func levelName(l bot.Level) string { return english.Level(l.String()) }

func settingsMenus(s solo.Settings, say words.Voice) []views.Select {
	difficulty := difficultyParameter.menu(english.Text(words.DifficultyLabel), s.Level, bot.Levels(), levelName)
	side := sideParameter.menu(english.Text(words.SideLabel), s.Side, bothSides, say.SideChoice)
	difficulty.Disabled, side.Disabled = s.TwoPlayers, s.TwoPlayers
	return []views.Select{
		opponentParameter.menu(english.Text(words.OpponentLabel), s.TwoPlayers, opponentParameter.values, either(english.Text(words.OpponentComputer), english.Text(words.OpponentHuman))),
		difficulty, side, sizeMenu(s.Rules.Size), swapMenu(s.Rules.Swap), lookMenu(say.Look),
	}
}
