package words

import (
	"slices"
	"strconv"
	"strings"

	"hex/hexgame"
)

// The list of lessons and puzzles.
const (
	LearnHeading      = "Learn Hex"
	LearnIntro        = "Six short lessons, played on the board. Then puzzles from the computer’s own games, each proved to have exactly one winning move."
	LessonsHeading    = "Lessons"
	PuzzlesHeading    = "Puzzles"
	PuzzlesIntro      = "Find the winning move, and make it stick against the computer’s best defence."
	StartLearning     = "Start the first lesson"
	ReadTheRules      = "Read the rules"
	AllSolved         = "You have solved everything here. Time for a real opponent."
	ProgressHeading   = "Your progress"
	ProgressKept      = "Progress is kept in a cookie in this browser, and nowhere else."
	ForgetProgress    = "Forget my progress"
	ForgetWarning     = "Every lesson and puzzle will count as unsolved again."
	ForgetNow         = "Forget it now"
	ProgressForgotten = "Your progress was forgotten."
	ProgressDamaged   = "Your saved progress could not be read, and starts again."
)

// The page of a lesson's step or a puzzle.
const (
	PuzzleTask   = "Exactly one move wins. Find it, then play on until your stones are bridged from edge to edge."
	OtherSteps   = "Steps of this lesson"
	OtherPuzzles = "Nearby puzzles"
	Solved       = "Solved"
	LosingLine   = "This line loses"
	StartAgain   = "Start again"
	PlayItOut    = "Play it out"
	NextStep     = "Next step"
	NextLesson   = "Next lesson"
	NextPuzzle   = "Next puzzle"
	ToThePuzzles = "To the puzzles"
	BackToLearn  = "Back to the list"
	BackAtStart  = "Back at the start."
	ThatSolvesIt = "Solved!"
	PlayOnToSee  = "Try again, or play on to see the computer win."

	AlreadySolved = "This one is solved. Go on to the next, or play it out."
	YoursToPlay   = "It is your move, not the computer’s."
	NoWinningMove = "No move wins from here. Try again from before the mistake."
	NoProvedHint  = "The computer could not prove a win from here in time. Undo a move and ask again."
	NotInExercise = "That does not apply in a lesson or a puzzle. Type help to hear what does."
	BadAttempt    = "The moves in the address do not fit this position, so it starts afresh."
	ExerciseHelp  = "Type a cell such as B2 to play there, or: hint, undo, try again, start again, swap, play it out, continue. " +
		"To ask, type: last, moves, turn, describe, mine, theirs, row B, column 2, neighbours B2, what is B2, go to B2, jump, next stone."
)

// ExerciseUnknown is for an address under /learn that names nothing.
var ExerciseUnknown = Problem{"There is no such lesson or puzzle", "The address may be mistyped, or the puzzle replaced. Choose Learn for the whole list; your progress is safe."}

// GradeName names a grade of puzzles, given its name in the puzzle file.
func GradeName(key string) string { return capital(key) }

// GradeAbout says what to expect of a grade.
func GradeAbout(key string) string {
	return map[string]string{
		"easy":   "The natural move is the right one.",
		"medium": "The first idea is often wrong.",
		"hard":   "Even the Hard computer mostly misses these.",
	}[key]
}

// SolvedOf counts what has been solved.
func SolvedOf(solved, total int) string {
	return fill("{solved} of {total} solved", "solved", strconv.Itoa(solved), "total", strconv.Itoa(total))
}

// ContinueWith leads to the first thing that is unsolved.
func ContinueWith(name string) string { return fill("Continue: {name}", "name", name) }

// LessonName stands above each step of a lesson.
func LessonName(number int, title string) string {
	return fill("Lesson {n}: {title}", "n", strconv.Itoa(number), "title", title)
}

// StepName names a link to a step.
func StepName(number int, heading string, solved bool) string {
	return markSolved(fill("Step {n}: {heading}", "n", strconv.Itoa(number), "heading", heading), solved)
}

// PuzzleName is a puzzle's heading.
func PuzzleName(number int) string { return fill("Puzzle {n}", "n", strconv.Itoa(number)) }

// PuzzleLink names a link to a puzzle.
func PuzzleLink(number, size int, solved bool) string {
	return markSolved(fill("{name}, {n} by {n}", "name", PuzzleName(number), "n", strconv.Itoa(size)), solved)
}

func markSolved(name string, solved bool) string {
	if solved {
		return fill("{name}, solved", "name", name)
	}
	return name
}

// PuzzleKind stands above a puzzle.
func PuzzleKind(grade string, size int) string {
	return fill("{grade}, {size}", "grade", GradeName(grade), "size", Size(size))
}

// BridgedAcross says why a chain with gaps has won. The gaps' cells come in pairs.
func (v Voice) BridgedAcross(gaps []hexgame.Cell) string {
	pairs := each(slices.Collect(slices.Chunk(gaps, 2)), func(pair []hexgame.Cell) string { return oneOf(each(pair, v.brief)) })
	return fill("Nothing can cut your chain now, as each gap closes in two ways: {pairs}.", "pairs", strings.Join(pairs, "; "))
}

// FoundTheKey confirms a puzzle's first move.
func (v Voice) FoundTheKey(m hexgame.Move) string { return v.ofMove("{Move} is the winning move.", m) }

// Loses is only for a move that was proved to.
func (v Voice) Loses(m hexgame.Move) string { return v.ofMove("{Move} loses.", m) }

// LeftTheLesson is for a move that the lesson does not teach, and that was not proved to lose.
func (v Voice) LeftTheLesson(m hexgame.Move) string {
	return v.ofMove("{Move} is not the lesson’s move, but may do as well: win it your way, or undo.", m)
}

func (v Voice) ofMove(sentence string, m hexgame.Move) string {
	return fill(sentence, "Move", capital(v.moves([]hexgame.Move{m})))
}
