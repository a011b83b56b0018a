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
	// Handicap is how many more stones First places before Second moves. It needs the swap off.
	Handicap int
}

// Key names the game that these settings lead to. It is part of a cookie's
// name, so it must never change.
func (s Settings) Key() string {
	key := fmt.Sprintf("%d-%s-%v", s.Rules.Size, levelKey(s.Level), s.Side)
	if s.TwoPlayers {
		key = fmt.Sprintf("%d-human", s.Rules.Size)
	}
	if s.Rules.Swap {
		key += "-swap"
	}
	if s.Handicap > 0 {
		key += fmt.Sprintf("-h%d", s.Handicap)
	}
	return key
}

// levelKey avoids a level's rank, which changes when a level is added below it.
func levelKey(l bot.Level) string {
	if l.Named() {
		return l.String()
	}
	return fmt.Sprintf("id%d", uint8(l))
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
