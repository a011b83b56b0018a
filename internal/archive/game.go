package archive

import (
	"regexp"
	"strconv"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/solo"
)

// An ID names one of a player's games: a local game's id in base 36, or a room's id, which is longer.
type ID string

var idPattern = regexp.MustCompile(`^[\w-]{1,22}$`)

// wellFormed keeps from PostgreSQL the bytes that it would answer with an error.
func (id ID) wellFormed() bool { return idPattern.MatchString(string(id)) }

// LocalID returns the ID of the game at a table.
func LocalID(t solo.Table) ID { return ID(strconv.FormatUint(t.ID, 36)) }

// A Kind says under which terms a game against the computer was played. Each kind is scored apart.
type Kind string

// The kinds. Their values are stored, and must not change.
const (
	Even     Kind = "even"
	Handicap Kind = "handicap" // the player had the extra stones
	Giving   Kind = "giving"   // the computer had them
	Helped   Kind = "helped"   // by an undo or a hint, with or without a handicap
)

// KindOf returns the kind of the game at a table.
func KindOf(t solo.Table) Kind {
	switch {
	case t.UsedUndo || t.UsedHint:
		return Helped
	case t.Settings.Odds() == solo.Received:
		return Handicap
	case t.Settings.Odds() == solo.Given:
		return Giving
	}
	return Even
}

// A Game is a local or an online game, as one of its players sees it.
type Game struct {
	ID ID
	// Played is when the game ended, or last changed.
	Played time.Time
	Game   hexgame.Game
	// Side is the player's, or Nobody between two people on one screen.
	Side hexgame.Side
	// Level is the opponent's, or 0 if that was a person.
	Level    bot.Level
	Handicap int
	// Finished is also true of an online game that ended with no result.
	Finished bool

	// Table is the whole of a local game, and InCookie says that the browser holds it.
	Table    solo.Table
	InCookie bool
	// Room is the whole of an online game, and nil for a local one.
	Room *room.Room
}

// Local returns the game that a cookie holds or held.
func Local(saved solo.Saved) Game {
	t := saved.Table
	g := Game{
		ID: LocalID(t), Played: saved.At.UTC(), Game: t.Game, Side: t.Settings.Person(),
		Handicap: t.Settings.Handicap, Finished: t.Game.Over(), Table: t,
	}
	if !t.Settings.TwoPlayers {
		g.Level = t.Settings.Level
	}
	return g
}

// Online returns the game in a room where p has a seat.
func Online(r room.Room, p player.Key, played time.Time) Game {
	g := Game{
		ID: ID(r.ID), Played: played, Game: r.Game, Side: hexgame.First,
		Handicap: r.Settings.Handicap, Finished: r.Over(), Room: &r,
	}
	if r.Seats.Second.Player == p {
		g.Side = hexgame.Second
	}
	return g
}

// Won reports whether the player won.
func (g Game) Won() bool { return g.Game.Over() && g.Game.Winner() == g.Side }

// Lost reports whether the player lost.
func (g Game) Lost() bool { return g.Game.Over() && g.Game.Winner() == g.Side.Other() }

// Waiting reports whether the game is a room that nobody has joined yet.
func (g Game) Waiting() bool { return g.Room != nil && g.Room.State == room.Waiting }

// Helped reports whether the player took a hint or an undo against the computer.
func (g Game) Helped() bool { return g.Level != 0 && KindOf(g.Table) == Helped }
