package views

import "fmt"

// A MyGamesPage lists a player's games and studies, with their record.
type MyGamesPage struct {
	Frame
	Unfinished, Finished []GameRow
	// Empty is set in place of any games, on the first page.
	Empty *NoGames
	// PageName is empty if there is only one page. Newer and Older are addresses, or empty.
	PageName, Newer, Older string

	Records []BoardRecord
	Studies []StudyRow
	// LinkAction, Unlink, Download and DeleteAll are addresses, or empty where they do not apply.
	LinkAction, Unlink, Download, DeleteAll string
	Limits                                  string
}

// NoGames invites a first game.
type NoGames struct {
	Picture MiniBoard
	Links   []Link
}

// A GameRow is one game in a list.
type GameRow struct {
	// Key is unique on the page, and fit for an id.
	Key          string
	Picture      MiniBoard
	Title, Facts string
	// Address is that of an online game's room.
	Address string
	Date    Date
	// Result is empty if there is nothing to say. Tone is "won", "urgent" or empty.
	Result, Tone string
	// Offer says that one awaits the player's answer in the room, or is empty.
	Offer string
	// Open leads to the review, or to the game.
	// If Resume is set, its address takes a post with that as the field "game".
	Open   Link
	Resume string
	// Delete is the address of the question, or empty.
	Delete string
}

// A Date is a day, for people and in ISO 8601.
type Date struct{ Text, ISO string }

// A BoardRecord is the results against the computer on one board.
type BoardRecord struct {
	Board string
	// Beaten is the highest level beaten, or empty. Next leads to a game against the level to try, if there is one.
	Beaten string
	Next   Link
	// Rank is that of the level beaten, or 0, on a ladder of Ranks levels. RankText says so.
	Rank, Ranks int
	RankText    string
	// Columns are the kinds of game that were played, and each level has a score for each.
	Columns []string
	Levels  []LevelScores
}

// The ladder is a line with one unit for each level, which the style sheet dashes into steps.
func (r BoardRecord) ladderBox() string { return fmt.Sprintf("0 0 %d 1", r.Ranks) }

func ladderPath(steps int) string { return fmt.Sprintf("M0 .5h%d", steps) }

// LevelScores are a row of a BoardRecord.
type LevelScores struct {
	Level  string
	Scores []WonAndLost
}

// WonAndLost is a score. It is zero if no such game was played.
type WonAndLost struct{ Shown, Spoken string }

// A StudyRow leads to a saved study.
type StudyRow struct {
	Address, Title, Board string
	Date                  Date
}

// A QuestionPage asks before something that cannot be undone.
type QuestionPage struct {
	Frame
	Text, Warning string
	// Game is the one in question, if any.
	Game *GameRow
	// Action takes a post, with Do as the field "do".
	Action, Do, Confirm, Icon string
	// Instead are other things to do.
	Instead []Link
}

// A DeviceLinkPage shows the link that is to be opened on another device.
type DeviceLinkPage struct {
	Frame
	Link, Warning string
	// Action takes a post, with Cancel as the field "do".
	Action, Cancel string
}
