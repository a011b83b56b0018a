package words

import (
	"strconv"
	"time"

	"hex/hexgame"
)

// The player's own mistakes, as puzzles.
const (
	MistakesHeading   Message = "mistakes.heading"
	MistakesSummary   Message = "mistakes.summary"
	MistakesIntro     Message = "mistakes.intro"
	MistakesGamesAway Message = "mistakes.gamesAway"
	MistakesBusy      Message = "mistakes.busy"
	NoLostGames       Message = "mistakes.noLostGames"
	LookFurther       Message = "mistakes.lookFurther"
	PlayAGame         Message = "mistakes.playAGame"
	LessonsAndPuzzles Message = "mistakes.lessonsAndPuzzles"
	MistakeTask       Message = "mistakes.task"
	PlayedHere        Message = "mistakes.playedHere"
	MoreMistakes      Message = "mistakes.more"
)

// Why one mistake cannot be shown.
const (
	MistakeUnknown  ProblemID = "problem.mistakeUnknown"
	MistakeAway     ProblemID = "problem.mistakeAway"
	MistakeMustWait ProblemID = "problem.mistakeMustWait"
)

// MistakeName is the heading of a mistake, by the number of its move.
func (l *Language) MistakeName(ply int) string {
	return l.fill("mistakes.name", "number", strconv.Itoa(ply))
}

// MistakeSource says which game a mistake is from, given the game's title in My games.
func (l *Language) MistakeSource(title string, size int, ended time.Time) string {
	return l.fill("mistakes.source", "title", title, "size", l.Size(size), "date", l.Day(ended))
}

// MistakeStory says what happened in the game.
func (v Voice) MistakeStory(played hexgame.Move) string {
	return v.fill("mistakes.story", "move", v.MoveName(played))
}

// GamesLeft says how many lost games have not been looked through yet.
func (l *Language) GamesLeft(games int) string { return l.plural("mistakes.gamesLeft", games) }

// NoProvedMistakes says that so many lost games gave no puzzle.
func (l *Language) NoProvedMistakes(games int) string { return l.plural("mistakes.noneProved", games) }

// Wins confirms a first move where more than one may win.
func (v Voice) Wins(m hexgame.Move) string { return v.fill("mistakes.wins", "move", v.openingMove(m)) }

// Unproved is for a first move that was proved neither to win nor to lose.
func (v Voice) Unproved(m hexgame.Move) string {
	return v.fill("mistakes.unproved", "move", v.openingMove(m))
}
