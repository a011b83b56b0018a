package words

import (
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
)

// My games.
const (
	GamesHeading           Message = "games.heading"
	GamesIntro             Message = "games.intro"
	GamesEmptyHeading      Message = "games.emptyHeading"
	GamesEmptyText         Message = "games.emptyText"
	GamesPlayFirst         Message = "games.playFirst"
	GamesUnfinished        Message = "games.unfinished"
	GamesFinished          Message = "games.finished"
	GamesPagesLabel        Message = "games.pagesLabel"
	GamesNewer             Message = "games.newer"
	GamesOlder             Message = "games.older"
	GamesContinue          Message = "games.continue"
	GamesDelete            Message = "games.delete"
	GamesDeleteAll         Message = "games.deleteAll"
	GamesDownload          Message = "games.download"
	GamesTwoPlayers        Message = "games.twoPlayers"
	GamesNoOpponent        Message = "games.noOpponent"
	GamesOnlineFact        Message = "games.onlineFact"
	GamesHelpedFact        Message = "games.helpedFact"
	GamesByResignation     Message = "games.byResignation"
	GamesByTime            Message = "games.byTime"
	GamesByForfeit         Message = "games.byForfeit"
	GamesAway              Message = "games.away"
	GamesNotSaved          Message = "games.notSaved"
	GamesAddressFull       Message = "games.addressFull"
	GamesGone              Message = "games.gone"
	GamesWasDeleted        Message = "games.wasDeleted"
	GamesWereDeleted       Message = "games.wereDeleted"
	GamesDeleteQuestion    Message = "games.deleteQuestion"
	GamesDeleteLocal       Message = "games.deleteLocal"
	GamesDeleteOnline      Message = "games.deleteOnline"
	GamesDeleteAllQuestion Message = "games.deleteAllQuestion"
	GamesDeleteAllText     Message = "games.deleteAllText"
	GamesRecordHeading     Message = "games.recordHeading"
	GamesRecordLink        Message = "games.recordLink"
	GamesRecordHint        Message = "games.recordHint"
	GamesBeatenHeading     Message = "games.beatenHeading"
	GamesNoneBeaten        Message = "games.noneBeaten"
	GamesLevelColumn       Message = "games.levelColumn"
	GamesEvenColumn        Message = "games.evenColumn"
	GamesHandicapColumn    Message = "games.handicapColumn"
	GamesGivingColumn      Message = "games.givingColumn"
	GamesHelpedColumn      Message = "games.helpedColumn"
	GamesStudiesHeading    Message = "games.studiesHeading"
	GamesUntitled          Message = "games.untitled"
	GamesDataHeading       Message = "games.dataHeading"
	GamesDataSummary       Message = "games.dataSummary"
	GamesDataStored        Message = "games.dataStored"
)

// The link to another device.
const (
	DeviceHeading         Message = "device.heading"
	DeviceIntro           Message = "device.intro"
	DeviceCreate          Message = "device.create"
	DeviceLinkHeading     Message = "device.linkHeading"
	DeviceLinkLabel       Message = "device.linkLabel"
	DeviceLinkHint        Message = "device.linkHint"
	DeviceQRLabel         Message = "device.qrLabel"
	DeviceDone            Message = "device.done"
	DeviceCancelLink      Message = "device.cancelLink"
	DeviceLinkCancelled   Message = "device.linkCancelled"
	DeviceQuestion        Message = "device.question"
	DeviceQuestionText    Message = "device.questionText"
	DeviceQuestionWarning Message = "device.questionWarning"
	DeviceMerge           Message = "device.merge"
	DeviceMerged          Message = "device.merged"
	DeviceUnlink          Message = "device.unlink"
	DeviceUnlinkQuestion  Message = "device.unlinkQuestion"
	DeviceUnlinkText      Message = "device.unlinkText"
	DeviceUnlinkWarning   Message = "device.unlinkWarning"
	DeviceUnlinked        Message = "device.unlinked"
)

// The problems that only My games can meet.
const (
	DeviceLinkGone     ProblemID = "problem.deviceLinkGone"
	DeviceNeedsCookies ProblemID = "problem.deviceNeedsCookies"
	GamesUnavailable   ProblemID = "problem.gamesUnavailable"
	GamesOverLimit     ProblemID = "problem.gamesOverLimit"
	GamesNoneToExport  ProblemID = "problem.gamesNoneToExport"
)

// Against names a game by the opponent: a level if there is one, and otherwise the other side's player.
func (v Voice) Against(level string) string {
	if level != "" {
		return v.fill("games.against", "opponent", v.Level(level))
	}
	return v.fill("games.against", "opponent", v.nameOf(v.You.Other()))
}

// MoveCount gives the length of a game.
func (l *Language) MoveCount(moves int) string { return l.plural("games.moves", moves) }

// GameFacts joins what is known of a game.
func (l *Language) GameFacts(facts []string) string {
	return strings.Join(facts, l.separator("games.facts"))
}

// ColourWon is the result of a game on one screen.
func (v Voice) ColourWon(s hexgame.Side) string {
	return v.fill("games.colourWon", "colour", v.Colour(s))
}

// WonAndLost gives a score as a table shows it, and as it is spoken.
func (l *Language) WonAndLost(won, lost int) (shown, spoken string) {
	w, x := strconv.Itoa(won), strconv.Itoa(lost)
	return l.fill("games.score", "won", w, "lost", x), l.fill("games.scoreSpoken", "won", w, "lost", x)
}

// GamesTryLevel leads from the record to a game.
func (l *Language) GamesTryLevel(level string) string {
	return l.fill("games.tryLevel", "level", l.Level(level))
}

// RankOf gives a level's place on the ladder.
func (l *Language) RankOf(rank, levels int) string {
	return l.fill("games.rankOf", "rank", strconv.Itoa(rank), "levels", strconv.Itoa(levels))
}

// PageNumber names a page of a list.
func (l *Language) PageNumber(n int) string { return l.fill("games.page", "number", strconv.Itoa(n)) }

// GamesLimits states how many games are kept, and for how long.
func (l *Language) GamesLimits(perPlayer, perAddress, years int) string {
	return l.Join(
		l.fill("games.dataLimits", "games", strconv.Itoa(perPlayer), "perAddress", strconv.Itoa(perAddress)),
		l.plural("games.dataKept", years))
}

var months = [...]Message{
	"date.jan", "date.feb", "date.mar", "date.apr", "date.may", "date.jun",
	"date.jul", "date.aug", "date.sep", "date.oct", "date.nov", "date.dec",
}

// Day gives the date of t.
func (l *Language) Day(t time.Time) string {
	return l.fill("date.day",
		"day", strconv.Itoa(t.Day()), "month", l.Text(months[t.Month()-1]), "year", strconv.Itoa(t.Year()))
}
