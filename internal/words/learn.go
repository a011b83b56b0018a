package words

import (
	"slices"
	"strconv"

	"hex/hexgame"
)

// The list of lessons and puzzles.
const (
	LearnHeading      Message = "learn.heading"
	LearnIntro        Message = "learn.intro"
	LessonsHeading    Message = "learn.lessonsHeading"
	PuzzlesHeading    Message = "learn.puzzlesHeading"
	PuzzlesIntro      Message = "learn.puzzlesIntro"
	StartLearning     Message = "learn.startLearning"
	ReadTheRules      Message = "learn.readTheRules"
	AllSolved         Message = "learn.allSolved"
	ProgressHeading   Message = "learn.progressHeading"
	ProgressKept      Message = "learn.progressKept"
	ForgetProgress    Message = "learn.forgetProgress"
	ForgetWarning     Message = "learn.forgetWarning"
	ForgetNow         Message = "learn.forgetNow"
	ProgressForgotten Message = "learn.progressForgotten"
	FurtherHeading    Message = "learn.furtherHeading"
	ImportCardIntro   Message = "learn.importIntro"
	UpNext            Message = "learn.upNext"
	GuideCardHeading  Message = "learn.guideHeading"
	GuideCardIntro    Message = "learn.guideIntro"
	ProgressDamaged   Message = "learn.progressDamaged"
)

// The page of a lesson's step or a puzzle.
const (
	PuzzleTask   Message = "learn.puzzleTask"
	OtherSteps   Message = "learn.otherSteps"
	OtherPuzzles Message = "learn.otherPuzzles"
	Solved       Message = "learn.solved"
	LosingLine   Message = "learn.losingLine"
	StartAgain   Message = "learn.startAgain"
	PlayItOut    Message = "learn.playItOut"
	NextStep     Message = "learn.nextStep"
	NextLesson   Message = "learn.nextLesson"
	NextPuzzle   Message = "learn.nextPuzzle"
	ToThePuzzles Message = "learn.toThePuzzles"
	BackToLearn  Message = "learn.backToLearn"
	PlayPractice Message = "learn.playPractice"
	BackAtStart  Message = "learn.backAtStart"
	ThatSolvesIt Message = "learn.thatSolvesIt"
	PlayOnToSee  Message = "learn.playOnToSee"

	AlreadySolved Message = "learn.alreadySolved"
	YoursToPlay   Message = "learn.yoursToPlay"
	NoWinningMove Message = "learn.noWinningMove"
	NoProvedHint  Message = "learn.noProvedHint"
	NotInExercise Message = "learn.notInExercise"
	BadAttempt    Message = "learn.badAttempt"
	ExerciseHelp  Message = "learn.exerciseHelp"
)

// GradeName names a grade of puzzles, given its name in the puzzle file.
func (l *Language) GradeName(key string) string { return l.Text(Message("grade." + key + ".name")) }

// GradeAbout says what to expect of a grade.
func (l *Language) GradeAbout(key string) string { return l.Text(Message("grade." + key + ".about")) }

// SolvedOf counts what has been solved.
func (l *Language) SolvedOf(solved, total int) string {
	return l.plural("learn.solvedOf", solved, "total", strconv.Itoa(total))
}

// ContinueWith leads to the first thing that is unsolved.
func (l *Language) ContinueWith(name string) string {
	return l.fill("learn.continueWith", "title", name)
}

// LessonName stands above each step of a lesson.
func (l *Language) LessonName(number int, title string) string {
	return l.fill("learn.lessonName", "number", strconv.Itoa(number), "title", title)
}

// LessonDone leads from a lesson's last step to its game, against a level named as for [Language.Level].
func (l *Language) LessonDone(level string, size int) string {
	return l.fill("learn.lessonDone", "level", l.Level(level), "size", l.Size(size))
}

// PracticeName names the link to a lesson's game.
func (l *Language) PracticeName(title string) string {
	return l.fill("learn.practiceName", "title", title)
}

// StepName names a link to a step.
func (l *Language) StepName(number int, heading string, solved bool) string {
	if solved {
		return l.fill("learn.solvedStepLink", "number", strconv.Itoa(number), "heading", heading)
	}
	return l.fill("learn.stepLink", "number", strconv.Itoa(number), "heading", heading)
}

// PuzzleName is a puzzle's heading.
func (l *Language) PuzzleName(number int) string {
	return l.fill("learn.puzzleName", "number", strconv.Itoa(number))
}

// PuzzleLink names a link to a puzzle.
func (l *Language) PuzzleLink(number, size int, solved bool) string {
	if solved {
		return l.fill("learn.solvedPuzzleLink", "number", strconv.Itoa(number), "size", strconv.Itoa(size))
	}
	return l.fill("learn.puzzleLink", "number", strconv.Itoa(number), "size", strconv.Itoa(size))
}

// PuzzleKind stands above a puzzle.
func (l *Language) PuzzleKind(grade string, size int) string {
	return l.fill("learn.puzzleKind", "grade", l.GradeName(grade), "size", l.Size(size))
}

// BridgedAcross says why a chain with gaps has won. The gaps' cells come in pairs.
func (v Voice) BridgedAcross(gaps []hexgame.Cell) string {
	var pairs []string
	for pair := range slices.Chunk(gaps, 2) {
		pairs = append(pairs, v.oneOf(each(pair, v.brief)))
	}
	return v.fill("learn.bridgedAcross", "pairs", v.groups(pairs))
}

// FoundTheKey confirms a puzzle's first move.
func (v Voice) FoundTheKey(m hexgame.Move) string {
	return v.fill("learn.winningMove", "move", v.openingMove(m))
}

// Loses is only for a move that was proved to lose.
func (v Voice) Loses(m hexgame.Move) string { return v.fill("learn.loses", "move", v.openingMove(m)) }

// LeftTheLesson is for a move that the lesson does not teach, and that was not proved to lose.
func (v Voice) LeftTheLesson(m hexgame.Move) string {
	return v.fill("learn.leftTheLesson", "move", v.openingMove(m))
}
