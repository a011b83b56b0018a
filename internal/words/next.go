package words

import "strconv"

// What the game page offers before a game and after it.
const (
	NewToHex        Message = "next.newToHex"
	FirstLesson     Message = "next.firstLesson"
	BackToLessons   Message = "next.backToLessons"
	WelcomeBack     Message = "next.welcomeBack"
	UnfinishedGame  Message = "next.unfinishedGame"
	RetryGame       Message = "next.retry"
	TakeHandicap    Message = "next.takeHandicap"
	PractiseOwn     Message = "next.mistakes"
	withoutHandicap Message = "next.withoutHandicap"
)

// GentleGame offers a first game.
func (l *Language) GentleGame(size int) string {
	return l.fill("next.gentleGame", "size", l.Size(size))
}

// ContinueGame offers an unfinished game, given its [Language.OpponentAndBoard].
func (l *Language) ContinueGame(game string) string { return l.fill("next.continue", "game", game) }

// HarderGame offers the next step up, given a level's name or a [Language.HandicapStep].
func (l *Language) HarderGame(step string) string { return l.fill("next.harder", "step", step) }

// EasierGame offers the next step down.
func (l *Language) EasierGame(step string) string { return l.fill("next.easier", "step", step) }

// HandicapStep names the handicap of an offered game.
func (l *Language) HandicapStep(stones int) string {
	if stones == 0 {
		return l.Text(withoutHandicap)
	}
	return l.fill("next.withHandicap", "stones", strconv.Itoa(stones))
}

// PlayAgainst offers a game, named by its opponent and board.
func (l *Language) PlayAgainst(game string) string { return l.fill("next.playAgainst", "game", game) }
