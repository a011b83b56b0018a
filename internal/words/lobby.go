package words

import (
	"strconv"

	"hex/hexgame"
)

// The lobby.
const (
	LobbyHeading   Message = "lobby.heading"
	CreateHeading  Message = "lobby.createHeading"
	CreateIntro    Message = "lobby.createIntro"
	CreateRoom     Message = "lobby.createRoom"
	ClockLabel     Message = "lobby.clockLabel"
	CustomClock    Message = "lobby.customClock"
	MinutesLabel   Message = "lobby.minutesLabel"
	IncrementLabel Message = "lobby.incrementLabel"
	RandomSide     Message = "lobby.randomSide"
	SwapHint       Message = "lobby.swapHint"
	ListedLabel    Message = "lobby.listedLabel"

	OddsSummary          Message = "lobby.oddsSummary"
	RoomHandicapHint     Message = "lobby.handicapHint"
	OpponentMinutesLabel Message = "lobby.opponentMinutesLabel"
	BadRoomHandicap      Message = "lobby.badHandicap"

	MineHeading   Message = "lobby.mineHeading"
	MineEmpty     Message = "lobby.mineEmpty"
	ListedHeading Message = "lobby.listedHeading"
	ListedEmpty   Message = "lobby.listedEmpty"
	PageEmpty     Message = "lobby.pageEmpty"
	PreviousPage  Message = "lobby.previousPage"
	NextPage      Message = "lobby.nextPage"
	RowJoin       Message = "lobby.rowJoin"
	RowWatch      Message = "lobby.rowWatch"
	RowWaiting    Message = "lobby.rowWaiting"
	RowExpired    Message = "lobby.rowExpired"
	RowClosed     Message = "lobby.rowClosed"
	RowTheirMove  Message = "lobby.rowTheirMove"
	RowWon        Message = "lobby.rowWon"
	RowLost       Message = "lobby.rowLost"

	StopSeeking      Message = "lobby.stopSeeking"
	SeekingStatus    Message = "lobby.seekingStatus"
	SeekingHint      Message = "lobby.seekingHint"
	SeekingAnyHint   Message = "lobby.seekingAnyHint"
	PlayWhileWaiting Message = "lobby.playWhileWaiting"
	Share            Message = "lobby.share"

	PlayNowHeading   Message = "lobby.playNowHeading"
	PlayNow          Message = "lobby.playNow"
	GameLabel        Message = "lobby.gameLabel"
	AnyGame          Message = "lobby.anyGame"
	AnyGameDetail    Message = "lobby.anyGameDetail"
	PlayAs           Message = "lobby.playAs"
	LiveHeading      Message = "lobby.liveHeading"
	ResultsHeading   Message = "lobby.resultsHeading"
	RowAway          Message = "lobby.rowAway"
	RowOffer         Message = "lobby.rowOffer"
	TournamentsIntro Message = "lobby.tournamentsIntro"
	TournamentsLink  Message = "lobby.tournamentsLink"
)

// Census says how busy the lobby is.
func (l *Language) Census(playing, waiting int) string {
	return l.fill("lobby.census",
		"playing", l.plural("lobby.peoplePlaying", playing), "waiting", l.plural("lobby.roomsWaiting", waiting))
}

// Pairing names a game in a list; host is the only seated side of a waiting room, and otherwise Nobody.
func (v Voice) Pairing(host hexgame.Side) string {
	if host != hexgame.Nobody {
		return v.fillSide("lobby.host", host)
	}
	return v.fillBothSides("lobby.pairing", v.youOrFirst())
}

// HostAway names a waiting room whose host is not connected.
func (v Voice) HostAway(host hexgame.Side) string {
	return v.fill("lobby.hostAway", "name", v.nameOf(host))
}

// Beat names a finished game in a list of results.
func (v Voice) Beat(winner hexgame.Side) string {
	if v.You == winner.Other() {
		return v.fill("lobby.result.named.you", "name", v.nameOf(winner))
	}
	return v.fillBothSides("lobby.result", winner)
}

// Terms sums up what was agreed for a game, given the name of its clock.
func (l *Language) Terms(rules hexgame.Rules, handicap int, clock string) string {
	if handicap > 0 {
		return l.fill("lobby.termsWithHandicap",
			"size", l.Size(rules.Size), "handicap", l.Handicap(handicap), "clock", clock)
	}
	if rules.Swap {
		return l.fill("lobby.termsWithSwap", "size", l.Size(rules.Size), "clock", clock)
	}
	return l.fill("lobby.termsWithoutSwap", "size", l.Size(rules.Size), "clock", clock)
}

// SoFar adds the length of a game to its Terms, so that similar games differ in a list.
func (l *Language) SoFar(terms string, moves int) string {
	if moves == 0 {
		return terms
	}
	return l.plural("lobby.soFar", moves, "terms", terms)
}

// NameTooLong refuses a name.
func (l *Language) NameTooLong(longest int) string { return l.plural("lobby.nameTooLong", longest) }

// BadSize refuses a board.
func (l *Language) BadSize(low, high int) string {
	return l.fill("lobby.badSize", "range", l.NumberRange(low, high))
}

// UnequalClocks joins the names of the two sides' clocks.
func (l *Language) UnequalClocks(first, second string) string {
	return l.fill("clock.unequal", "first", first, "second", second)
}

// BadOpponentMinutes refuses an unequal clock.
func (l *Language) BadOpponentMinutes(most int) string {
	return l.fill("clock.badOpponent", "minutes", strconv.Itoa(most))
}
