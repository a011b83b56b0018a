package words

import (
	"strconv"

	"hex/hexgame"
)

// The page of games against the computer and on one screen.
const (
	SettingsHeading = "Game settings"
	SettingsHint    = "Your last four games are kept, so you can change these and come back."
	ScoresHeading   = "Scores"
	TallyHeading    = "This visit"
	WinsHeading     = "Your wins against the computer"
	ResetScores     = "Reset scores"
	ScoresWereReset = "The scores are back to 0."
	Apply           = "Apply settings"
	ComputerMove    = "Computer, make your move"
	NotCounted      = "Undo was used, so this game is not counted."

	OpponentLabel   = "Opponent"
	DifficultyLabel = "Difficulty"
	SideLabel       = "Your side"
	SizeLabel       = "Board size"
	SwapLabel       = "Swap rule"
	LookLabel       = "Look"

	OpponentComputer = "Computer"
	OpponentHuman    = "Two players"
	CommonSizes      = "Common"
	OtherSizes       = "Other sizes"
	On               = "On"
	Off              = "Off"
)

// Level names a level of the computer, given its name in an address.
func Level(key string) string { return capital(key) }

// SoloHeading names a game against a level, or between two people if level is empty.
func SoloHeading(level string, size int) string {
	if level == "" {
		return fill("Hex for two players, {size}", "size", Size(size))
	}
	return fill("Hex against the computer: {level}, {size}", "level", Level(level), "size", Size(size))
}

// NowPlaying makes a sentence of a SoloHeading.
func NowPlaying(heading string) string { return fill("{heading}.", "heading", heading) }

// SideChoice names a side in a menu.
func (v Voice) SideChoice(s hexgame.Side) string {
	if s == hexgame.First {
		return fill("{colour}, first", "colour", v.Colour(s))
	}
	return fill("{colour}, second", "colour", v.Colour(s))
}

// Tally gives a score, indexed by side, beginning with the listener's.
func (v Voice) Tally(wins [3]int) string {
	side := v.You
	if side == hexgame.Nobody {
		side = hexgame.First
	}
	return fill("{a} {aWins}, {b} {bWins}",
		"a", v.SeatName(side), "aWins", strconv.Itoa(wins[side]),
		"b", v.SeatName(side.Other()), "bWins", strconv.Itoa(wins[side.Other()]))
}
