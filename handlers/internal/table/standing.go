package table

import (
	"hex/bot"
	"hex/hexgame"
	"hex/internal/words"
)

// Standing returns the words for a first stone, which the swap map and the analysis share.
func Standing(o bot.Opening) words.Standing {
	switch o.Winner {
	case hexgame.First:
		return words.ProvedToWin
	case hexgame.Second:
		return words.ProvedToLose
	}
	return words.Standings[o.Standing()-bot.Weak]
}
