package views

import (
	"hex/hexgame"
	"hex/internal/words"
)

// A LearnPage lists the lessons and the puzzles.
type LearnPage struct {
	Frame
	Say words.Voice
	// News says what the last action did, if anything.
	News string
	// Continue leads to the first thing that is unsolved; it has no address if nothing is.
	Continue Link
	Lessons  []LessonCard
	// Mistakes is the address of the player's own.
	Mistakes string
	Grades   []PuzzleGrade
	Looks    []Stop
	// Forget is where progress is reset, or empty if there is none.
	Forget string
}

// A Tally counts what is solved.
type Tally struct{ Solved, Total int }

// A LessonCard leads to a lesson, and shows one of its positions.
type LessonCard struct {
	Tally
	Title, Summary, Address string
	// Practice is the address of the game that uses the lesson.
	Practice string
	// UpNext marks the first lesson that is not finished.
	UpNext bool
	Game   hexgame.Game
	Marks  []hexgame.Cell
}

// A PuzzleGrade is the puzzles of one grade, by board size.
type PuzzleGrade struct {
	Tally
	Name, About string
	Sizes       []PuzzleRow
}

// A PuzzleRow is the puzzles of one grade and size.
type PuzzleRow struct {
	Size    int
	Puzzles []Stop
}

// A Stop is one of a row of small links.
type Stop struct {
	// Text is shown, and Label is for screen readers.
	Text, Label, Address string
	Solved, Current      bool
}

// An ExercisePage is a step of a lesson, or a puzzle.
type ExercisePage struct {
	Frame
	Table Table
	// Within names the lesson or the grade, and leads back to the list.
	Within Link
	// Stops are the exercises around this one, and StopsLabel their name.
	Stops      []Stop
	StopsLabel string
	Text, Task string
	// Source leads to the game that the position is from, if it has an address.
	Source Link
}

const learnSection = "/learn"

func (c LessonCard) board(say words.Voice) *board {
	return newBoard(say, c.Game, BoardOptions{Marks: c.Marks})
}
