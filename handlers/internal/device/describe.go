package device

import (
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/archive"
	"hex/internal/words"
)

// GameTitle names a game by the player's opponent, as in "Against Hard".
func GameTitle(say words.Voice, g archive.Game) string {
	say.You = g.Side
	switch {
	case g.Waiting():
		return say.Text(words.GamesNoOpponent)
	case g.Level != 0:
		return say.Against(g.Level.String())
	case g.Room != nil:
		return say.Among(g.Room.Seats.First.Name, g.Room.Seats.Second.Name).Against("")
	}
	return say.Text(words.GamesTwoPlayers)
}

// GameRecord returns a game as a review or a file has it.
func GameRecord(language *words.Language, g archive.Game) record.Record {
	if g.Room != nil {
		return RoomRecord(language, *g.Room)
	}
	var names [3]string
	if g.Level != 0 {
		names[g.Side.Other()] = language.ComputerPlayer(g.Level.String())
	}
	return record.Record{
		Game: g.Game, First: names[hexgame.First], Second: names[hexgame.Second], Date: g.Played.Format(time.DateOnly),
	}
}
