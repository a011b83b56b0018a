package solo

import (
	"fmt"

	"hex/bot"
	"hex/hexgame"
)

// Settings are what makes one game different from another.
type Settings struct {
	Rules hexgame.Rules
	// TwoPlayers means that both sides are played on one screen.
	// Level and Side are then kept only to be offered again.
	TwoPlayers bool
	Level      bot.Level
	Side       hexgame.Side // the person's
}

// Key names the game that these settings lead to. It is part of a cookie's
// name, so it must never change.
func (s Settings) Key() string {
	key := fmt.Sprintf("%d-%v-%v", s.Rules.Size, s.Level, s.Side)
	if s.TwoPlayers {
		key = fmt.Sprintf("%d-human", s.Rules.Size)
	}
	if s.Rules.Swap {
		key += "-swap"
	}
	return key
}

// Person returns the side that faces the computer, or Nobody between two people.
func (s Settings) Person() hexgame.Side {
	if s.TwoPlayers {
		return hexgame.Nobody
	}
	return s.Side
}

// Computer returns the computer's side, or Nobody between two people.
func (s Settings) Computer() hexgame.Side { return s.Person().Other() }
