package words

import (
	"strconv"

	"hex/hexgame"
)

// The page of games against the computer and on one screen.
const (
	SettingsHeading    Message = "solo.settingsHeading"
	SettingsHint       Message = "solo.settingsHint"
	ScoresHeading      Message = "solo.scoresHeading"
	TallyHeading       Message = "solo.tallyHeading"
	WinsHeading        Message = "solo.winsHeading"
	ResetScores        Message = "solo.resetScores"
	ScoresWereReset    Message = "solo.scoresWereReset"
	RestoreScores      Message = "solo.restoreScores"
	ScoresWereRestored Message = "solo.scoresWereRestored"
	Apply              Message = "solo.apply"
	ComputerMove       Message = "solo.computerMove"
	NotCounted         Message = "solo.notCounted"

	OpponentLabel   Message = "solo.opponentLabel"
	DifficultyLabel Message = "solo.difficultyLabel"
	SideLabel       Message = "solo.sideLabel"
	SizeLabel       Message = "solo.sizeLabel"
	SwapLabel       Message = "solo.swapLabel"
	LookLabel       Message = "solo.lookLabel"

	OpponentComputer Message = "solo.opponentComputer"
	OpponentHuman    Message = "solo.opponentHuman"
	CommonSizes      Message = "solo.commonSizes"
	OtherSizes       Message = "solo.otherSizes"
	On               Message = "solo.on"
	Off              Message = "solo.off"
)

// Level names a level of the computer, given its name or its rank as an address has them.
func (l *Language) Level(key string) string {
	if name := Message("level." + key); l.has(name) {
		return l.Text(name)
	}
	return l.fill("level.numbered", "rank", key)
}

// LevelChoice is Level for a menu, where a level with a name shows its rank too.
func (l *Language) LevelChoice(key string, rank int) string {
	if key == strconv.Itoa(rank) {
		return l.Level(key)
	}
	return l.fill("level.namedChoice", "level", l.Level(key), "rank", strconv.Itoa(rank))
}

// SoloHeading names a game against a level, or between two people if level is empty.
func (l *Language) SoloHeading(level string, size int) string {
	if level == "" {
		return l.fill("solo.twoPlayersHeading", "size", l.Size(size))
	}
	return l.fill("solo.computerHeading", "level", l.Level(level), "size", l.Size(size))
}

// NowPlaying makes a sentence of a SoloHeading.
func (l *Language) NowPlaying(heading string) string {
	return l.fill("solo.nowPlaying", "heading", heading)
}

// SideChoice names a side in a menu.
func (v Voice) SideChoice(s hexgame.Side) string {
	if s == hexgame.First {
		return v.fill("solo.firstSide", "colour", v.Colour(s))
	}
	return v.fill("solo.secondSide", "colour", v.Colour(s))
}

// Tally gives a score, indexed by side, beginning with the listener's.
func (v Voice) Tally(wins [3]int) string {
	side := v.youOrFirst()
	return v.fill("solo.tally",
		"name", v.SeatName(side), "wins", strconv.Itoa(wins[side]),
		"opponent", v.SeatName(side.Other()), "opponentWins", strconv.Itoa(wins[side.Other()]))
}
