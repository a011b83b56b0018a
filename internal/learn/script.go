package learn

import (
	"slices"
	"strings"
)

// A lessonScript is a lesson as it is written down.
type lessonScript struct {
	name  string
	steps []Script
}

// A Script is one position of a lesson, with its moves in Hex notation.
//
// Heading, Text, Task and every Says are ids in the catalogue of messages.
// They are made from the names of the lesson, the step and the move.
type Script struct {
	Name string
	Size int
	Swap bool
	// Setup is the moves that lead to the position. The learner moves next.
	Setup string
	// Marks are pointed out during the Line, and Shown after it.
	Marks, Shown string
	Line         []Turn

	Heading, Text, Task string
}

// A Turn is the moves that a step accepts, the computer's reply, and what is said then.
// Only the last turn has more than one answer, and it has no reply.
type Turn struct {
	Answers, Reply string
	Traps          []Trap
	Says           string
}

// A Trap is a tempting move that loses, its refutation, and the reason.
type Trap struct {
	Move, Reply string
	Says        string
}

// withMessages returns a copy of the script with the ids of its messages, given the start of its lesson's ids.
func (s Script) withMessages(lessonID string) Script {
	id := lessonID + "." + s.Name
	s.Heading, s.Text, s.Task = id+".heading", id+".text", id+".task"
	s.Line = slices.Clone(s.Line)
	for i := range s.Line {
		turn := &s.Line[i]
		turn.Says = id + ".after." + strings.Fields(turn.Answers)[0]
		turn.Traps = slices.Clone(turn.Traps)
		for j, trap := range turn.Traps {
			turn.Traps[j].Says = id + ".trap." + trap.Move
		}
	}
	return s
}
