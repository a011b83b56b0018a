package words

import (
	"regexp"

	"hex/hexgame"
	"hex/internal/describe"
)

// A Lesson teaches one idea. Its positions are kept beside the words that must
// agree with them, and the tests of internal/learn put each claim to the solver.
//
// The text of a step goes through [Voice.Teach], so that it suits every look.
type Lesson struct {
	// Name is the lesson's in an address.
	Name           string
	Title, Summary string
	Steps          []Step
}

// A Step is one position of a lesson.
type Step struct {
	Heading    string
	Text, Task string
	Size       int
	Swap       bool
	// Setup is the moves that lead to the position. The learner moves next.
	Setup string
	// Marks are pointed out during the Line, and Shown after it.
	Marks, Shown string
	Line         []Turn
}

// A Turn is the moves that a step accepts, the computer's reply, and what is said then.
// Only the last turn has more than one answer, and it has no reply.
type Turn struct {
	Answers, Reply string
	Says           string
	Traps          []Trap
}

// A Trap is a tempting move that loses, its refutation, and the reason.
type Trap struct {
	Move, Reply string
	Says        string
}

// Lessons is the course.
var Lessons = []Lesson{connecting, bridges, templates, blocking, ladders, swapping}

var cellGap = regexp.MustCompile(`\{[a-s]\d+\}`)

// Teach fills in a lesson's text: a cell such as {c3}, the listener's {edges},
// which are {near} and {far}, and the opponent's {theirEdges} and {theirFar}.
func (v Voice) Teach(text string) string {
	gaps := []string{
		"edges", v.Edges(v.You), "near", v.edge(v.You, describe.Near), "far", v.edge(v.You, describe.Far),
		"theirEdges", v.Edges(v.You.Other()), "theirFar", v.edge(v.You.Other(), describe.Far),
	}
	for _, gap := range cellGap.FindAllString(text, -1) {
		name := gap[1 : len(gap)-1]
		if c, err := hexgame.ParseCell(name); err == nil {
			gaps = append(gaps, name, v.brief(c))
		}
	}
	return fill(text, gaps...)
}
