package words

import (
	"strconv"

	"hex/hexgame"
)

// The lobby.
const (
	LobbyHeading   = "Play a friend online"
	CreateHeading  = "Start a game"
	CreateIntro    = "You get a link to send. Nobody needs an account."
	CreateRoom     = "Create room"
	ClockLabel     = "Clock"
	CustomClock    = "Custom"
	MinutesLabel   = "Minutes each"
	IncrementLabel = "Seconds a move"
	RandomSide     = "Random"
	SwapHint       = "The swap rule makes the game fairer: moving first is a big advantage, so the second player may take over the first stone."
	ListedLabel    = "List it here, for anyone to join or watch"

	MineHeading   = "Your games"
	MineEmpty     = "Games that you start or join will be here, with those that await your move first."
	ListedHeading = "Open rooms and games to watch"
	ListedEmpty   = "No rooms are listed just now. Start one and list it, or play the computer while you wait."
	PageEmpty     = "There is nothing on this page."
	PreviousPage  = "Previous page"
	NextPage      = "Next page"
	RowJoin       = "Join"
	RowWatch      = "Watch"
	RowWaiting    = "Waiting"
	RowExpired    = "Expired"
	RowClosed     = "Closed"
	RowTheirMove  = "Their move"
	RowWon        = "You won"
	RowLost       = "You lost"
)

// Census says how busy the lobby is.
func Census(playing, waiting int) string {
	return fill("{playing}, {waiting}.",
		"playing", count(playing, "{n} person playing", "{n} people playing"),
		"waiting", count(waiting, "{n} room waiting", "{n} rooms waiting"))
}

// Pairing names a game in a list; host is the only seated side of a waiting room, and otherwise Nobody.
func (v Voice) Pairing(host hexgame.Side) string {
	if host != hexgame.Nobody {
		return v.about(host, "Your room", "{Who} is waiting")
	}
	side := v.You
	if side == hexgame.Nobody {
		side = hexgame.First
	}
	return v.about(side, "You against {other}", "{Who} against {other}", "other", v.who(side.Other()))
}

// Terms sums up what was agreed for a game, given the name of its clock.
func Terms(rules hexgame.Rules, clock string) string {
	if rules.Swap {
		return fill("{size} · Swap rule · {clock}", "size", Size(rules.Size), "clock", clock)
	}
	return fill("{size} · No swap · {clock}", "size", Size(rules.Size), "clock", clock)
}

// SoFar adds the length of a game to its Terms, which tells like games apart in a list.
func SoFar(terms string, moves int) string {
	if moves == 0 {
		return terms
	}
	return fill("{terms} · {moves}", "terms", terms, "moves", count(moves, "{n}\u00a0move", "{n}\u00a0moves"))
}

// NameTooLong refuses a name.
func NameTooLong(longest int) string {
	return fill("A name can have up to {n} characters.", "n", strconv.Itoa(longest))
}

// BadSize refuses a board.
func BadSize(low, high int) string {
	return fill("The board size must be {range}.", "range", NumberRange(low, high))
}
